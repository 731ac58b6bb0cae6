// The computer players. They push a paddle exactly as a person does.
#pragma once

#include "games/puck/rules/state.hpp"

namespace fixie::puck {

enum class Foresight : uint8_t {
    glance,    // goes to where the ball will be in a moment
    straight,  // to where it would arrive without gravity
    curved,    // to where it will arrive
};

struct Skill {
    Foresight foresight;
    uint8_t idle_ticks;  // between looks at the ball
    uint8_t error;       // dots, at most, by which it misjudges an approach
    int8_t strength;     // its hardest push
    bool smashes;        // it lunges at the ball
};

/// From the easiest.
inline constexpr std::array<Skill, opponent_count> skills{{
    {.foresight = Foresight::glance, .idle_ticks = 8, .error = 14, .strength = 92, .smashes = false},
    {.foresight = Foresight::straight, .idle_ticks = 12, .error = 19, .strength = 104, .smashes = false},
    {.foresight = Foresight::curved, .idle_ticks = 8, .error = 19, .strength = 120, .smashes = true},
}};

/// For `fixie autoplay`.
inline constexpr Skill flawless{
    .foresight = Foresight::curved, .idle_ticks = 1, .error = 4, .strength = 127, .smashes = true};

/// One tick of thought, which follows the ball's flight for only a few ticks more: a forecast spans several calls.
Push think(Mind& mind, Random& random, const Skill& skill, const State& state, Side side);

}  // namespace fixie::puck
