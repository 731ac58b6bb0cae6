// The geometry of rooms: outlines are cut where they touch, and split into convex pieces.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/world/polygon.hpp"

namespace fixie {
class TomlValue;
}

namespace fixie::native {

/// A straight stretch of a room's boundary, with the room on its left.
struct Side {
    MapPoint start, end;
    const TomlValue* options = nullptr;  // the table of the corner that it starts at, if that is one
    std::optional<double> distance;      // on a curve: map points from where the curve begins to `start`
    TextureId texture = 0;
    bool is_cut = false;  // made by splitting, so it lies inside the room

    [[nodiscard]] double length() const;
    [[nodiscard]] Side reversed() const;
};

using Outline = std::vector<Side>;

/// The sides' starts, as engine/world/polygon.hpp takes them.
std::vector<Wall> corners_of(const Outline& outline);

/// Wherever a corner of one outline lies on a side of another, that side becomes two.
void cut_where_touching(std::vector<Outline>& outlines);

/// `sides` bound an area, which may have holes, in any order; two that run opposite ways between the same points
/// cancel. Gives no pieces if sides cross or a hole lies outside.
std::vector<Outline> convex_pieces(const Outline& sides);

/// A number that only sides from `start` to `end` have.
uint64_t side_key(MapPoint start, MapPoint end);

}  // namespace fixie::native
