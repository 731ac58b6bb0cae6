// Moving an upright cylinder through the world.
#pragma once

#include <cstdint>
#include <span>

#include "engine/data/fixed_list.hpp"
#include "engine/world/position.hpp"

namespace fixie {

struct Body {
    static constexpr int32_t any_drop = highest_height - lowest_height;

    Fixed radius;             // from 1/8 to 1 square
    int32_t height = 0;       // this and the next two in `Height` units
    int32_t step = 0;         // the highest floor above its feet that it walks onto
    int32_t drop = any_drop;  // the deepest that it walks off
};

/// Whether a body with its feet at `z`, or on the floor, gets from one cell into the next.
constexpr bool can_pass(const Body& body, int32_t z, Gap from, Gap to) {
    const int32_t feet = std::max(z, from.floor);
    if (to.floor > feet + body.step || to.floor < from.floor - body.drop) return false;
    if (to.floor > feet) return std::min(from.ceiling, to.ceiling) - to.floor >= body.height;
    return to.ceiling - feet >= body.height;
}

/// Something square that stands in the way, and can be stood on.
struct Obstacle {
    Vec2 centre;
    Fixed half_width;
    Height bottom, top;
};

/// A door that a body is in or is pressed against.
struct DoorContact {
    uint16_t mover;
    bool is_inside;
};

/// What a body finds at the end of a move.
struct Footing {
    Gap gap{};  // the highest floor under any part of it, and the lowest ceiling
    bool bumped = false;
    FixedList<DoorContact, 4> doors;
};

/// Moves the centre alone, in plan. If that would take it over an edge that the body cannot pass, it stays and the
/// result is false.
bool slip(const World& world, const Body& body, Position& position, const Vec2& travel);

/// Moves in plan, sliding along whatever is in the way, and out of whatever has moved into the body. Its centre never
/// crosses a wall, at any speed. Raising or dropping it to the floor is left to the caller.
Footing move_body(const World& world, const Body& body, Position& position, Vec2 travel,
                  std::span<const Obstacle> boxes = {});

}  // namespace fixie
