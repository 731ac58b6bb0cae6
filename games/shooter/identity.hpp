// The names that the shooter goes by.
#pragma once

#include <string_view>

#include "engine/runtime/level_list.hpp"
#include "engine/runtime/stamp.hpp"

namespace fixie::shooter {

/// On the command line.
inline constexpr std::string_view game_id = "shooter";
/// In the pack.
inline constexpr std::string_view level_prefix = "shooter/";
inline constexpr std::string_view own_texts = "last_shift";
inline constexpr std::string_view logo_sprite = "logo";
/// In saves and recordings.
inline constexpr Tag game_tag{'s', 'h', 'o', 't'};

inline LevelList levels_in(Pack pack) { return {pack, level_prefix}; }

}  // namespace fixie::shooter
