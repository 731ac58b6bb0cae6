// Points and directions in the plane: x east, y north.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/math/angle.hpp"
#include "engine/math/fixed.hpp"

namespace fixie {

struct Vec2 {
    Fixed x, y;

    constexpr Vec2& operator+=(Vec2 other) { return *this = {x + other.x, y + other.y}; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = {x - other.x, y - other.y}; }
    friend constexpr bool operator==(Vec2, Vec2) = default;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("x", self.x);
        visit("y", self.y);
    }
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, Fixed factor) { return {a.x * factor, a.y * factor}; }
constexpr Vec2 operator*(Vec2 a, Unit factor) { return {a.x * factor, a.y * factor}; }
constexpr Vec2 operator/(Vec2 a, int32_t divisor) { return {a.x / divisor, a.y / divisor}; }
constexpr Vec2 mix(Vec2 from, Vec2 to, Fixed blend) { return from + (to - from) * blend; }

/// Exact, in 32.32. Positive when `b` points to the left of `a`.
constexpr int64_t cross(Vec2 a, Vec2 b) { return int64_t{a.x.raw} * b.y.raw - int64_t{a.y.raw} * b.x.raw; }

constexpr Fixed length(Vec2 v) {
    const auto squared = static_cast<uint64_t>(int64_t{v.x.raw} * v.x.raw + int64_t{v.y.raw} * v.y.raw);
    return {static_cast<int32_t>(square_root(squared))};
}

/// Within 4% of `length`, from shifts and sums alone.
constexpr Fixed rough_length(Vec2 v) {
    const int32_t longer = std::max(abs(v.x).raw, abs(v.y).raw);
    const int32_t shorter = std::min(abs(v.x).raw, abs(v.y).raw);
    return {std::max(longer, longer - (longer >> 3) + (shorter >> 1))};
}

/// A vector of length 1.
struct Direction {
    Unit x, y;

    [[nodiscard]] constexpr Direction left() const { return {-y, x}; }
    friend constexpr bool operator==(Direction, Direction) = default;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("x", self.x);
        visit("y", self.y);
    }
};

constexpr Vec2 operator*(Direction direction, Fixed distance) {
    return {distance * direction.x, distance * direction.y};
}

/// How far `v` reaches along `direction`.
constexpr Fixed dot(const Vec2& v, Direction direction) {
    const int32_t x = direction.x.raw;
    const int32_t y = direction.y.raw;
    return {(v.x.raw >> 14) * x + (v.y.raw >> 14) * y + (((v.x.raw & 0x3FFF) * x + (v.y.raw & 0x3FFF) * y) >> 14)};
}

inline Direction direction_of(Angle angle) {
    return {{static_cast<int16_t>((cos(angle).raw + 2) >> 2)}, {static_cast<int16_t>((sin(angle).raw + 2) >> 2)}};
}
inline Angle angle_of(Vec2 v) { return atan2(v.y, v.x); }

}  // namespace fixie
