// Reading little-endian records in place, from flash or from memory.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace fixie {

using Bytes = std::span<const uint8_t>;

/// Converts between this machine's byte order and little-endian, in either direction.
template <std::integral Number>
constexpr Number little_endian(Number value) {
    if constexpr (std::endian::native == std::endian::little) {
        return value;
    } else {
        uint64_t swapped = 0;
        for (size_t byte = 0; byte < sizeof(Number); ++byte) {
            swapped = (swapped << 8) | ((static_cast<uint64_t>(value) >> (8 * byte)) & 0xFF);
        }
        return static_cast<Number>(swapped);
    }
}

/// A number stored little-endian. Records made of these mean the same on every machine.
template <std::integral Number>
class Little {
public:
    constexpr Little() = default;
    constexpr Little(Number value) : stored_{little_endian(value)} {}
    constexpr operator Number() const { return little_endian(stored_); }

private:
    Number stored_ = 0;
};

/// The record that starts `offset` bytes after `base`. The bytes must be there, and aligned for it.
template <class Record>
const Record* record_at(const void* base, size_t offset) {
    return static_cast<const Record*>(static_cast<const void*>(static_cast<const uint8_t*>(base) + offset));
}

/// Whether `count` aligned records fit at `offset` in `bytes`, which itself is aligned to 4.
template <class Record>
constexpr bool holds(Bytes bytes, size_t offset, size_t count = 1) {
    return offset % alignof(Record) == 0 && offset <= bytes.size() && count <= (bytes.size() - offset) / sizeof(Record);
}

}  // namespace fixie
