// A player's own part of a tick.
#pragma once

#include "games/shooter/rules/play.hpp"

namespace fixie::shooter {

/// Looks, runs, jumps and falls, and opens the doors that are near.
void move_player(Play& play, Player& player, const PlayerInput& input);

/// Of the weapons that can fire, the one of the highest rank.
Weapon best_usable(const Kit& kit);

/// Changes weapons and fires.
void use_weapons(Play& play, Player& player, const PlayerInput& input);

/// Adds what the player sees in one direction to the map. The direction differs from tick to tick.
void map_surroundings(Play& play, const Player& player);

/// Down in this tick, and not in the last.
constexpr bool presses(const Player& player, const PlayerInput& input, Button button) {
    return input.holds(button) && (player.held_buttons & PlayerInput::bit(button)) == 0;
}

}  // namespace fixie::shooter
