// Fixed-point numbers. Everything in engine/math also compiles where `int` has 16 bits.
#pragma once

#include <compare>
#include <cstdint>

namespace fixie {

/// 16.16. Products round towards minus infinity, quotients towards zero.
struct Fixed {
    int32_t raw = 0;

    static constexpr int32_t one = 65536;

    static constexpr Fixed whole(int32_t value) { return {value * one}; }
    static consteval Fixed ratio(int64_t numerator, int64_t denominator) {
        return {static_cast<int32_t>(numerator * one / denominator)};
    }

    [[nodiscard]] constexpr int32_t floor() const { return raw >> 16; }
    [[nodiscard]] constexpr int32_t round() const { return (raw + one / 2) >> 16; }
    [[nodiscard]] constexpr Fixed fraction() const { return {raw & (one - 1)}; }

    constexpr Fixed& operator+=(Fixed other) { return *this = {raw + other.raw}; }
    constexpr Fixed& operator-=(Fixed other) { return *this = {raw - other.raw}; }
    // Spelt out and forced inline: when it optimises for size, GCC makes a call of `<=>`, at five times the cost.
    friend constexpr bool operator==(Fixed, Fixed) = default;
    [[gnu::always_inline]] friend constexpr bool operator<(Fixed a, Fixed b) { return a.raw < b.raw; }
    [[gnu::always_inline]] friend constexpr bool operator>(Fixed a, Fixed b) { return a.raw > b.raw; }
    [[gnu::always_inline]] friend constexpr bool operator<=(Fixed a, Fixed b) { return a.raw <= b.raw; }
    [[gnu::always_inline]] friend constexpr bool operator>=(Fixed a, Fixed b) { return a.raw >= b.raw; }

    static constexpr void list_fields(auto& self, auto& visit) { visit("raw", self.raw); }
};

constexpr Fixed operator+(Fixed a, Fixed b) { return {a.raw + b.raw}; }
constexpr Fixed operator-(Fixed a, Fixed b) { return {a.raw - b.raw}; }
constexpr Fixed operator-(Fixed a) { return {-a.raw}; }
constexpr Fixed operator*(Fixed a, int32_t factor) { return {a.raw * factor}; }
constexpr Fixed operator/(Fixed a, int32_t divisor) { return {a.raw / divisor}; }
[[gnu::always_inline]] constexpr Fixed abs(Fixed a) { return a.raw < 0 ? -a : a; }

// These two go through 64 bits, which is a slow library call on a Cortex-M0. Hot code multiplies by a `Unit`.
constexpr Fixed operator*(Fixed a, Fixed b) { return {static_cast<int32_t>((int64_t{a.raw} * b.raw) >> 16)}; }
constexpr Fixed operator/(Fixed a, Fixed b) { return {static_cast<int32_t>(int64_t{a.raw} * Fixed::one / b.raw)}; }

/// `from` at blend 0, `to` at blend 1.
constexpr Fixed mix(Fixed from, Fixed to, Fixed blend) { return from + (to - from) * blend; }

/// A factor from -1 to 1 in 2.14, such as a component of a direction.
struct Unit {
    int16_t raw = 0;

    static constexpr int16_t one = 16384;

    static consteval Unit ratio(int32_t numerator, int32_t denominator) {
        return {static_cast<int16_t>(numerator * one / denominator)};
    }
    friend constexpr auto operator<=>(Unit, Unit) = default;

    static constexpr void list_fields(auto& self, auto& visit) { visit("raw", self.raw); }
};

constexpr Unit operator-(Unit a) { return {static_cast<int16_t>(-a.raw)}; }

/// Exact, rounded towards minus infinity, from two 32-bit products.
constexpr Fixed operator*(Fixed a, Unit b) { return {(a.raw >> 14) * b.raw + (((a.raw & 0x3FFF) * b.raw) >> 14)}; }

/// Rounded down.
constexpr uint32_t square_root(uint64_t value) {
    uint64_t root = 0;
    uint64_t bit = uint64_t{1} << 62;
    while (bit > value) bit >>= 2;
    for (; bit != 0; bit >>= 2) {
        const uint64_t trial = root + bit;
        root >>= 1;
        if (value >= trial) {
            value -= trial;
            root += bit;
        }
    }
    return static_cast<uint32_t>(root);
}

}  // namespace fixie
