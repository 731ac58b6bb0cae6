// What happens between reset and the program.
#pragma once

#include <cstdint>

// Set by firmware.ld.
extern "C" {
extern uint32_t stack_bottom[], stack_top[];  // NOLINT(*-c-arrays): only the linker knows their size
}

namespace fixie::cortex_m {

using InterruptHandler = void (*)();

/// The program, which starts once its globals are in place.
[[noreturn]] void run();

/// Stops the processor after a fault. A board may define its own.
[[noreturn]] void on_fault();

/// A register of the processor or of a peripheral.
inline volatile uint32_t& io(uint32_t address) {
    return *reinterpret_cast<volatile uint32_t*>(address);  // NOLINT(performance-no-int-to-ptr)
}

inline void enable_interrupt(int32_t number) { io(0xE000E100) = uint32_t{1} << number; }

}  // namespace fixie::cortex_m
