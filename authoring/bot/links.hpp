// The ways from each waypoint to others. They are worked out when first asked for, and again when the level changes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "authoring/bot/stunts.hpp"

namespace fixie::bot {

struct Link {
    enum class Kind : uint8_t {
        walk,
        untried,  // a stunt that looks possible, and has yet to be rehearsed
        stunt,    // without a jump
        jump,
        impossible,
    };

    WaypointId to = no_waypoint;
    float cost = 0;  // in squares of easy walking
    Kind kind = Kind::walk;
    bool is_daring = false;          // a jump at the limit, which few would think of trying
    const Thing* barrel = nullptr;   // that has to be burst first
    const Mover* machine = nullptr;  // the slowest that has to be waited for
};

class Links {
public:
    explicit Links(Ground& ground);

    /// Follows the changes in the level. True if there were any.
    bool update();

    [[nodiscard]] const Ground& ground() const { return *ground_; }
    [[nodiscard]] const Waypoints& waypoints() const { return waypoints_; }
    std::span<Link> from(WaypointId id);
    /// Rehearses the link if it is untried.
    bool is_possible(WaypointId start, Link& link);
    /// The working teleporter that the waypoint touches, or null.
    [[nodiscard]] const Thing* pad_at(WaypointId id) const { return pads_[id]; }

    /// Makes a link that has failed in play dearer, so that others are tried first.
    void distrust(WaypointId start, WaypointId end);

    /// The nearest waypoint that the player can walk to, if any.
    [[nodiscard]] WaypointId locate(const Player& player) const;

private:
    [[nodiscard]] bool exists(const Waypoint& waypoint) const;
    [[nodiscard]] std::optional<Link> find_walk(WaypointId start, WaypointId end) const;
    [[nodiscard]] std::optional<Link> find_stunt(WaypointId start, WaypointId end) const;
    [[nodiscard]] std::vector<Link> find_all(WaypointId start) const;
    [[nodiscard]] double cost_of_harm(double health) const;
    std::optional<Stunt> rehearse(const Waypoint& from, const Waypoint& to, int32_t floor);
    void find_pads();
    void forget_near(Vec2 point);

    Ground* ground_;
    Waypoints waypoints_;
    std::vector<std::optional<std::vector<Link>>> links_;
    std::vector<const Thing*> pads_;
    Rehearsal rehearsal_;
    StuntFinder finder_;
};

}  // namespace fixie::bot
