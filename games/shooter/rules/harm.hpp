// Damage: to players, to monsters, and to everything near a blast.
#pragma once

#include <cstdint>

#include "games/shooter/rules/play.hpp"

namespace fixie::shooter {

struct Blow {
    int32_t damage = 0;
    Direction direction{};  // in which it travels
    int32_t knock = 0;      // `Height` units a tick
    Actor source = first_player;
    bool stuns = false;
};

/// By the difficulty, less what armour takes.
void strike(Play& play, Player& player, const Blow& blow);
void strike(Play& play, Monster& monster, const Blow& blow);
/// Lights a barrel or pulls a lever.
void strike(Play& play, const Thing& thing);

/// Harm from the level itself, against which nothing helps.
void lose_health(Play& play, Player& player, int32_t damage);

void explode(Play& play, const Position& centre, Blast blast, Actor source);
/// One at a time, so that a chain is seen to spread.
void burst_a_lit_barrel(Play& play);

}  // namespace fixie::shooter
