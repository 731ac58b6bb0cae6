#include "engine/world/trace.hpp"

#include <cstdlib>

#include "engine/world/measure.hpp"

namespace fixie {
namespace {

/// Points along `travel` and is between a quarter and one long, which needs no division.
Direction roughly_along(Vec2 travel) {
    int32_t x = travel.x.raw;
    int32_t y = travel.y.raw;
    int32_t size = std::abs(x) | std::abs(y);
    for (; size != 0 && size < Unit::one / 4; size *= 4) {
        x *= 4;
        y *= 4;
    }
    int32_t shift = 0;
    while (size >> shift >= Unit::one) ++shift;
    return {{static_cast<int16_t>(x >> shift)}, {static_cast<int16_t>(y >> shift)}};
}

bool holds(Gap gap, int32_t z) { return z >= gap.floor && z <= gap.ceiling; }

/// Ends `result` on the floor or ceiling of `cell` if the line has left its gap by the time it is at `z`.
bool leaves_gap(Trace& result, const CellType& type, Gap gap, int32_t start_z, int32_t rise, int32_t z) {
    if (holds(gap, z)) return false;
    const bool low = z < gap.floor;
    result.surface = low ? Surface::floor : Surface::ceiling;
    result.is_sky = (low ? type.floor_texture : type.ceiling_texture) == sky_texture;
    const int32_t room = low ? start_z - gap.floor : gap.ceiling - start_z;
    result.reached = fraction(std::max<int32_t>(room, 0), low ? -rise : rise);
    return true;
}

}  // namespace

Walk::Walk(const World& world, const Place& from, Vec2 to)
    : world_{&world}, end_{to}, across_{roughly_along(to - from.point).left()}, cell_{from.cell} {}

bool Walk::finds_edge() {
    edge_ = world_->exit_edge(cell_, end_, across_);
    if (edge_ < 0) return false;
    beyond_ = --edges_left_ > 0 ? world_->neighbour(cell_, edge_) : no_cell;
    // Rounding can make each of two sectors say that the end is in the other: it is on their common edge.
    return beyond_ == no_cell || beyond_ != previous_;
}

bool shift(const World& world, Position& position, Vec2 travel) {
    const Vec2 end = position.point + travel;
    Walk walk{world, position.place(), end};
    for (; walk.finds_edge(); walk.cross()) {
        if (walk.beyond() == no_cell) return false;
    }
    position.point = end;
    position.cell = static_cast<uint16_t>(walk.cell());
    return true;
}

Trace trace(const World& world, const Position& from, Vec2 travel, int32_t rise) {
    Trace result;
    const int32_t end_z = from.z + rise;
    const CellType* type = &world.type(from.cell);
    Gap gap = world.gap(*type);
    Walk walk{world, from.place(), from.point + travel};
    for (; walk.finds_edge(); walk.cross()) {
        const bool is_solid = walk.beyond() == no_cell;
        const CellType* next_type = is_solid ? nullptr : &world.type(walk.beyond());
        if (next_type == type) continue;
        const Gap next = is_solid ? Gap{1, 0} : world.gap(*next_type);
        const Gap both{std::max(gap.floor, next.floor), std::min(gap.ceiling, next.ceiling)};
        const bool is_shut = both.floor >= both.ceiling;
        if (is_shut || !holds(both, from.z) || !holds(both, end_z)) {
            // Only now does it matter how far along the edge is, which takes a division.
            const Edge edge = walk.edge();
            const Direction normal = edge.along.left();
            const Fixed distance = std::max(dot(from.point - edge.start, normal), Fixed{});
            const Unit reached = fraction(distance, -dot(travel, normal));
            const int32_t z = from.z + scaled(rise, reached);
            if (leaves_gap(result, *type, gap, from.z, rise, z)) return result;
            if (is_shut || !holds(next, z)) return {reached, Surface::wall, false, normal};
        }
        result.steepest_step = std::max<int32_t>(result.steepest_step, std::abs(next.floor - gap.floor));
        type = next_type;
        gap = next;
    }
    result.cell = walk.cell();
    leaves_gap(result, *type, gap, from.z, rise, end_z);
    return result;
}

bool can_see(const World& world, const Position& from, const Position& to) {
    return trace(world, from, to).surface == Surface::none;
}

}  // namespace fixie
