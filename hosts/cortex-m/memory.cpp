// The compiler copies and clears records by calling these, and the small C library's go a byte at a time.
#include <cstddef>
#include <cstdint>

namespace {

using Word [[gnu::may_alias]] = uint32_t;

bool is_aligned(const void* address) { return reinterpret_cast<uintptr_t>(address) % sizeof(Word) == 0; }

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
