// Quicker forms of routines that the compiler calls of its own accord. The small C library's go a byte at a time.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace {

using Word [[gnu::may_alias]] = uint32_t;

bool is_aligned(const void* address) { return reinterpret_cast<uintptr_t>(address) % sizeof(Word) == 0; }

constexpr std::array<uint8_t, 256> leading_zeros = [] {
    std::array<uint8_t, 256> table{};
    for (uint32_t byte = 0; byte < table.size(); ++byte) table[byte] = static_cast<uint8_t>(std::countl_zero(byte));
    return table;
}();

}  // namespace

extern "C" void* memcpy(void* destination, const void* source, size_t size) {
    auto* to = static_cast<uint8_t*>(destination);
    const auto* from = static_cast<const uint8_t*>(source);
    size_t word_bytes = is_aligned(to) && is_aligned(from) ? size - size % sizeof(Word) : 0;
    // Counting down needs no comparison, and one offset serves both sides.
    while (size != word_bytes) {
        --size;
        to[size] = from[size];
    }
    while (word_bytes != 0) {
        word_bytes -= sizeof(Word);
        *reinterpret_cast<Word*>(to + word_bytes) = *reinterpret_cast<const Word*>(from + word_bytes);
    }
    return destination;
}

extern "C" void* memset(void* destination, int value, size_t size) {
    auto* to = static_cast<uint8_t*>(destination);
    const auto byte = static_cast<uint8_t>(value);
    size_t word_bytes = is_aligned(to) ? size - size % sizeof(Word) : 0;
    while (size != word_bytes) to[--size] = byte;
    while (word_bytes != 0) {
        word_bytes -= sizeof(Word);
        *reinterpret_cast<Word*>(to + word_bytes) = byte * uint32_t{0x01010101};
    }
    return destination;
}

/// The processor has no instruction that counts leading zeros, and every reciprocal begins with that.
extern "C" int __clzsi2(uint32_t value) {  // NOLINT(readability-identifier-naming)
    if ((value >> 16) != 0) {
        return (value >> 24) != 0 ? leading_zeros[value >> 24] - 24 : leading_zeros[value >> 16] - 16;
    }
    return (value >> 8) != 0 ? leading_zeros[value >> 8] - 8 : leading_zeros[value];
}
