// Lengths and ratios for movement, from 32-bit arithmetic alone.
#pragma once

#include <cstdint>

#include "engine/math/vector.hpp"

namespace fixie {

/// `part` / `whole`, held between -1 and 1. Zero unless `whole` is above zero.
Unit fraction(int32_t part, int32_t whole);
inline Unit fraction(Fixed part, Fixed whole) { return fraction(part.raw, whole.raw); }

/// Within 0.1% of `length`, for one division in place of a 64-bit square root.
Fixed quick_length(Vec2 v);

/// `v`, whose length is `size`, made one long.
inline Direction direction_along(Vec2 v, Fixed size) { return {fraction(v.x, size), fraction(v.y, size)}; }

/// `v`, shortened if it is longer than `longest`.
Vec2 at_most(Vec2 v, Fixed longest);

/// For the small factors of heights, speeds and damage. Rounds down.
constexpr int32_t scaled(int32_t value, Unit factor) { return (value * factor.raw) >> 14; }

/// `value` moved by at most `step` in the direction of `goal`.
constexpr int32_t approach(int32_t value, int32_t goal, int32_t step) {
    return goal > value ? std::min(goal, value + step) : std::max(goal, value - step);
}

/// Whether neither coordinate of `offset` is beyond `distance`: the cheap test that comes before a real one.
constexpr bool is_within_box(Vec2 offset, Fixed distance) {
    return abs(offset.x) <= distance && abs(offset.y) <= distance;
}

}  // namespace fixie
