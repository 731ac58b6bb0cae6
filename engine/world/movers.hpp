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

    /// Puts every mover where it is when the level begins.
    void start(Level level);
    /// Returns a door that has just begun to move, or -1.
    int32_t tick(Level level, const Signals& signals);
    /// Keeps a door opening, or open, for the next second.
    void hold_open(int32_t door) { clocks[door] = hold_ticks; }
    [[nodiscard]] bool is_possible(Level level) const;

    static constexpr uint16_t hold_ticks = 60;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("offsets", self.offsets);
        visit("clocks", self.clocks);
    }
};

/// Whether feet at `position` are where a door notices them.
bool is_near(const Mover& door, const Position& position);

/// A door that needs neither a card nor a signal.
constexpr bool opens_to_anyone(const Mover& mover) {
    return mover.kind == MoverKind::door && mover.lock == 0 && mover.waits_for == 0;
}

}  // namespace fixie
