// The options and rebinding pages, which every game has.
#pragma once

#include "engine/runtime/platform.hpp"
#include "engine/ui/menu.hpp"

namespace fixie {

/// The others open from this one. Every page before `first_own_page` is one of them.
inline constexpr PageId options_page = 0;

void describe_options(Page& page, const Menu& menu, const Platform& platform);

/// Returns true when the player has just left the options, which is the time to store them.
bool tick_options(Menu& menu, const Platform& platform, const Controls& controls, SoundEvents& sounds);

}  // namespace fixie
