#include "engine/world/position.hpp"

#include <cstdlib>

namespace fixie {
namespace {

/// Rounding lets a point stray this far across a slanted edge before it counts as being on the other side.
constexpr Fixed edge_tolerance = Fixed::ratio(1, 16);
constexpr Fixed farthest_coordinate = Fixed::whole(512);

bool is_on_map(Vec2 point) {
    return point.x >= -farthest_coordinate && point.x <= farthest_coordinate && point.y >= -farthest_coordinate &&
           point.y <= farthest_coordinate;
}

bool holds_point(const World& world, Cell cell, Vec2 point, Fixed tolerance) {
    for (int32_t index = 0; index < world.edge_count(cell); ++index) {
        const Edge edge = world.edge(cell, index);
        const Vec2 outer_start = edge.start - edge.along.left() * tolerance;
        if (cross(edge.end - edge.start, point - outer_start) < 0) return false;
    }
    return true;
}

}  // namespace

bool is_in_world(const World& world, const Position& position) {
    return is_on_map(position.point) && world.has_cell(position.cell) &&
           holds_point(world, position.cell, position.point, edge_tolerance);
}

Cell find_cell(const World& world, Vec2 point, int32_t z) {
    if (!is_on_map(point)) return no_cell;
    if (world.level().is_grid()) {
        const LevelHeader& header = world.level().header();
        const int32_t x = point.x.floor();
        const int32_t y = point.y.floor();
        return x >= 0 && y >= 0 && x < header.width && y < header.height ? square_cell(x, y) : no_cell;
    }
    const auto distance = [&](Cell cell) { return std::abs(world.gap(cell).floor - z); };
    Cell found = no_cell;
    for (Cell cell = 0; cell < world.cell_count(); ++cell) {
        if (holds_point(world, cell, point, {}) && (found == no_cell || distance(cell) < distance(found))) found = cell;
    }
    return found;
}

}  // namespace fixie
