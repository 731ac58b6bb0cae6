// What a test program can do in QEMU: report to the desktop, count instructions and measure its stack.
#pragma once

#include <cstdint>
#include <string_view>

namespace fixie::emulator {

/// Call first. With the argument `profile`, the program counter is also reported at even steps while counting.
void start();

/// Prints a line: the name, and the value in hexadecimal.
void report(std::string_view name, uint32_t value);

/// Reports `stack`, the most bytes that were ever in use, and leaves QEMU.
[[noreturn]] void finish();

/// `end_count` gives the instructions run since `begin_count`, to within 100.
void begin_count();
uint32_t end_count();

}  // namespace fixie::emulator
