// The arc of a running jump, for judging one without playing it.
#pragma once

#include <algorithm>
#include <cstdint>

#include "authoring/levels/meaning.hpp"
#include "games/shooter/rules/abilities.hpp"

namespace fixie::check {

inline constexpr double squares_per_tick = in_squares(shooter::running_speed);
/// From the take-off to the peak, in squares.
inline constexpr double rising_distance = squares_per_tick * shooter::jump_speed / shooter::gravity;

/// How far below the peak the feet are, so many squares past it, in `Height` units.
constexpr int32_t fall_after(double squares) {
    const double ticks = std::max(0.0, squares) / squares_per_tick;
    return static_cast<int32_t>(shooter::gravity * ticks * ticks / 2);
}

}  // namespace fixie::check
