// Circles and points against a map of tiles.
//
// Every contact is with the nearest point of the terrain as a whole, never with a side of one quadrant. So the seams
// between quadrants do not exist for a circle, and a corner is as smooth as a slope.
#pragma once

#include <cstdint>

#include "engine/tiles/tile_map.hpp"

namespace fixie {

struct Circle {
    Vec2 centre;
    Vec2 velocity;  // tiles a tick

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("centre", self.centre);
        visit("velocity", self.velocity);
    }
};

struct Rebound {
    Fixed radius;         // from 1/4 to just under 1/2
    Unit bounce{};        // the share of its speed into a surface with which it leaves
    Fixed resting_speed;  // a slower knock than this gives no bounce, so that it can come to rest and roll
};

/// What a circle met during a move.
struct Touch {
    bool happened = false;
    bool hurts = false;
    Direction normal;  // of the latest surface, pointing out of it
    Fixed impact;      // the hardest knock, in tiles a tick
};

/// How far a circle may overlap the terrain, for rounding.
inline constexpr Fixed circle_tolerance{24};

/// Moves the circle along all of its velocity (at most 64 tiles), bouncing and sliding on the way.
/// A circle that `fits` before also fits after.
Touch sweep(const TileMap& map, Circle& circle, const Rebound& rebound);

bool fits(const TileMap& map, Vec2 centre, Fixed radius);
/// Whether the circle fits all along a straight line.
bool fits_along(const TileMap& map, Vec2 from, Vec2 to, Fixed radius);

bool is_solid(const TileMap& map, Vec2 point);
/// Whether a straight line is free of terrain, looking at every quarter of a tile.
bool is_clear_between(const TileMap& map, Vec2 from, Vec2 to);

/// The zero vector points right.
Direction direction_along(Vec2 vector);

}  // namespace fixie
