// What each kind of ship wants. A mind knows only its `Senses`, and acts only through an `Action`.
#pragma once

#include <cstdint>

#include "games/penguins/rules/tables.hpp"

namespace fixie::penguins {

struct Sighting {
    Vec2 offset;           // from the ship
    bool is_seen = false;  // near enough, with nothing between
};

struct Senses {
    Sighting sphere;
    Sighting penguin;  // the nearest that is free; the sphere again if there is none
    bool is_carrying = false;
    bool has_stock = false;
    Angle whim;  // turns slowly, and differs from ship to ship
};

enum class Deed : uint8_t { none, fire, bomb, beam, launch };

struct Action {
    Vec2 goal;               // from the ship, which finds its own way round terrain
    Deed deed = Deed::none;  // done if the ship has reloaded
};

Action decide(Thing ship, const Senses& senses);

}  // namespace fixie::penguins
