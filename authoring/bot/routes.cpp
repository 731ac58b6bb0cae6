// Dijkstra's search. A stunt is rehearsed only when it turns out to be the cheapest way to somewhere new.
#include "authoring/bot/routes.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

namespace fixie::bot {
namespace {

constexpr float teleport_cost = 8;  // for each place that it may lead to

struct Offer {
    float cost;
    WaypointId to, from;
    int32_t link;

    /// The cheapest is the greatest, and no two are equal, so that every library's queue gives the same order.
    bool operator<(const Offer& other) const {
        return std::tie(cost, to, from, link) > std::tie(other.cost, other.to, other.from, other.link);
    }
};

/// A teleporter works on those who come into its reach, and not on those who leave it.
const Thing* pad_entered(const Links& links, WaypointId from, const Link& link) {
    return links.pad_at(from) == nullptr ? links.pad_at(link.to) : nullptr;
}

}  // namespace

Routes::Routes(Links& links, WaypointId origin, Nerve nerve, WaypointId goal)
    : nerve_{nerve}, arrivals_(links.waypoints().count()) {
    std::priority_queue<Offer> offers;
    const auto offer = [&](const Offer& way, bool is_certain) {
        if (way.to == no_waypoint || way.cost >= arrivals_[way.to].cost) return;
        if (is_certain) arrivals_[way.to].cost = way.cost;
        offers.push(way);
    };
    const auto arrive = [&](WaypointId here, const Arrival& arrival) {
        arrivals_[here] = arrival;
        reached_.push_back(here);
        for (int32_t index = -1; const Link& link : links.from(here)) {
            ++index;
            if (link.kind == Link::Kind::impossible || (link.is_daring && nerve == Nerve::modest)) continue;
            const bool is_certain = link.kind != Link::Kind::untried;
            const Thing* pad = pad_entered(links, here, link);
            if (pad == nullptr) {
                offer({arrival.cost + link.cost, link.to, here, index}, is_certain);
                continue;
            }
            const std::vector<const Thing*> partners = links.ground().partners_of(*pad);
            const float cost = arrival.cost + link.cost + teleport_cost * static_cast<float>(partners.size());
            for (const Thing* other : partners) offer({cost, links.waypoints().under(*other), here, index}, is_certain);
        }
    };
    arrive(origin, {.cost = 0, .link = {.to = origin}, .is_final = true, .is_walk = true});
    while (!offers.empty() && reached_.back() != goal) {
        const Offer way = offers.top();
        offers.pop();
        Link& link = links.from(way.from)[way.link];
        if (reaches(way.to) || !links.is_possible(way.from, link)) continue;
        const Thing* pad = pad_entered(links, way.from, link);
        const bool is_plain = is_walk(way.from) && link.kind == Link::Kind::walk && pad == nullptr;
        arrive(way.to, {way.cost, way.from, link, pad, true, is_plain});
    }
}

Route Routes::route_to(WaypointId id) const {
    Route route;
    for (; id != no_waypoint; id = arrivals_[id].from) {
        if (arrivals_[id].pad != nullptr) route = {.pad = arrivals_[id].pad};
        route.links.push_back(arrivals_[id].link);
    }
    std::ranges::reverse(route.links);
    return route;
}

}  // namespace fixie::bot
