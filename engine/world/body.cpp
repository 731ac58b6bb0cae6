// A move is made in hops shorter than the radius. After each, the body is pushed out of whatever it overlaps most,
// a few times over: along a wall that is a slide, and at a corner it rolls round.
#include "engine/world/body.hpp"

#include <algorithm>

#include "engine/world/measure.hpp"
#include "engine/world/trace.hpp"

namespace fixie {
namespace {

/// An overlap that counts as mere touching. Rounding leaves less than this after a push.
constexpr Fixed slack = Fixed::ratio(1, 512);
constexpr int32_t pushes_per_hop = 3;

/// The way out of an overlap. There is none unless `depth` is above zero.
struct Overlap {
    Fixed depth;
    Vec2 away;       // from the nearest point of the obstacle
    Fixed distance;  // the length of `away`

    [[nodiscard]] Vec2 push() const { return direction_along(away, distance) * depth; }
};

Overlap overlap_with_side(Direction normal, Fixed depth) {
    return {depth, {{normal.x.raw}, {normal.y.raw}}, {Unit::one}};
}

Overlap overlap_with_point(Vec2 away, Fixed radius) {
    if (!is_within_box(away, radius)) return {};
    const Fixed distance = quick_length(away);
    return {radius - distance, away, distance};
}

Overlap overlap_with(const Edge& edge, Vec2 centre, Fixed radius) {
    const Vec2 from_start = centre - edge.start;
    const Fixed clearance = dot(from_start, edge.along.left());
    constexpr Fixed clearly_behind = Fixed::ratio(-1, 16);
    if (clearance < clearly_behind) return {};
    if (dot(from_start, edge.along).raw < 0) return overlap_with_point(from_start, radius);
    const Vec2 from_end = centre - edge.end;
    if (dot(from_end, edge.along).raw > 0) return overlap_with_point(from_end, radius);
    return overlap_with_side(edge.along.left(), radius - clearance);
}

Overlap overlap_with(const Obstacle& box, Vec2 centre, Fixed radius) {
    const Vec2 offset = centre - box.centre;
    const Vec2 outside{abs(offset.x) - box.half_width, abs(offset.y) - box.half_width};
    const auto outwards = [](Fixed size, Fixed sign) { return sign.raw < 0 ? -size : size; };
    if (outside.x.raw > 0 && outside.y.raw > 0) {
        return overlap_with_point({outwards(outside.x, offset.x), outwards(outside.y, offset.y)}, radius);
    }
    constexpr Fixed one = Fixed::whole(1);
    if (outside.x > outside.y) return {radius - outside.x, {outwards(one, offset.x), {}}, one};
    return {radius - outside.y, {{}, outwards(one, offset.y)}, one};
}

class BodyMove {
public:
    BodyMove(const World& world, const Body& body, std::span<const Obstacle> boxes, Footing& footing)
        : world_{&world}, body_{&body}, boxes_{boxes}, footing_{&footing} {}

    /// False if the body could not move at all.
    bool hop(Position& position, Vec2 travel) {
        Position trial = position;
        bool is_clear = slip(*world_, *body_, trial, travel);
        for (int32_t pushes = 0; is_clear; ++pushes) {
            survey(trial);
            if (worst_.depth <= slack || pushes == pushes_per_hop) break;
            footing_->bumped = true;
            is_clear = slip(*world_, *body_, trial, at_most(worst_.push(), body_->radius));
        }
        if (!is_clear || trouble(trial) > slack) {
            // A body that was wedged already may go anywhere that is no worse.
            const Fixed trouble_there = trouble(trial);
            footing_->bumped = true;
            survey(position);
            if (!is_clear || trouble_there > trouble(position)) return false;
            survey(trial);
        }
        position = trial;
        return true;
    }

private:
    /// How badly the body fits where it was last surveyed.
    [[nodiscard]] Fixed trouble(const Position& position) const {
        const Gap gap = footing_->gap;
        const bool steps_up = gap.floor > position.z;
        const int32_t lack_of_headroom = steps_up ? gap.floor + body_->height - gap.ceiling : 0;
        const bool is_own_cell = lack_of_headroom > 0 && is_too_low(world_->gap(position.cell));
        return is_own_cell ? worst_.depth : std::max(worst_.depth, from_height(lack_of_headroom));
    }
    [[nodiscard]] bool is_too_low(Gap gap) const { return gap.ceiling - gap.floor < body_->height; }

