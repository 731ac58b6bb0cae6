// Moving under fire: circling a foe, and getting out of the way of what is coming without falling off anything.
#pragma once

#include <cstdint>
#include <vector>

#include "authoring/bot/gunnery.hpp"
#include "authoring/bot/rehearsal.hpp"

namespace fixie::bot {

class Footwork {
public:
    explicit Footwork(const Ground& ground) : ground_{&ground}, rehearsal_{ground.level()} {}

    /// Strafes round the mark at about `range` squares.
    Vec2 circle(const Mark& mark, double range);
    /// As near to `wanted` as is safe.
    Vec2 safest(Vec2 wanted) { return best_velocity(wanted, nullptr); }
    /// `wanted`, unless that would run into a shot.
    Vec2 dodge(Vec2 wanted);

private:
    /// A shot, or an attack that is being wound up, which will fly straight.
    struct Threat {
        Position from;
        Vec2 step;  // squares a tick
        int32_t rise = 0;
        int32_t first_tick = 0, last_tick = 0;
        double radius = 0;  // squares
        double damage = 0;
    };

    /// Where a move leads, tick by tick.
    struct Trail {
        std::vector<Position> positions;
        double peril = 0;  // of the ground itself
    };

    [[nodiscard]] const State& state() const { return ground_->state(); }
    void find_threats();
    [[nodiscard]] Trail try_out(Vec2 velocity, int32_t ticks);
    [[nodiscard]] double expected_damage(const Trail& trail) const;
    [[nodiscard]] double crowding(const Position& feet) const;
    [[nodiscard]] Vec2 best_velocity(Vec2 wanted, const Mark* mark);

    const Ground* ground_;
    Rehearsal rehearsal_;
    std::vector<Threat> threats_;
    Vec2 velocity_;
    int32_t decided_until_ = 0;
    int32_t next_reversal_ = 0;
    bool goes_left_ = false;
};

}  // namespace fixie::bot
