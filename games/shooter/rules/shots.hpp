// Everything that is fired, thrown or swung.
#pragma once

#include <cstdint>

#include "games/shooter/rules/play.hpp"

namespace fixie::shooter {

inline constexpr int32_t fastest_shot = 2048;  // `Height` units a tick, along any axis
inline constexpr int32_t longest_sweep_ticks = 8;

/// `rise` is in `Height` units a tick. False if there is no slot for it.
bool launch(Play& play, ShotKind kind, Actor owner, const Position& from, Angle angle, int32_t rise);

/// Frees a slot for a player. The oldest shot of a monster has most likely missed, and is dropped. Failing that, the
/// oldest of the players' own is flown to its end at once.
void make_room_for_shot(Play& play);

/// The rise with which a shot gets from one point to the other, falling on the way if it is of a kind that falls.
int32_t rise_to_hit(ShotKind kind, const Position& from, const Position& to);

/// From a shot that flies in `direction`. A shield is held aside while its bearer attacks or reels.
bool is_shielded(const Monster& monster, Direction direction);

void move_shots(Play& play);

}  // namespace fixie::shooter
