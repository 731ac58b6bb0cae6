// All that the firmware asks of a board. A port replaces microbit.cpp, and the memory sizes in CMakeLists.txt.
#pragma once

#include <cstdint>
#include <span>

#include "engine/gfx/strip.hpp"
#include "engine/runtime/storage.hpp"

namespace fixie::board {

inline constexpr ScreenSize screen{110, 88};
inline constexpr int32_t sample_rate = 8000;

/// Called once, before the others.
void start();

/// From the lowest bit: up, down, left, right, A, B, C.
uint8_t held_buttons();

/// Where progress and settings are kept. Null if nowhere, which unlocks all levels.
Storage* storage();

/// Wraps after 71 minutes: compare by subtracting.
uint32_t now_us();

/// The columns of a frame follow, from left to right.
void begin_frame();

/// RGB565, from the top down.
void show_column(std::span<const uint16_t> pixels);

/// How many samples `queue_sample` can take now. A board without sound says 0.
int32_t room_for_samples();
void queue_sample(int16_t sample);

}  // namespace fixie::board
