// The map of what has been seen, north up and centred on the player, for either kind of world.
#pragma once

#include "engine/view/view.hpp"
#include "games/shooter/rules/state.hpp"
#include "games/shooter/view/art.hpp"

namespace fixie::shooter {

struct Automap {
    const State* state = nullptr;
    const Art* art = nullptr;
    int32_t square_size = 0;  // pixels

    [[nodiscard]] bool is_open() const { return state != nullptr; }
};

Automap open_automap(const View& view, const State& state, const Art& art);

/// Fills the rows of `view`, and takes the world and the player's place from it.
void draw(const Automap& map, const View& view, const Canvas& canvas);

}  // namespace fixie::shooter
