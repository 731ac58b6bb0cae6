// Things that do something when a player comes to them.
#pragma once

#include "games/shooter/rules/play.hpp"

namespace fixie::shooter {

/// Pickups, teleporters, the exit, levers and terminals. `uses` reaches the last two from further away.
void touch_things(Play& play, Player& player, bool uses);

/// Takes a pickup, unless the player has no room for what it holds.
bool pick_up(Play& play, Player& player, const Thing& thing);

void pull_lever(Play& play, Player& player, const Thing& lever);

}  // namespace fixie::shooter
