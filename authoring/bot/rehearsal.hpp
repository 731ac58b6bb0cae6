// Trying a move in the mind first, by the game's own rules of movement, with no monsters about.
#pragma once

#include <memory>
#include <span>

#include "authoring/bot/measures.hpp"

namespace fixie::bot {

/// What the legs are asked to do in one tick, whichever way the player faces.
struct Stride {
    Vec2 velocity;  // squares a tick
    bool jumps = false;
};

/// Fills in the stick and the jump button, for a player who will be facing `angle`.
void press(PlayerInput& input, const Stride& stride, Angle angle);

/// The velocity to ask for in order to get to `point` soonest and stop there.
Vec2 velocity_to_reach(const Player& player, Vec2 point);

bool is_standing(const Player& player);

class Rehearsal {
public:
    explicit Rehearsal(Level level);

    /// From the present moment, with doors and machines moving as they will.
    void begin(const State& state);
    /// From rest at `position`, with doors and machines held at `offsets`.
    void begin_still(const State& state, const Position& position, std::span<const Height> offsets);
    void begin(const Rehearsal& other);
    void step(const Stride& stride);

    [[nodiscard]] const Player& player() const { return player_of(*state_); }
    [[nodiscard]] World world() const { return world_of(*state_, level_); }
    [[nodiscard]] bool is_crushed() const;
    [[nodiscard]] bool is_burning() const;

private:
    Level level_;
    std::unique_ptr<State> state_;
    bool is_still_ = false;
};

}  // namespace fixie::bot
