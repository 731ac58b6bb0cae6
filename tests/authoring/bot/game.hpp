// One play of a level by the bot, and all that it did.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/bot/autoplay.hpp"
#include "authoring/levels/load.hpp"
#include "games/shooter/rules/rules.hpp"

namespace fixie::bot {

struct Game {
    std::unique_ptr<shooter::State> state = std::make_unique<shooter::State>();
    std::vector<PlayerInput> inputs;
    std::vector<Position> trail;
    std::string failure;

    explicit Game(Level level, const shooter::Setup& setup = {}) { play(level, setup); }
    explicit Game(std::string_view native_level, const shooter::Setup& setup = {}) {
        const LoadedLevel loaded = parse_level(native_level);
        play(loaded.level(), setup);
    }

    [[nodiscard]] const shooter::Tally& tally() const { return state->tally; }
    [[nodiscard]] const shooter::Kit& kit() const { return state->players[0].kit; }

private:
    void play(Level level, const shooter::Setup& setup) {
        start(*state, level, setup);
        failure = autoplay(*state, level, [&](const Input& input, const Bot&) {
            inputs.push_back(input.players[0]);
            trail.push_back(state->players[0].position);
        });
    }
};

}  // namespace fixie::bot
