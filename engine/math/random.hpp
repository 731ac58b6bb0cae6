// Seeded random numbers.
#pragma once

#include <cstdint>

namespace fixie {

/// A bijection in which every input bit affects every output bit.
constexpr uint32_t scramble(uint32_t value) {
    value = (value ^ (value >> 16)) * uint32_t{0x7FEB352D};
    value = (value ^ (value >> 15)) * uint32_t{0x846CA68B};
    return value ^ (value >> 16);
}

/// A scrambled counter: any state is a good seed, and the period is 2^32.
struct Random {
    uint32_t state = 0;

    constexpr uint32_t next() { return scramble(state += uint32_t{0x9E3779B9}); }

    /// 0 to `limit` - 1, for a limit of 1 to 65536. Needs no division.
    constexpr int32_t below(int32_t limit) {
        return static_cast<int32_t>(((next() >> 16) * static_cast<uint32_t>(limit)) >> 16);
    }
    /// Both ends included.
    constexpr int32_t between(int32_t lowest, int32_t highest) { return lowest + below(highest - lowest + 1); }
    constexpr bool one_in(int32_t odds) { return below(odds) == 0; }

    static constexpr void list_fields(auto& self, auto& visit) { visit("state", self.state); }
};

}  // namespace fixie
