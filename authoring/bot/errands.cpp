#include "authoring/bot/errands.hpp"

#include <algorithm>

#include "authoring/bot/gunnery.hpp"
#include "authoring/bot/needs.hpp"
#include "engine/world/trace.hpp"

namespace fixie::bot {
namespace {

// In squares of easy walking.
constexpr double cost_of_stretching = 4;  // for each square between the waypoint and the thing
constexpr double cost_of_jumping = 12;
constexpr double cost_of_shooting_lever = 200;
constexpr double cost_of_danger = 30;

/// Those that move something, bring in a way on, or lead to a signal that does.
std::bitset<256> find_useful_signals(Level level) {
    std::bitset<256> useful;
    for (const Mover& mover : level.movers()) useful.set(mover.waits_for);
    for (std::bitset<256> before; before != useful.set(0);) {
        before = useful;
        for (const Thing& thing : level.things()) {
            const ThingKind kind = kind_of(thing);
            const bool is_card = check::Progress{}.after(thing).cards != 0;
            const bool is_way_on = is_card || kind >= ThingKind::teleporter || kind == ThingKind::crate;
            if (is_way_on || (thing.sends != 0 && useful[thing.sends])) useful.set(thing.waits_for);
        }
    }
    return useful.reset(0);
}

void add(std::vector<Errand>& errands, const std::optional<Errand>& errand) {
    if (errand) errands.push_back(*errand);
}

std::vector<Errand> cheapest_first(const std::vector<Errand>& errands) {
    return ranked(errands, [](const Errand& errand) { return errand.cost; });
}

}  // namespace

Errands::Errands(Links& links) : links_{&links}, useful_signals_{find_useful_signals(ground().level())} {
    for (const Thing& thing : ground().level().things()) {
        if (is_monster(kind_of(thing))) monsters_.push_back(&thing);
    }
}

bool Errands::opens_the_way(Signal signal) const { return useful_signals_[signal] && !state().signals[signal]; }

bool Errands::is_needed(const Thing& thing) const {
    return opens_the_way(thing.sends) || ground().progress().after(thing).cards != ground().progress().cards;
}

bool Errands::is_done(const Errand& errand) const {
    if (errand.kind == Errand::Kind::hunt) return !state().monsters[errand.monster].is_alive();
    if (errand.kind == Errand::Kind::enter)
        return state().signals[ground().at_best().type(links_->waypoints()[errand.place].cell).sends];
    return state().triggered[index_of(ground().level(), *errand.thing)];
}

std::optional<double> Errands::cost_of_touching(const Thing& thing, const Waypoint& from) const {
    const World world = ground().at_best();
    Position foot = position_of(world, thing);
    Position feet = from.in(world);
    // Either of the two may be on a lift.
    foot.z = static_cast<Height>(std::clamp<int32_t>(feet.z, foot.z, ground().top_floor(thing.cell)));
    feet.z =
        static_cast<Height>(std::clamp<int32_t>(foot.z, feet.z, ground().top_floor(from.cell) + from.above_floor()));
    const double apart = distance(feet.point, foot.point);
    const bool is_risky = ground().crushes(from.cell) || world.type(from.cell).damage != 0;
    const double cost = apart * cost_of_stretching + (is_risky ? cost_of_danger : 0);
    const auto sees_it = [&](int32_t rise) {
        return can_see(world, feet.raised(shooter::eye_height + rise), foot.raised(shooter::prop_height / 2));
    };
    if (kind_of(thing) == ThingKind::lever || kind_of(thing) == ThingKind::terminal) {
        const bool is_at_hand = apart < 1.8 && std::abs(foot.z - feet.z) <= shooter::prop_height && sees_it(0);
        return is_at_hand ? std::optional{cost} : std::nullopt;
    }
    Position leaning = feet;
    leaning.point += at_most(foot.point - feet.point, player_body.radius);
    for (const int32_t rise : {0, shooter::jump_height}) {
        if (!shooter::is_in_reach(leaning.raised(rise), foot)) continue;
        if (sees_it(rise)) return cost + (rise > 0 ? cost_of_jumping : 0);
        if (ground().level().is_grid()) return cost + cost_of_jumping;
    }
    return {};
}

std::optional<Errand> Errands::touch(const Routes& routes, const Thing& thing) const {
    std::optional<Errand> best;
    for (const WaypointId id : links_->waypoints().within(2.1, thing.point.position())) {
        if (!routes.reaches(id) || failures_.contains({&thing, id})) continue;
        const std::optional<double> last_step = cost_of_touching(thing, links_->waypoints()[id]);
        if (!last_step || (best && best->cost <= routes.cost(id) + *last_step)) continue;
        best = {.thing = &thing, .place = id, .cost = routes.cost(id) + *last_step};
    }
    return best;
}

/// From the first place that has a line of fire and is near enough.
std::optional<Errand> Errands::attack(const Routes& routes, Errand errand, const Position& mark) const {
    const double farthest = farthest_attack(player_of(state()).kit);
    for (const double range : {std::min(farthest, 6.0), farthest}) {
        for (const WaypointId id : routes.reached()) {
            const Waypoint& place = links_->waypoints()[id];
            if (distance(place.point, mark.point) > range || failures_.contains({errand.thing, id})) continue;
            if (ground().crushes(place.cell) || ground().at_best().type(place.cell).damage != 0) continue;
            if (!has_line_of_fire(ground(), place.in(ground().at_present()), mark)) continue;
            errand.place = id;
            errand.cost += routes.cost(id);
            return errand;
        }
    }
    return {};
}

std::vector<Errand> Errands::ways_out(const Routes& routes) const {
    std::vector<Errand> errands;
    for (const Thing& thing : ground().level().things()) {
        if (kind_of(thing) == ThingKind::exit && ground().is_present(thing)) add(errands, touch(routes, thing));
    }
    return cheapest_first(errands);
}

std::vector<Errand> Errands::ways_on(const Routes& routes) const {
    std::vector<Errand> errands;
    for (const Thing& thing : ground().level().things()) {
        if (!ground().is_present(thing) || !is_needed(thing)) continue;
        const Position middle = position_of(ground().at_present(), thing).raised(shooter::prop_height / 2);
        const ThingKind kind = kind_of(thing);
        if (kind != ThingKind::barrel) add(errands, touch(routes, thing));
        if (kind != ThingKind::barrel && kind != ThingKind::lever) continue;
        const double reluctance = kind == ThingKind::lever ? cost_of_shooting_lever : 0;
        add(errands, attack(routes, {.kind = Errand::Kind::shoot, .thing = &thing, .cost = reluctance}, middle));
    }
    for (int32_t index = 0; index < state().monsters.size(); ++index) {
        if (!state().monsters[index].is_alive() || !opens_the_way(monsters_[index]->sends)) continue;
        const Errand hunt{.kind = Errand::Kind::hunt, .thing = monsters_[index], .monster = index};
        add(errands, attack(routes, hunt, chest_of(state().monsters[index])));
    }
    std::bitset<256> found;
    for (const WaypointId id : routes.reached()) {
        const Signal signal = ground().at_best().type(links_->waypoints()[id].cell).sends;
        if (!opens_the_way(signal) || found[signal] || failures_.contains({nullptr, id})) continue;
        found.set(signal);
        errands.push_back({.kind = Errand::Kind::enter, .place = id, .cost = routes.cost(id)});
    }
    return cheapest_first(errands);
}

/// Their costs are less what they are worth, and so below zero.
std::vector<Errand> Errands::supplies(const Routes& routes) const {
    std::vector<Errand> errands;
    for (const Thing& thing : ground().level().things()) {
        if (!is_pickup(kind_of(thing)) || !ground().is_present(thing)) continue;
        const double worth = worth_of(state(), thing);
        // A newcomer would not know the secrets, so they are left for emergencies.
        const bool is_secret = ground().at_best().type(thing.cell).secret != 0;
        if (worth <= 0 || (is_secret && worth < urgent_worth)) continue;
        std::optional<Errand> errand = touch(routes, thing);
        if (!errand || errand->cost >= worth) continue;
        errand->cost -= worth;
        errand->is_urgent = worth >= urgent_worth;
        errands.push_back(*errand);
    }
    return cheapest_first(errands);
}

std::optional<Errand> Errands::first_with_way_back(const Routes& routes, const std::vector<Errand>& errands) {
    for (const Errand& errand : errands) {
        const WaypointId home = routes.origin();
        if (routes.is_walk(errand.place) || Routes{*links_, errand.place, routes.nerve(), home}.reaches(home))
            return errand;
    }
    return {};
}

std::optional<Errand> Errands::choose(const Routes& routes) {
    if (routes.nerve() == Nerve::modest) {
        if (const std::optional<Errand> supply = first_with_way_back(routes, supplies(routes))) return supply;
    }
    if (const std::vector<Errand> exits = ways_out(routes); !exits.empty()) return exits.front();
    const std::vector<Errand> errands = ways_on(routes);
    if (errands.size() > 1) {
        if (const std::optional<Errand> safe = first_with_way_back(routes, errands)) return safe;
    }
    if (errands.empty()) return {};
    return errands.front();
}

}  // namespace fixie::bot
