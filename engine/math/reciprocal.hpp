// Division by table, for loops that cannot wait for a processor without a divider.
#pragma once

#include <array>
#include <cstdint>

namespace fixie {

/// 1 / value = mantissa / 2^exponent, to one part in 10,000. The mantissa is from 2^14 to 2^15.
struct Reciprocal {
    int32_t mantissa, exponent;
};

inline constexpr std::array<uint16_t, 257> reciprocal_table = [] {
    std::array<uint16_t, 257> table{};
    for (uint32_t step = 0; step < table.size(); ++step) {
        table[step] = static_cast<uint16_t>(((uint32_t{1} << 24) / (256 + step) + 1) / 2);
    }
    return table;
}();

/// `value` is above 0. A greater value never has a greater reciprocal.
[[gnu::always_inline]] constexpr Reciprocal reciprocal(uint32_t value) {
    const int32_t zeros = __builtin_clz(value);
    const uint32_t after_leading_one = value << zeros << 1;
    const uint16_t* const entry = &reciprocal_table[after_leading_one >> 24];
    const auto between = static_cast<int32_t>((after_leading_one >> 16) & 255);
    return {entry[0] - (((entry[0] - entry[1]) * between + 128) >> 8), 46 - zeros};
}

/// No result of the functions below is greater: 4096 in 16.16.
inline constexpr uint32_t largest_quotient = uint32_t{1} << 28;

/// 1 / value, both in 16.16.
[[gnu::always_inline]] constexpr uint32_t quick_inverse(uint32_t value) {
    if (value <= 16) return largest_quotient;
    const Reciprocal inverse = reciprocal(value);
    return (static_cast<uint32_t>(inverse.mantissa) << 16) >> (inverse.exponent - 16);
}

/// numerator / denominator, all in 16.16. The denominator is above 0 and below 2^30.
constexpr uint32_t quick_quotient(uint32_t numerator, uint32_t denominator) {
    const Reciprocal inverse = reciprocal(denominator);
    const auto mantissa = static_cast<uint32_t>(inverse.mantissa);
    const uint32_t product = (numerator >> 15) * mantissa + (((numerator & 0x7FFF) * mantissa) >> 15);
    const int32_t shift = inverse.exponent - 31;
    if (shift >= 0) return product >> shift;
    return product >= (largest_quotient >> -shift) ? largest_quotient : product << -shift;
}

}  // namespace fixie
