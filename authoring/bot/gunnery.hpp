// Which weapon suits a mark, where to point it, and when it is safe to fire.
#pragma once

#include <optional>

#include "authoring/bot/ground.hpp"

namespace fixie::bot {

using shooter::Monster;
using shooter::Weapon;

/// Something to shoot at.
struct Mark {
    Position position;
    Vec2 velocity;                     // squares a tick
    double radius = 0;                 // squares
    const Monster* monster = nullptr;  // null for a barrel or a lever
};

struct Aim {
    Angle angle, pitch;
};

Position chest_of(const Monster& monster);
/// The part of the monster that the player has a line of fire to, if any.
std::optional<Mark> mark_on(const Ground& ground, const Monster& monster);
std::optional<Mark> mark_on(const Ground& ground, const Thing& thing);

/// No wall or prop is in the way from a player whose feet are at `feet`, and it is not too steep.
bool has_line_of_fire(const Ground& ground, const Position& feet, const Position& mark);

/// In squares.
double farthest_attack(const shooter::Kit& kit);
double favourite_range(Weapon weapon, const Mark& mark);

/// The weapon that does most good from here. Nothing, if all would only waste their ammunition.
std::optional<Weapon> choose_weapon(const Player& player, const Mark& mark);

/// Ahead of a mark that moves, and above it with a shot that falls.
Aim aim_at(const Player& player, const Mark& mark);

/// Whether the weapon in hand points well enough, would get past any shield, and would not hurt its user.
bool should_fire(const Ground& ground, const Mark& mark);

}  // namespace fixie::bot
