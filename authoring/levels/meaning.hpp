// What a baked level's records amount to, for the tools that describe it to people.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>

#include "engine/world/world.hpp"
#include "games/shooter/rules/play.hpp"

namespace fixie {

using shooter::kind_of;
using shooter::ThingKind;

enum class Machine : uint8_t { none, door, lift, crusher };

/// A floor that moves once, on a signal, is driven like a door but has no place where anyone is near.
Machine machine_of(Level level, const CellType& type);

/// The lowest floor and highest ceiling that a cell has while its mover goes through `travel`.
Gap widest_gap(const CellType& type, int32_t travel);
Gap widest_gap(Level level, const CellType& type);

/// A pickup that is handed over, and lies nowhere.
inline bool is_carried(const Thing& thing) {
    return is_pickup(kind_of(thing)) && (thing.flags & shooter::thing_flags::carried) != 0;
}

/// From 0.
inline int32_t lowest_difficulty(const Thing& thing) { return thing.flags & shooter::thing_flags::lowest_difficulty; }

constexpr double in_squares(Fixed length) { return 1.0 * length.raw / Fixed::one; }
constexpr double height_in_squares(int32_t height) { return 1.0 * height / height_per_square; }

/// In squares. Unlike `std::hypot`, a square root rounds the same everywhere.
inline double size_of(Vec2 v) {
    return std::sqrt(in_squares(v.x) * in_squares(v.x) + in_squares(v.y) * in_squares(v.y));
}
inline double distance(Vec2 a, Vec2 b) { return size_of(a - b); }

/// As in "(3.5, -2)", in squares.
std::string point_text(MapPoint point);

}  // namespace fixie
