#include "engine/world/movers.hpp"

#include "engine/world/measure.hpp"

namespace fixie {
namespace {

int32_t period_of(const Mover& mover) { return std::max<int32_t>(mover.ticks, 1); }

/// Where a wave or a lift is, `clock` ticks into its cycle.
int32_t offset_at(const Mover& mover, uint32_t clock) {
    const auto into_cycle = static_cast<int32_t>((clock << 16) / static_cast<uint32_t>(period_of(mover)));
    const Angle phase = Angle::wrap(into_cycle + mover.phase * 256);
    if (mover.kind == MoverKind::wave) {
        // One that waits for a signal sets off from rest, at the bottom of the wave.
        const Angle angle = mover.waits_for == 0 ? phase : phase - degrees(90);
        return (mover.travel * ((sin(angle).raw + Fixed::one) >> 1)) >> 16;
    }
    // A quarter of the cycle each: resting, rising, resting, sinking.
    const int32_t quarter = phase.raw >> 14;
    const int32_t risen = scaled(mover.travel, {static_cast<int16_t>(phase.raw & 0x3FFF)});
    if (quarter == 0) return 0;
    if (quarter == 1) return risen;
    return quarter == 2 ? int32_t{mover.travel} : mover.travel - risen;
}

/// True in the tick in which it sets off from either end.
bool move_door(const Mover& door, Height& offset, uint16_t& clock) {
    const int32_t goal = clock > 0 ? int32_t{door.travel} : 0;
    if (clock > 0) --clock;
    if (offset == goal) return false;
    const bool was_at_rest = offset == 0 || offset == door.travel;
    offset = static_cast<Height>(approach(offset, goal, (door.travel + period_of(door) - 1) / period_of(door)));
    return was_at_rest;
}

}  // namespace

void Movers::start(Level level) {
    offsets.clear();
    clocks.clear();
    for (const Mover& mover : level.movers()) {
        const bool rests = mover.kind == MoverKind::door || mover.waits_for != 0;
        offsets.add(static_cast<Height>(rests ? 0 : offset_at(mover, 0)));
        clocks.add(0);
    }
}

int32_t Movers::tick(Level level, const Signals& signals) {
    int32_t set_off = -1;
    const Mover* mover = level.movers().data();
    for (int32_t index = 0; index < offsets.size(); ++index, ++mover) {
        Height& offset = offsets[index];
        uint16_t& clock = clocks[index];
        const bool is_door = mover->kind == MoverKind::door;
        if (mover->waits_for != 0) {
            const bool is_on = signals[mover->waits_for];
            if (is_on && is_door) clock = hold_ticks;
            if (!is_on && !is_door) continue;
        }
        if (!is_door) {
            if (++clock >= mover->ticks) clock = 0;
            offset = static_cast<Height>(offset_at(*mover, clock));
        } else if ((offset | clock) != 0 && move_door(*mover, offset, clock)) {
            set_off = index;
        }
    }
    return set_off;
}

bool Movers::is_possible(Level level) const {
    const auto count = static_cast<int32_t>(level.movers().size());
    if (offsets.size() != count || clocks.size() != count) return false;
    for (int32_t index = 0; index < count; ++index) {
        const Mover& mover = level.movers()[index];
        const int32_t last_tick = mover.kind == MoverKind::door ? hold_ticks : period_of(mover) - 1;
        if (offsets[index] < 0 || offsets[index] > mover.travel || clocks[index] > last_tick) return false;
    }
    return true;
}

bool is_near(const Mover& door, const Position& position) {
    const Vec2 low = door.near_low.position();
    const Vec2 high = door.near_high.position();
    const Vec2& point = position.point;
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y &&
           position.z >= door.near_bottom && position.z <= door.near_top;
}

}  // namespace fixie
