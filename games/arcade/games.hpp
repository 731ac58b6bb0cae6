// The games of the arcade, in the launcher's order. docs/adding-a-game.md says what a game offers.
#pragma once

#include <array>

#include "games/arcade/one_of.hpp"
#include "games/penguins/game/game.hpp"
#include "games/puck/game.hpp"
#include "games/shooter/game/game.hpp"

namespace fixie::arcade {

template <class... Game>
struct GameList {
    using AnyGame = OneOf<Game...>;
    using AnyScene = OneOf<typename Game::Scene...>;
    using AnyReplay = OneOf<typename Game::Replay...>;
    static constexpr std::array<GameInfo, sizeof...(Game)> infos{Game::info...};

    /// Calls `visitor.template operator()<Game>()` for each.
    static void each(const auto& visitor) { (visitor.template operator()<Game>(), ...); }
};

using Games = GameList<shooter::Game, puck::Game, penguins::Game>;

inline constexpr const auto& games = Games::infos;

}  // namespace fixie::arcade
