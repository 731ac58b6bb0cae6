// The shooter on a board: buttons in, strips and samples out.
#pragma once

#include <cstdint>

#include "engine/audio/mixer.hpp"
#include "engine/runtime/clock.hpp"
#include "engine/runtime/seven_buttons.hpp"
#include "games/shooter/game/game.hpp"
#include "hosts/cortex-m/board.hpp"

namespace fixie::cortex_m {

class Console {
public:
    /// The one console, at the title. The board has been started.
    static Console& open();

    /// Plays the ticks that are due, and shows a frame if there were any.
    void step();

    [[nodiscard]] const shooter::Game& game() const { return game_; }

private:
    static constexpr int32_t voices = 4;  // each costs 4% or so of a 16 MHz processor

    // Never inlined, so that their variables are not on the stack together.
    [[gnu::noinline]] void tick();
    [[gnu::noinline]] void prepare();
    [[gnu::noinline]] void attend_to_board();

    Platform platform_;
    TickClock clock_;
    uint32_t stepped_at_us_ = 0;
    uint8_t pressed_ = 0;  // buttons that were down at any time since the last tick
    SevenButtons buttons_;
    Settings settings_;
    Mixer mixer_{board::sample_rate, voices};
    shooter::GameScene scene_;
    shooter::Game game_;
};

}  // namespace fixie::cortex_m
