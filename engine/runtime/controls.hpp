// What the player did during one tick, with the devices taken out of it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/gfx/strip.hpp"
#include "engine/runtime/control.hpp"
#include "engine/runtime/input.hpp"

namespace fixie {

/// A press that is meant for the menus. One comes at a time, and a held direction repeats.
enum class Command : uint8_t {
    // clang-format off
    none, up, down, left, right, accept, back, menu, erase, click, scroll_up, scroll_down, quick_save, quick_load,
    // clang-format on
};

/// Screen pixels.
struct Pointer {
    int16_t x = 0, y = 0;
    bool moved = false;  // since the tick before
    bool held = false;
};

struct Controls {
    Input input;
    Command command = Command::none;
    Control pressed = Control::none;  // for the rebinding screen
    Pointer pointer;
    ScreenSize screen;  // of the latest frame: what a menu does depends on where its rows are
};

/// Repeats a held direction, as a keyboard does.
class Repeater {
public:
    constexpr void hold(Command command) {
        held_ = command >= Command::up && command <= Command::right ? command : Command::none;
        ticks_left_ = first_delay_ticks;
    }
    constexpr void release(Command command) {
        if (command == held_) held_ = Command::none;
    }
    constexpr Command tick() {
        if (held_ == Command::none || --ticks_left_ > 0) return Command::none;
        ticks_left_ = later_delay_ticks;
        return held_;
    }

private:
    static constexpr uint8_t first_delay_ticks = 22;
    static constexpr uint8_t later_delay_ticks = 5;

    Command held_ = Command::none;
    uint8_t ticks_left_ = 0;
};

}  // namespace fixie
