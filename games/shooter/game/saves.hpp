// The shooter's save slots.
#pragma once

#include <cstdint>

#include "engine/runtime/platform.hpp"
#include "engine/ui/save_list.hpp"
#include "games/shooter/game/play.hpp"

namespace fixie::shooter {

/// Checks the save in full, on a state of its own, and changes `venue` and `play` only if it is good.
Verdict load_save(const Platform& platform, Slot slot, Venue& venue, Play& play);

SaveList list_saves(const Platform& platform);

Written store_save(const Platform& platform, Slot slot, const Venue& venue, const State& state);

}  // namespace fixie::shooter
