// The timers of the nRF51.
#pragma once

#include <array>
#include <cstdint>

#include "hosts/cortex-m/startup.hpp"

namespace fixie::nrf51 {

/// Timer 0 has 32 bits; 1 and 2 have 16.
template <int32_t Number>
struct Timer {
    static constexpr uint32_t base = 0x40008000 + Number * 0x1000;
    static constexpr int32_t interrupt = 8 + Number;

    /// It counts at 16 MHz, divided by 2 to the power of `prescaler`.
    static void start(uint32_t prescaler) {
        cortex_m::io(base + 0x508) = Number == 0 ? 3 : 0;  // BITMODE
        cortex_m::io(base + 0x510) = prescaler;
        cortex_m::io(base + 0x000) = 1;  // TASKS_START
    }

    static uint32_t count() {
        cortex_m::io(base + 0x04C) = 1;  // TASKS_CAPTURE[3]
        return compare(3);
    }

    /// The handler must call `acknowledge`.
    static void interrupt_every(uint32_t counts) {
        compare(0) = counts;
        cortex_m::io(base + 0x200) = 1;                  // SHORTS: compare 0 clears the count
        cortex_m::io(base + 0x304) = uint32_t{1} << 16;  // INTENSET: compare 0
        cortex_m::enable_interrupt(interrupt);
    }
    static void acknowledge() { cortex_m::io(compare_event(0)) = 0; }

    static volatile uint32_t& compare(uint32_t channel) { return cortex_m::io(base + 0x540 + channel * 4); }
    static constexpr uint32_t compare_event(uint32_t channel) { return base + 0x140 + channel * 4; }
};

inline constexpr uint32_t one_megahertz = 4;  // as a prescaler

/// The board's part of the vector table, for a program that handles this one timer.
template <class Timer>
struct TimerVector {
    std::array<cortex_m::InterruptHandler, Timer::interrupt> unused;
    cortex_m::InterruptHandler handler;
};

}  // namespace fixie::nrf51
