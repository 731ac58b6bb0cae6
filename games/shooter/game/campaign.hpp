// How far the player has come: the shooter's part of the progress record.
#pragma once

#include <cstdint>

#include "engine/runtime/platform.hpp"
#include "engine/ui/notice.hpp"
#include "games/shooter/rules/state.hpp"

namespace fixie::shooter {

struct Campaign {
    uint8_t furthest_level = 1;  // levels up to this one may be chosen
    uint8_t level = 0;           // the one to go on with, from 1; 0 if no game is under way
    uint8_t difficulty = Setup{}.difficulty;
    Kit kit;  // held at the start of `level`

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("furthest_level", self.furthest_level);
        visit("level", self.level);
        visit("difficulty", self.difficulty);
        visit("kit", self.kit);
    }
};

/// Also loads the settings, unless the host keeps them. With no storage, every level is open.
Campaign load_campaign(const Platform& platform, Notice& notice);
void store_campaign(const Campaign& campaign, const Platform& platform, Notice& notice);

}  // namespace fixie::shooter
