// Exact tests on the points and outlines of a map.
#pragma once

#include <cstdint>
#include <span>

#include "engine/world/level.hpp"

namespace fixie {

constexpr bool operator==(MapPoint a, MapPoint b) { return a.x == b.x && a.y == b.y; }

/// Twice the area of the triangle: positive if the path a, b, c turns left, 0 if it runs in a line.
constexpr int64_t turn(MapPoint a, MapPoint b, MapPoint c) {
    return int64_t{b.x - a.x} * (c.y - a.y) - int64_t{b.y - a.y} * (c.x - a.x);
}

/// Positive if the path a, b, c goes onwards at b, negative if it turns back.
constexpr int64_t advance(MapPoint a, MapPoint b, MapPoint c) {
    return int64_t{b.x - a.x} * (c.x - b.x) + int64_t{b.y - a.y} * (c.y - b.y);
}

/// Whether `point` lies on the line from a to b, and is neither end of it.
constexpr bool is_between(MapPoint a, MapPoint point, MapPoint b) {
    return turn(a, point, b) == 0 && advance(a, point, b) > 0;
}

/// Whether the lines a-b and c-d meet anywhere but at an end of both.
bool lines_meet(MapPoint a, MapPoint b, MapPoint c, MapPoint d);

// An outline is given by its walls, of which only the starts count.

/// The most that a file may give one outline.
inline constexpr int32_t most_corners = 1024;

/// Turns an outline round. Each wall keeps its other fields, and their order is reversed.
void reverse_outline(std::span<Wall> outline);

/// Twice the area; negative for a clockwise outline.
int64_t doubled_area(std::span<const Wall> outline);

/// Whether it runs anticlockwise, once round, and never turns right or back.
bool is_convex(std::span<const Wall> outline);

/// The index of a wall that crosses or touches another, or -1. Takes time by the square of the number of walls.
int32_t find_crossing(std::span<const Wall> outline);

/// For a convex outline, whose boundary counts as inside.
bool contains(std::span<const Wall> outline, MapPoint point);

/// The mean of the corners, to the nearest map point.
MapPoint middle_of(std::span<const Wall> outline);

/// Where wall `index` ends.
constexpr MapPoint end_of(std::span<const Wall> outline, size_t index) {
    return outline[index + 1 == outline.size() ? 0 : index + 1].start;
}

/// The index of the wall that runs from `start` to `end`, or -1.
int32_t find_wall(std::span<const Wall> outline, MapPoint start, MapPoint end);

inline std::span<const Wall> outline_of(const Level& level, size_t sector) {
    return level.walls().subspan(level.sectors()[sector].first_wall, level.sectors()[sector].wall_count);
}

}  // namespace fixie
