// The shooter's save slots.
#pragma once

#include <cstdint>

#include "engine/runtime/platform.hpp"
#include "engine/ui/save_list.hpp"
#include "games/shooter/game/play.hpp"

namespace fixie::shooter {

/// Checks the save in full, on a state of its own, and changes `play` only if it is good. `play` may be null.
/// The label's level number is where the level is in this pack.
SaveList::Entry load_save(const Platform& platform, Slot slot, Play* play);

SaveList list_saves(const Platform& platform);

Written store_save(const Platform& platform, Slot slot, const State& state, int32_t level_number);

}  // namespace fixie::shooter
