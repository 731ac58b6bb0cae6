// What play has changed for good, and what that sets free. The checker and the bot both plan with it.
#pragma once

#include <bitset>
#include <cstdint>

#include "engine/world/level.hpp"
#include "games/shooter/things.hpp"

namespace fixie::check {

struct Progress {
    uint8_t cards = 0;  // bit 0 is lock 1
    std::bitset<256> signals;

    [[nodiscard]] bool allows(Signal awaited) const { return awaited == 0 || signals[awaited]; }

    /// Whether a door would open to the player, or a machine is running.
    [[nodiscard]] bool frees(const Mover& mover) const {
        if (mover.waits_for != 0) return signals[mover.waits_for];
        return mover.lock == 0 || (cards >> (mover.lock - 1) & 1) != 0;
    }

    /// Once the thing has been taken, worked or destroyed.
    [[nodiscard]] Progress after(const Thing& thing) const {
        Progress next = *this;
        const int32_t card = thing.kind - static_cast<int32_t>(shooter::ThingKind::red_card);
        if (card >= 0 && card < 3) next.cards |= static_cast<uint8_t>(1 << card);
        if (thing.sends != 0) next.signals.set(thing.sends);
        return next;
    }

    friend bool operator==(const Progress&, const Progress&) = default;
};

}  // namespace fixie::check
