// The shooter's rules, as its hosts see them.
#pragma once

#include "engine/audio/sound_event.hpp"
#include "engine/runtime/input.hpp"
#include "engine/world/level.hpp"
#include "games/shooter/rules/state.hpp"

namespace fixie::shooter {

/// Goes up whenever the same inputs would play out differently, which makes older saves and recordings useless.
inline constexpr uint16_t rules_version = 1;

/// Begins `level`, which fits the profile, whatever `state` held.
void start(State& state, Level level, Setup setup);

/// Advances by 1/60 s and adds what can be heard to `sounds`. After death, fire begins the level again as it was
/// set up. Once the level is won nothing changes, and the first player's kit is the one to carry on.
void tick(State& state, Level level, const Input& input, SoundEvents& sounds);

/// False for a state, such as a forged save, that would not be safe to tick or draw with this level.
bool is_possible(const State& state, Level level);

}  // namespace fixie::shooter
