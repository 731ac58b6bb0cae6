// Where something is in three dimensions.
#pragma once

#include <cstdint>

#include "engine/world/world.hpp"

namespace fixie {

/// A `Place` with a height, in as few bytes as a place alone.
struct Position {
    Vec2 point;
    uint16_t cell = 0;
    Height z = 0;  // of a body's feet, or of the middle of something small

    [[nodiscard]] constexpr Place place() const { return {point, cell}; }
    [[nodiscard]] constexpr Position raised(int32_t height) const {
        return {point, cell, static_cast<Height>(z + height)};
    }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("point", self.point);
        visit("cell", self.cell);
        visit("z", self.z);
    }
};

consteval Height height_ratio(int32_t numerator, int32_t denominator) {
    return static_cast<Height>(numerator * height_per_square / denominator);
}
constexpr int32_t to_height(Fixed length) { return length.raw >> 6; }
static_assert(to_height(Fixed::whole(1)) == height_per_square);

/// On the floor of the thing's cell, wherever that is now.
inline Position position_of(const World& world, const Thing& thing) {
    return {thing.point.position(), thing.cell, static_cast<Height>(world.gap(thing.cell).floor)};
}

/// Whether `position` names a cell of this world and lies in it.
bool is_in_world(const World& world, const Position& position);

/// The cell that holds `point`, or `no_cell`. Where rooms overlap, the one whose floor is nearest to `z`.
/// It looks at every sector, so it is for tools; play always walks from a known cell.
Cell find_cell(const World& world, Vec2 point, int32_t z = lowest_height);

}  // namespace fixie
