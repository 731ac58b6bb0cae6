// How badly the bot wants each pickup.
#pragma once

#include "authoring/bot/measures.hpp"

namespace fixie::bot {

/// A pickup that is worth this much is fetched in the middle of a fight.
inline constexpr double urgent_worth = 100;

/// How many squares the bot would walk for it.
double worth_of(const State& state, const Thing& pickup);

}  // namespace fixie::bot
