// Lets the bot play a level from its start until it wins, dies or gives up.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "games/shooter/rules/state.hpp"

namespace fixie::bot {

class Bot;

/// Called after each tick, with its input.
using Observer = std::function<void(const Input& input, const Bot& bot)>;

/// As in "at (3.5, 8.0), height 1, on the way to the lever at (9.5, 2.5)".
std::string whereabouts(const Bot& bot);

/// `state` has been started on `level`, and is left as play ends. Returns what went wrong and where, as in "died at
/// (3.5, 8.0), height 1", or nothing if the level was won.
std::string autoplay(shooter::State& state, Level level, const Observer& observer = {});

}  // namespace fixie::bot
