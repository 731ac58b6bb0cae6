// Bytes going out and coming in one at a time, so that nothing needs a buffer.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "engine/data/bytes.hpp"

namespace fixie {

/// Refers to anything that can be called with a byte, which must outlive it.
class ByteSink {
public:
    ByteSink() = default;

    template <std::invocable<uint8_t> Target>
        requires(!std::is_const_v<Target> && !std::same_as<Target, ByteSink>)
    ByteSink(Target& target)
        : target_{&target}, put_{[](void* erased, uint8_t byte) { (*static_cast<Target*>(erased))(byte); }} {}

    void operator()(uint8_t byte) const { put_(target_, byte); }
    void write(Bytes bytes) const {
        for (const uint8_t byte : bytes) (*this)(byte);
    }

private:
    void* target_ = nullptr;
    void (*put_)(void*, uint8_t) = [](void*, uint8_t) {};
};

/// 32-bit FNV-1a. Any change to a single byte changes it.
struct Hasher {
    uint32_t hash = 0x811C9DC5;

    constexpr void operator()(uint8_t byte) { hash = (hash ^ byte) * uint32_t{0x01000193}; }
};

constexpr uint32_t hash_bytes(Bytes bytes) {
    Hasher hasher;
    for (const uint8_t byte : bytes) hasher(byte);
    return hasher.hash;
}

/// Reading past the end gives zeros and fails the reader, so one check after many reads is enough.
class ByteReader {
public:
    ByteReader() = default;
    explicit ByteReader(Bytes bytes) : bytes_{bytes} {}

    uint8_t byte() {
        const Bytes one = take(1);
        return one.empty() ? 0 : one[0];
    }
    /// Empty if there are not so many.
    Bytes take(size_t count) {
        if (count > remaining()) fail();
        if (!ok_) return {};
        position_ += count;
        return bytes_.subspan(position_ - count, count);
    }

    void fail() { ok_ = false; }
    [[nodiscard]] bool ok() const { return ok_; }
    /// Stays where the reader failed.
    [[nodiscard]] size_t position() const { return position_; }
    [[nodiscard]] size_t remaining() const { return bytes_.size() - position_; }

private:
    Bytes bytes_;
    size_t position_ = 0;
    bool ok_ = true;
};

}  // namespace fixie
