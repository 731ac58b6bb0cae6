// What every part of the rules is handed during a tick, and the ways in which it tells of what happens.
#pragma once

#include <cstdint>

#include "engine/audio/sound_event.hpp"
#include "games/shooter/rules/arsenal.hpp"
#include "games/shooter/rules/sounds.hpp"
#include "games/shooter/rules/state.hpp"

namespace fixie::shooter {

struct Play {
    State& state;
    World world;
    SoundEvents& sounds;
    /// A tally of the costly things done in this tick, each point about a thousand instructions of a small machine.
    /// Whatever can wait for the next tick does so when this is high, on every machine alike.
    int32_t effort = 0;
    int32_t monsters_awake = 0;

    [[nodiscard]] const Level& level() const { return world.level(); }
    [[nodiscard]] const Difficulty& difficulty() const { return difficulties[state.setup.difficulty]; }
    [[nodiscard]] int32_t index_of(const Thing& thing) const {
        return static_cast<int32_t>(&thing - level().things().data());
    }
    [[nodiscard]] Actor actor_of(const Monster& monster) const {
        return static_cast<Actor>(&monster - state.monsters.begin());
    }
    [[nodiscard]] Actor actor_of(const Player& player) const {
        return static_cast<Actor>(first_player - (&player - state.players.begin()));
    }
};

/// At the player's own ear.
void sound(Play& play, Sound which);
/// Placed by its direction and distance from the first player.
void sound_at(Play& play, Sound which, Vec2 point);

void show_effect(Play& play, EffectKind kind, const Position& position);
/// The same, but only while effects are plentiful.
void show_trail(Play& play, EffectKind kind, const Position& position);
void age_effects(State& state);

void tell(const Play& play, Player& player, Message message, uint8_t detail = 0);

/// Whatever waits for the signal appears at the end of the tick.
void send(State& state, Signal signal);

constexpr ThingKind kind_of(const Thing& thing) { return static_cast<ThingKind>(thing.kind); }
constexpr void count_down(uint8_t& ticks) {
    if (ticks > 0) --ticks;
}

}  // namespace fixie::shooter
