// Puck's one kind of number. Everything in this folder also compiles where `int` has 16 bits.
#pragma once

#include <cstdint>

namespace fixie::puck {

/// A length in the dots of the 320x200 court, or a speed in dots a tick, in 9.7.
struct Dots {
    int16_t raw = 0;

    static constexpr int16_t one = 128;

    /// Every sum passes through here. None is ever outside 16 bits, so the width of `int` makes no difference.
    static constexpr Dots from_raw(int value) { return {static_cast<int16_t>(value)}; }

    constexpr Dots& operator+=(Dots other) { return *this = from_raw(raw + other.raw); }
    constexpr Dots& operator-=(Dots other) { return *this = from_raw(raw - other.raw); }

    static constexpr void list_fields(auto& self, auto& visit) { visit("raw", self.raw); }
};

consteval Dots dots(int32_t numerator, int32_t denominator = 1) {
    return {static_cast<int16_t>(numerator * Dots::one / denominator)};
}

constexpr bool operator==(Dots a, Dots b) { return a.raw == b.raw; }
constexpr bool operator<(Dots a, Dots b) { return a.raw < b.raw; }
constexpr bool operator>(Dots a, Dots b) { return b < a; }
constexpr bool operator<=(Dots a, Dots b) { return a.raw <= b.raw; }
constexpr bool operator>=(Dots a, Dots b) { return b <= a; }

constexpr Dots operator+(Dots a, Dots b) { return a += b; }
constexpr Dots operator-(Dots a, Dots b) { return a -= b; }
constexpr Dots operator-(Dots a) { return Dots{} - a; }
constexpr Dots operator*(Dots a, int factor) { return Dots::from_raw(a.raw * factor); }
/// Rounds towards zero, so that both ends of the court play alike. Divisors are powers of two: they cost only shifts.
constexpr Dots operator/(Dots a, int divisor) { return Dots::from_raw(a.raw / divisor); }

constexpr Dots abs(Dots a) { return a.raw < 0 ? -a : a; }
/// `size`, pointing the same way as `guide`.
constexpr Dots along(Dots guide, Dots size) { return guide.raw < 0 ? -size : size; }
constexpr Dots at_least(Dots a, Dots lowest) { return a < lowest ? lowest : a; }
constexpr Dots at_most(Dots a, Dots highest) { return a > highest ? highest : a; }
constexpr Dots within(Dots a, Dots limit) { return at_least(at_most(a, limit), -limit); }

/// From the centre of the court, to the right and down.
struct Point {
    Dots x, y;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("x", self.x);
        visit("y", self.y);
    }
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

}  // namespace fixie::puck
