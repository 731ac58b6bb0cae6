// The cheapest ways from one waypoint to all others.
#pragma once

#include <cstdint>
#include <vector>

#include "authoring/bot/links.hpp"

namespace fixie::bot {

struct Route {
    std::vector<Link> links;     // the first leads from where the player is to the nearest waypoint
    const Thing* pad = nullptr;  // the route stops at this teleporter, since there is no telling where that leads
};

enum class Nerve : uint8_t { modest, daring };

class Routes {
public:
    /// Stops early once it has found `goal`.
    Routes(Links& links, WaypointId origin, Nerve nerve, WaypointId goal = no_waypoint);

    [[nodiscard]] Nerve nerve() const { return nerve_; }

    [[nodiscard]] WaypointId origin() const { return reached_.front(); }
    /// The cheapest first.
    [[nodiscard]] const std::vector<WaypointId>& reached() const { return reached_; }
    [[nodiscard]] bool reaches(WaypointId id) const { return arrivals_[id].is_final; }
    [[nodiscard]] double cost(WaypointId id) const { return arrivals_[id].cost; }
    /// Whether the way there is all plain walking, which can be undone.
    [[nodiscard]] bool is_walk(WaypointId id) const { return arrivals_[id].is_walk; }
    [[nodiscard]] Route route_to(WaypointId id) const;

private:
    struct Arrival {
        float cost = 1e30F;
        WaypointId from = no_waypoint;
        Link link;  // leads elsewhere if it ends on a teleporter
        const Thing* pad = nullptr;
        bool is_final = false, is_walk = false;
    };

    Nerve nerve_;
    std::vector<Arrival> arrivals_;
    std::vector<WaypointId> reached_;
};

}  // namespace fixie::bot