    /// Finds the floor, the ceiling and the worst overlap, spreading from the centre's cell to all under the body.
    void survey(const Position& position) {
        worst_ = {};
        footing_->gap = {lowest_height, highest_height};
        cells_.clear();
        cells_.add(position.cell);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
        for (int32_t index = 0; index < cells_.size(); ++index)
            survey_cell({position.point, cells_[index]}, position.z);
        for (const Obstacle& box : boxes_) survey_box(box, position);
    }

    void survey_cell(const Place& place, int32_t z) {
        const CellType& type = world_->type(place.cell);
        const Gap gap = world_->gap(type);
        footing_->gap = {std::max(footing_->gap.floor, gap.floor), std::min(footing_->gap.ceiling, gap.ceiling)};
        note_door(type, true);
        for (int32_t index = 0; (index = world_->edge_near(place, body_->radius, index)) >= 0; ++index) {
            const Cell beyond = world_->neighbour(place.cell, index);
            const CellType* next = beyond == no_cell ? nullptr : &world_->type(beyond);
            const bool is_alike = next == &type && type.motion == Motion::none && gap.ceiling - z >= body_->height;
            const bool is_open = is_alike || (next != nullptr && can_pass(*body_, z, gap, world_->gap(*next)));
            if (is_open ? is_listed(beyond) : leads_back(beyond)) continue;
            // One more square of the same kind changes nothing, so it need not be measured.
            if (is_alike && world_->level().is_grid() && cells_.add(static_cast<uint16_t>(beyond)) != nullptr) continue;
            const Overlap overlap = overlap_with(world_->edge(place.cell, index), place.point, body_->radius);
            if (overlap.depth.raw <= 0) continue;
            if (is_open && cells_.add(static_cast<uint16_t>(beyond)) != nullptr) continue;
            if (overlap.depth > worst_.depth) worst_ = overlap;
            if (next != nullptr) note_door(*next, false);
        }
    }
    [[nodiscard]] bool is_listed(Cell cell) const { return std::ranges::find(cells_, cell) != cells_.end(); }
    /// The way back to the centre's own cell is no wall, even if it is too steep or too low.
    [[nodiscard]] bool leads_back(Cell beyond) const { return beyond == cells_[0]; }

    void survey_box(const Obstacle& box, const Position& position) {
        if (box.bottom >= position.z + body_->height) return;
        const Overlap overlap = overlap_with(box, position.point, body_->radius);
        if (overlap.depth.raw <= 0) return;
        Gap& gap = footing_->gap;
        const bool has_room_on_top = box.top <= position.z || gap.ceiling - box.top >= body_->height;
        if (box.top <= position.z + body_->step && has_room_on_top) {
            gap.floor = std::max<int32_t>(gap.floor, box.top);
        } else if (overlap.depth > worst_.depth) {
            worst_ = overlap;
        }
    }

    void note_door(const CellType& type, bool is_inside) {
        if (type.motion == Motion::none || world_->level().movers()[type.mover].kind != MoverKind::door) return;
        for (DoorContact& door : footing_->doors) {
            if (door.mover != type.mover) continue;
            door.is_inside |= is_inside;
            return;
        }
        footing_->doors.add({type.mover, is_inside});
    }

    const World* world_;
    const Body* body_;
    std::span<const Obstacle> boxes_;
    Footing* footing_;
    Overlap worst_;
    FixedList<uint16_t, 16> cells_;  // under the body; any beyond these count as walls
};

}  // namespace

bool slip(const World& world, const Body& body, Position& position, const Vec2& travel) {
    const Vec2 end = position.point + travel;
    Walk walk{world, position, end};
    for (; walk.finds_edge(); walk.cross()) {
        if (walk.beyond() == no_cell) return false;
        if (!can_pass(body, position.z, world.gap(walk.cell()), world.gap(walk.beyond()))) return false;
    }
    position.point = end;
    position.cell = static_cast<uint16_t>(walk.cell());
    return true;
}

Footing move_body(const World& world, const Body& body, Position& position, Vec2 travel,
                  std::span<const Obstacle> boxes) {
    Footing footing;
    BodyMove motion{world, body, boxes, footing};
    const Fixed longest_hop = body.radius - Fixed{body.radius.raw >> 3};
    int32_t hops = 1;
    for (; rough_length(travel) > longest_hop; hops *= 2) travel = travel / 2;
    while (hops-- > 0 && motion.hop(position, travel)) {
    }
    return footing;
}

}  // namespace fixie
