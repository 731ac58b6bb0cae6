#include "authoring/bot/waypoints.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "engine/world/trace.hpp"

namespace fixie::bot {
namespace {

constexpr double least_spacing = 0.45;
constexpr Fixed wall_margin = Fixed::ratio(1, 3);

/// Waypoints are filed in blocks of 2x2 squares.
int32_t block_of(Fixed coordinate) { return coordinate.floor() >> 1; }
int32_t block_key(int32_t x, int32_t y) { return y * 4096 + x; }

/// Far enough from every edge that rounding cannot put it in another cell.
bool is_well_inside(const World& world, Cell cell, Vec2 point) {
    return world.edge_near({point, cell}, Fixed::ratio(1, 32), 0) < 0;
}

}  // namespace

Waypoints::Waypoints(const Ground& ground) {
    const World world = ground.at_best();
    for (const Thing& thing : ground.level().things()) {
        const Vec2 point = thing.point.position();
        if (is_solid(kind_of(thing))) add({point, thing.cell, &thing});
        if (kind_of(thing) == ThingKind::teleporter) add({point, thing.cell});
    }
    for (int32_t ordinal = 0; ordinal < world.cell_count(); ++ordinal) {
        const Cell cell = world.cell_at_ordinal(ordinal);
        const Gap gap = widest_gap(ground.level(), world.type(cell));
        if (gap.ceiling - gap.floor < player_body.height) continue;
        add_on_floor(ground, world.centre(cell), cell);
        if (!ground.level().is_grid()) cover_sector(ground, cell);
    }
}

/// Along the portals, and then at the middle of each square.
void Waypoints::cover_sector(const Ground& ground, Cell sector) {
    const World world = ground.at_best();
    Vec2 low = world.centre(sector);
    Vec2 high = low;
    for (int32_t index = 0; index < world.edge_count(sector); ++index) {
        const Edge edge = world.edge(sector, index);
        low = {std::min(low.x, edge.start.x), std::min(low.y, edge.start.y)};
        high = {std::max(high.x, edge.start.x), std::max(high.y, edge.start.y)};
        if (edge.beyond == no_cell) continue;
        const int32_t parts = std::max(length(edge.end - edge.start).round(), 1);
        for (int32_t part = 0; part < parts; ++part) {
            const Vec2 on_edge = mix(edge.start, edge.end, squares((part + 0.5) / parts));
            const Vec2 inside = on_edge + edge.along.left() * wall_margin;
            const bool is_deep = is_well_inside(world, sector, inside);
            add_on_floor(ground, is_deep ? inside : on_edge + edge.along.left() * Fixed::ratio(1, 16), sector);
        }
    }
    for (int32_t y = low.y.floor(); y <= high.y.floor(); ++y) {
        for (int32_t x = low.x.floor(); x <= high.x.floor(); ++x)
            add_on_floor(ground, {squares(x + 0.5), squares(y + 0.5)}, sector);
    }
}

/// Steps aside from walls and props, if the cell has room for that.
void Waypoints::add_on_floor(const Ground& ground, Vec2 point, Cell cell) {
    const World world = ground.at_best();
    if (!is_well_inside(world, cell, point)) return;
    Waypoint waypoint{point, static_cast<uint16_t>(cell)};
    std::vector<Obstacle> boxes;
    for (const Thing* prop : ground.props_near(point, point, Fixed::whole(1))) {
        if (kind_of(*prop) != ThingKind::barrel) boxes.push_back(obstacle_of(world, *prop));
    }
    Position roomy = waypoint.in(world);
    move_body(world, {wall_margin, player_body.height, player_body.step}, roomy, {}, boxes);
    if (roomy.cell == cell && is_well_inside(world, cell, roomy.point)) waypoint.point = roomy.point;

    const auto is_twin = [&](WaypointId id) { return all_[id].cell == cell && all_[id].prop == nullptr; };
    if (std::ranges::none_of(within(least_spacing, waypoint.point), is_twin)) add(waypoint);
}

void Waypoints::add(const Waypoint& waypoint) {
    if (count() == most)
        throw std::length_error{fmt::format("the bot cannot play a level with more than {} squares of floor", most)};
    blocks_[block_key(block_of(waypoint.point.x), block_of(waypoint.point.y))].push_back(count());
    all_.push_back(waypoint);
}

std::vector<WaypointId> Waypoints::within(double radius, Vec2 point) const {
    std::vector<WaypointId> found;
    const Fixed reach = squares(radius);
    for (int32_t y = block_of(point.y - reach); y <= block_of(point.y + reach); ++y) {
        for (int32_t x = block_of(point.x - reach); x <= block_of(point.x + reach); ++x) {
            const auto block = blocks_.find(block_key(x, y));
            if (block == blocks_.end()) continue;
            for (const WaypointId id : block->second) {
                if (distance(all_[id].point, point) <= radius) found.push_back(id);
            }
        }
    }
    return found;
}

WaypointId Waypoints::under(const Thing& thing) const {
    std::vector<WaypointId> near = within(1, thing.point.position());
    std::erase_if(near, [&](WaypointId id) { return all_[id].cell != thing.cell || all_[id].prop != nullptr; });
    const auto remoteness = [&](WaypointId id) { return distance(all_[id].point, thing.point.position()); };
    return near.empty() ? no_waypoint : std::ranges::min(near, {}, remoteness);
}

}  // namespace fixie::bot
