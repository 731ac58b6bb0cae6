// A player of Penguins that uses what a person has: keys to thrust, and the pointer to aim.
#pragma once

#include <optional>
#include <vector>

#include "authoring/penguins/airspace.hpp"
#include "games/penguins/rules/rules.hpp"

namespace fixie::penguins {

/// Each plays one level.
class Bot {
public:
    Input decide(const State& state, const TileMap& map);

private:
    void plan(const State& state, const TileMap& map);
    [[nodiscard]] Vec2 wanted_velocity(const State& state, const TileMap& map);

    std::optional<Airspace> airspace_;
    std::vector<Vec2> way_;
};

}  // namespace fixie::penguins
