// How ball and paddles move and meet. Nothing here divides, but by powers of two.
#pragma once

#include "games/puck/rules/state.hpp"

namespace fixie::puck {

// Dots a tick.
inline constexpr Dots first_pace = dots(13, 8), pace_step = dots(3, 16), last_pace = dots(8);
inline constexpr Dots most_over_pace = dots(3, 2);  // that a smash or a fall can add
inline constexpr Dots top_ball_climb = dots(3);
inline constexpr Dots top_paddle_speed = dots(5, 2);

/// How far the centre of the ball can go.
inline constexpr Point ball_range = court_half - ball_half;
/// The centres of ball and paddle are never nearer than this on both axes at once.
inline constexpr Point reach = paddle_half + ball_half;

// A paddle's centre stays within `paddle_range` of the centre of its zone.
inline constexpr Point paddle_range{zone_width / 2 - paddle_half.x, court_half.y - paddle_half.y};
constexpr Dots zone_centre(Side side) { return (court_half.x - zone_width / 2) * (side == 0 ? -1 : 1); }

/// On the ball, in dots a tick, each tick.
Point pull_of(Gravity gravity);

/// One tick of free flight; true if the ball bounced off the top or bottom. Gravity may slow it along the court, but
/// never below `pace`, so it always arrives at an end.
bool fly(Body& ball, Point pull, Dots pace);

void move(Paddle& paddle, Side side, Push push, Point pull);

enum class Contact : uint8_t { none, upright, level, corner };  // upright: front or back; level: top or bottom

/// Where a ball first touches a paddle while its offset from it goes from `from`, outside, to `to`.
Contact sweep(Point from, Point to);

/// Both have moved for this tick, from the offset `from`. If their paths met, they end it touching and flying apart.
bool collide(Body& ball, Body& paddle, Point from, Dots pace);

}  // namespace fixie::puck
