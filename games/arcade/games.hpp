// The games of the arcade, in the launcher's order.
#pragma once

#include <array>
#include <string_view>

#include "games/shooter/identity.hpp"

namespace fixie::arcade {

struct GameInfo {
    std::string_view id;            // on the command line, and the name of its folder of saves
    std::string_view level_prefix;  // in the pack
    std::string_view texts;         // the text asset that has its `name` and `blurb`
    std::string_view logo;          // a sprite
    Tag tag;
};

inline constexpr auto games = std::to_array({
    GameInfo{shooter::game_id, shooter::level_prefix, shooter::own_texts, shooter::logo_sprite, shooter::game_tag},
});

}  // namespace fixie::arcade
