// Plays a level through in the abstract, to find all that a player can reach and whether they can always go on.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/world/level.hpp"

namespace fixie::check {

struct Survey {
    bool is_finishable = false;
    bool is_complete = true;           // false if there were too many orders of play to try them all
    std::vector<bool> reached_cells;   // by ordinal
    std::vector<bool> reached_things;  // by index; pickups, levers, terminals and exits only
    std::vector<bool> dead_ends;       // by ordinal: from here play cannot go on or, with no exit, get back
};

/// `difficulty` counts from 0. The player starts with `cards`, as `Progress` has them.
Survey survey(Level level, int32_t difficulty, uint8_t cards = 0);

}  // namespace fixie::check
