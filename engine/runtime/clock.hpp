// Turns a host's time into ticks at 60 Hz, and says how far a frame is between two of them.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/math/fixed.hpp"
#include "engine/runtime/input.hpp"

namespace fixie {

class TickClock {
public:
    /// After a longer stall the game carries on where it was, and does not race to catch up.
    static constexpr uint32_t longest_step_us = 250'000;

    /// How many ticks fall due in the next `elapsed_us` microseconds. No time is lost to rounding.
    constexpr int32_t advance(uint32_t elapsed_us) {
        phase_ += std::min(elapsed_us, longest_step_us) * ticks_per_second;
        int32_t ticks = 0;
        for (; phase_ >= whole_tick; phase_ -= whole_tick) ++ticks;
        return ticks;
    }

    /// From 0, just after a tick, to nearly 1.
    [[nodiscard]] constexpr Fixed blend() const { return {static_cast<int32_t>(phase_ * 1024 / (whole_tick / 64))}; }
    [[nodiscard]] constexpr uint32_t until_tick_us() const {
        return (whole_tick - phase_ + ticks_per_second - 1) / ticks_per_second;
    }

private:
    static constexpr uint32_t whole_tick = 1'000'000;

    uint32_t phase_ = 0;  // millionths of a tick
};

}  // namespace fixie
