// The monsters, supplies and scenery of an endless level.
#pragma once

#include "games/shooter/endless/terrain.hpp"

namespace fixie::shooter::endless {

inline constexpr int32_t most_things_in_a_room = 32;

/// Also places the start.
void populate(LevelBuilder& builder, const Layout& layout, const Theme& theme, Random& random);

}  // namespace fixie::shooter::endless
