// Where everything was one tick ago, so that a frame can show it part of the way to where it is.
#pragma once

#include "games/shooter/rules/state.hpp"

namespace fixie::shooter {

struct Poses {
    Player player;
    FixedList<Position, profile.monsters> monsters;
    FixedList<Position, decltype(State::shots)::capacity> shots;
    FixedList<Height, profile.movers> mover_offsets;
};

/// Call before each tick, and after a start, a load or a rewind.
void remember_poses(Poses& poses, const State& state);

/// A moment between two ticks. With no poses, it is the latest tick.
class Moment {
public:
    Moment(const State& state, const Poses* before, Fixed blend);

    [[nodiscard]] const State& state() const { return state_; }
    /// The first player. Angles are those of the latest tick: the host knows what turning has come since.
    [[nodiscard]] Player player() const;
    [[nodiscard]] Fixed weapon_lowered() const;

    // These keep the cell of the latest tick, which the point may not have reached yet.
    [[nodiscard]] Position monster(int32_t index) const;
    [[nodiscard]] Position shot(int32_t index) const;

    /// Points into the state or into `storage`.
    [[nodiscard]] const Height* mover_offsets(Height* storage) const;

private:
    [[nodiscard]] bool blends() const { return profile.interpolates && before_ != nullptr; }
    [[nodiscard]] int32_t between(int32_t from, int32_t to) const;
    [[nodiscard]] Position between(const Position& from, const Position& to) const;

    const State& state_;
    const Poses* before_;
    Fixed blend_;
};

}  // namespace fixie::shooter
