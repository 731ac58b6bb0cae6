#include "engine/world/trace.hpp"

#include <cstdlib>

#include "engine/world/measure.hpp"

namespace fixie {
namespace {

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

Walk::Walk(const World& world, const Position& from, const Vec2& to) : world_{&world}, end_{to}, cell_{from.cell} {
    const bool is_in_one_row_or_column = to.x.floor() == square_x(cell_) || to.y.floor() == square_y(cell_);
    if (!world.level().is_grid() || !is_in_one_row_or_column) aim(from.point);
}

void Walk::aim(const Vec2& from) {
    const int32_t x = (from.y - end_.y).raw;
    const int32_t y = (end_.x - from.x).raw;
    int32_t shift = 0;
    for (int32_t size = std::abs(x) | std::abs(y); size >= Unit::one; size >>= 1) ++shift;
    left_x_ = x >> shift;
    left_y_ = y >> shift;
    line_ = (end_.x.raw >> 10) * left_x_ + (end_.y.raw >> 10) * left_y_ +
            (((end_.x.raw & 1023) * left_x_ + (end_.y.raw & 1023) * left_y_) >> 10);
}

int32_t Walk::square_exit() const {
    const int32_t x = square_x(cell_);
    const int32_t y = square_y(cell_);
    const int32_t columns = end_.x.floor() - x;
    const int32_t rows = end_.y.floor() - y;
    const int32_t sideways = columns > 0 ? square_edge::east : square_edge::west;
    const int32_t lengthways = rows > 0 ? square_edge::north : square_edge::south;
    if (rows == 0) return columns == 0 ? -1 : sideways;
    if (columns == 0) return lengthways;
    const bool corner_is_left =
        is_on_left((columns > 0 ? x + 1 : x) * MapPoint::per_square, (rows > 0 ? y + 1 : y) * MapPoint::per_square);
    return corner_is_left == ((columns ^ rows) >= 0) ? sideways : lengthways;
}

/// Each corner is left or right of the line, whichever sector asks, so no line slips between two sectors.
int32_t Walk::sector_exit() const {
    const std::span<const Wall> walls = world_->walls(cell_);
    const Wall* const first = walls.data();
    const Wall* const end = first + walls.size();
    bool ends_on_left = is_on_left(first->start.x, first->start.y);
    for (const Wall* wall = end; wall != first;) {
        --wall;
        const bool starts_on_left = is_on_left(wall->start.x, wall->start.y);
        if (ends_on_left && !starts_on_left)
            return clearance(*wall, end_).raw < 0 ? static_cast<int32_t>(wall - first) : -1;
        ends_on_left = starts_on_left;
    }
    // The line has no length, or only grazes this sector, having started on its very edge.
    int32_t farthest_behind = -1;
    Fixed least{};
    for (const Wall* wall = first; wall != end; ++wall) {
        const Fixed inside = clearance(*wall, end_);
        if (inside >= least) continue;
        least = inside;
        farthest_behind = static_cast<int32_t>(wall - first);
    }
    return farthest_behind;
}

bool Walk::finds_edge() {
    edge_ = world_->level().is_grid() ? square_exit() : sector_exit();
    if (edge_ < 0) return false;
    beyond_ = --edges_left_ > 0 ? world_->neighbour(cell_, edge_) : no_cell;
    // Rounding can make each of two sectors say that the end is in the other: it is on their common edge.
    return beyond_ == no_cell || beyond_ != previous_;
}

bool shift(const World& world, Position& position, const Vec2& travel) {
    const Vec2 end = position.point + travel;
    Walk walk{world, position, end};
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
    Walk walk{world, from, from.point + travel};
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
