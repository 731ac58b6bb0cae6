// Moves that need more than walking: jumps, drops, and anything on or under a machine.
#pragma once

#include <cstdint>
#include <optional>

#include "authoring/bot/rehearsal.hpp"
#include "authoring/bot/waypoints.hpp"

namespace fixie::bot {

/// When to press jump on the way from one waypoint to another. Listed in the order in which they are tried.
enum class Takeoff : uint8_t { never, at_the_brink, after_two_steps, after_a_step, at_once, past_the_brink };

/// Runs straight at a waypoint. The same code steers the rehearsal and the real thing.
class Stunt {
public:
    Stunt(const Waypoint& from, const Waypoint& to, Takeoff takeoff);

    Stride stride(const Player& player);
    [[nodiscard]] bool has_landed(const World& world, const Player& player) const;
    [[nodiscard]] bool has_failed(const World& world, const Player& player) const;
    [[nodiscard]] Takeoff takeoff() const { return takeoff_; }
    [[nodiscard]] Vec2 goal() const { return to_.point; }

private:
    [[nodiscard]] bool is_time_to_jump(const Player& player) const;

    Waypoint to_;
    double length_;
    Takeoff takeoff_;
    int32_t ticks_ = 0, ticks_at_rest_ = 0;
    bool has_jumped_ = false;
};

/// What a stunt may put up with.
struct Allowance {
    bool jump = true;
    bool crushing = false;
};

class StuntFinder {
public:
    explicit StuntFinder(const Ground& ground) : ground_{&ground}, trial_{ground.level()} {}

    /// A stunt that works from where `rehearsal` is, which then goes on to its end.
    std::optional<Stunt> find(Rehearsal& rehearsal, const Waypoint& from, const Waypoint& to, Allowance allowance);

private:
    bool works(Stunt stunt, const Waypoint& from, const Waypoint& to, Allowance allowance);

    const Ground* ground_;
    Rehearsal trial_;
};

}  // namespace fixie::bot
