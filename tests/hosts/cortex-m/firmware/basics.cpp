// Tries the instruments and the routines that the compiler calls, on which the other programs rely.
#include <algorithm>
#include <array>
#include <cstring>

#include "hosts/cortex-m/startup.hpp"
#include "tests/hosts/cortex-m/firmware/emulator.hpp"

namespace fixie::cortex_m {
namespace {

volatile uint32_t initialised_global = 1234;

void run_a_million_instructions() {
    uint32_t rounds = 500'000;  // NOLINT(misc-const-correctness): the loop below counts it down
    asm volatile(".syntax unified; 1: subs %0, #1; bne 1b" : "+l"(rounds) : : "cc");
}

[[gnu::noinline]] void use_1000_bytes_of_stack() {
    std::array<volatile uint8_t, 1000> bytes;
    for (volatile uint8_t& byte : bytes) byte = 0;
}

/// Copies, then fills, `size` bytes at `to`; counts the bytes that are wrong, those around them included.
uint32_t wrong_bytes(size_t to, size_t from, size_t size) {
    alignas(4) std::array<uint8_t, 32> source{};
    alignas(4) std::array<uint8_t, 32> copied{};
    alignas(4) std::array<uint8_t, 32> filled{};
    for (size_t index = 0; index < source.size(); ++index) source[index] = static_cast<uint8_t>(index + 1);
    std::memcpy(&copied[to], &source[from], size);
    std::memset(&filled[to], 0xAB, size);

    uint32_t wrong = 0;
    for (size_t index = 0; index < source.size(); ++index) {
        const bool is_inside = index >= to && index < to + size;
        if (copied[index] != (is_inside ? index - to + from + 1 : 0)) ++wrong;
        if (filled[index] != (is_inside ? 0xAB : 0)) ++wrong;
    }
    return wrong;
}

}  // namespace

void run() {
    emulator::start();
    emulator::report("global", initialised_global);

    emulator::begin_count();
    run_a_million_instructions();
    emulator::report("instructions", emulator::end_count());

    for (size_t offsets = 0; offsets < 16; ++offsets) {
        for (size_t size = 0; size <= 24; ++size)
            emulator::report("wrong", wrong_bytes(offsets / 4, offsets % 4, size));
    }
    for (uint32_t value = UINT32_MAX; value != 0; value >>= 1) emulator::report("zeros", __builtin_clz(value));
    use_1000_bytes_of_stack();
    emulator::finish();
}

}  // namespace fixie::cortex_m
