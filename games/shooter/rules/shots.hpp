// Everything that is fired, thrown or swung.
#pragma once

#include <cstdint>

#include "games/shooter/rules/play.hpp"

namespace fixie::shooter {

inline constexpr int32_t fastest_shot = 2048;  // `Height` units a tick, along any axis

/// `rise` is in `Height` units a tick. A player's shot always flies; a monster's only if there is room for it.
void launch(Play& play, ShotKind kind, Actor owner, const Position& from, Angle angle, int32_t rise);

/// The rise with which a shot gets from one point to the other, falling on the way if it is of a kind that falls.
int32_t rise_to_hit(ShotKind kind, const Position& from, const Position& to);

/// From a shot that flies in `direction`. A shield is held aside while its bearer attacks or reels.
bool is_shielded(const Monster& monster, Direction direction);

void move_shots(Play& play);

}  // namespace fixie::shooter
