// What each square of an endless level is. Inside a room no step is higher than a stride, and obstacles stand apart
// from each other and off the lanes, so everything on its floor can be reached.
#pragma once

#include <array>

#include "engine/world/level_builder.hpp"
#include "games/shooter/endless/layout.hpp"
#include "games/shooter/endless/themes.hpp"

namespace fixie::shooter::endless {

using Square = std::array<int32_t, 2>;

enum class Ground : uint8_t { outside, lane, floor, hazard, ledge, pillar, crate };

struct Spot {
    Ground ground;
    int32_t inset;  // squares from the room's rim; negative outside
    int32_t rise;   // above the room's floor, as `Height`
};

Spot survey(const Layout& layout, const Room& room, Square square);

/// Adds the doors and lifts, and sets every square.
void build_terrain(LevelBuilder& builder, Layout& layout, const Theme& theme);

}  // namespace fixie::shooter::endless
