// Doors, lifts and crushers: the only parts of a world that change.
#pragma once

#include <cstdint>

#include "engine/data/fixed_list.hpp"
#include "engine/profile.hpp"
#include "engine/world/position.hpp"

namespace fixie {

/// The signals that have been sent, a bit for each.
using Signals = BitList<256>;

/// One entry in each list for every `Mover` of the level.
struct Movers {
    FixedList<Height, profile.movers> offsets;
    FixedList<uint16_t, profile.movers> clocks;  // a door's ticks until it closes, or the ticks into a cycle

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("offsets", self.offsets);
        visit("clocks", self.clocks);
    }
};

}  // namespace fixie
