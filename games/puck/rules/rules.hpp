// The rules of a match.
#pragma once

#include "games/puck/rules/state.hpp"

namespace fixie::puck {

/// Raised by any change that alters play.
inline constexpr uint16_t rules_version = 1;

/// What happened in a tick, for eyes and ears. None of it affects play.
struct Events {
    bool served = false;
    bool bounced = false;  // off a wall, or a paddle that was already stunned
    bool hit = false;
    bool shifted = false;  // gravity
    bool scored = false;
    bool decided = false;  // the match
};

/// `setup` is possible.
State start(const Setup& setup);

/// The second push counts only if there is a second player.
Events tick(State& state, std::array<Push, 2> pushes);

// For values from a save or a recording.
bool is_possible(const Setup& setup);
bool is_possible(const State& state);

}  // namespace fixie::puck
