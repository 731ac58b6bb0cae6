// How the player moves and how far they reach: what level makers, level checks and bots need to know.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "engine/runtime/input.hpp"
#include "engine/world/body.hpp"
#include "games/shooter/things.hpp"

namespace fixie::shooter {

inline constexpr Body player_body{
    .radius = Fixed::ratio(1, 4), .height = height_ratio(95, 100), .step = height_ratio(1, 2)};
inline constexpr Height eye_height = 800;

/// Squares a tick.
inline constexpr Fixed running_speed = Fixed::ratio(8, ticks_per_second);
inline constexpr Fixed fastest_knock = running_speed * 3;

// `Height` units a tick.
inline constexpr int32_t gravity = 8;
inline constexpr int32_t jump_speed = 84;
inline constexpr int32_t fastest_fall = 400;

inline constexpr int32_t jump_height = [] {
    int32_t height = 0;
    for (int32_t rise = jump_speed; rise > 0; rise -= gravity) height += rise;
    return height;
}();

/// The step also works in mid-air.
inline constexpr int32_t highest_ledge = jump_height + player_body.step;
static_assert(highest_ledge >= height_ratio(95, 100) && highest_ledge < height_per_square);

/// For pickups, teleporters and the exit: the distances from the eye to the thing's foot along the three axes add up
/// to this at most. On level ground that is a square away. Among sectors, no wall may be between them either.
inline constexpr int32_t touching_reach = 1824;

inline bool is_in_reach(const Position& feet, const Position& thing) {
    const Vec2 offset = thing.point - feet.point;
    return to_height(abs(offset.x) + abs(offset.y)) + std::abs(feet.z + eye_height - thing.z) <= touching_reach;
}

/// Whether a teleporter may send the player to `other`, when both are present.
constexpr bool leads_to(const Thing& teleporter, const Thing& other) {
    return other.kind == teleporter.kind && other.detail == teleporter.detail && &other != &teleporter;
}

/// Barrels, scenery and terminals are boxes one square high, which can be stood on.
constexpr bool is_solid(ThingKind kind) { return kind >= ThingKind::barrel && kind <= ThingKind::terminal; }
inline constexpr Height prop_height = height_per_square;
constexpr Fixed half_width_of(ThingKind kind) {
    return kind == ThingKind::blocker ? Fixed::ratio(1, 2) : Fixed::ratio(35, 100);
}
inline Obstacle obstacle_of(const World& world, const Thing& prop) {
    const Position foot = position_of(world, prop);
    return {foot.point, half_width_of(static_cast<ThingKind>(prop.kind)), foot.z, foot.raised(prop_height).z};
}

}  // namespace fixie::shooter
