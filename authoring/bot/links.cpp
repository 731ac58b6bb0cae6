// A walk is proved by moving a body along it. A stunt is first judged by the heights under its line, which is quick
// and hopeful, and is rehearsed only once a route wants it.
#include "authoring/bot/links.hpp"

#include <algorithm>

#include "authoring/levels/check/leap.hpp"
#include "engine/world/trace.hpp"

namespace fixie::bot {
namespace {

// In squares.
constexpr double longest_walk = 1.9;
constexpr double longest_stunt = 6.5;
constexpr double longest_run_up = 1.25;  // before the first gap or ledge, and after the last

constexpr double safety_margin = 0.7;  // a jump with less than this to spare is daring

// In squares of easy walking.
constexpr double tightness_cost = 0.6;
constexpr double stunt_cost = 3;
constexpr double machine_cost = 3;
constexpr double crusher_cost = 4;
constexpr double barrel_cost = 25;
constexpr double distrust_cost = 60;

/// The highest floor that can be landed on, so far from a waypoint, counted from the waypoint's own.
int32_t highest_landing(double away) {
    constexpr double free_distance = 1.6;  // at both ends together: to the brink, over it, and in from the far side
    return shooter::highest_ledge - check::fall_after(away - free_distance - check::rising_distance);
}

/// With any lifts at their most helpful.
int32_t rise_between(const Ground& ground, const Waypoint& from, const Waypoint& to) {
    return ground.roomiest(to.cell).floor + to.above_floor() - ground.top_floor(from.cell) - from.above_floor();
}

/// The offset that brings the cell's floor nearest to `floor`, or lifts its ceiling clear.
Height offset_for(const CellType& type, const Mover& machine, int32_t floor) {
    int32_t offset = type.motion == Motion::ceiling_up ? int32_t{machine.travel} : 0;
    if (type.motion == Motion::floor_up) offset = floor - type.floor;
    if (type.motion == Motion::floor_down) offset = type.floor - floor;
    return static_cast<Height>(std::clamp<int32_t>(offset, 0, machine.travel));
}

/// What lies under the straight line of a stunt.
struct Crossing {
    double first_break = longest_stunt;  // squares from the start to the first ledge, gap, hazard or machine
    double last_break = 0;
    const Mover* machine = nullptr;

    void note_break(double at) {
        first_break = std::min(first_break, at);
        last_break = std::max(last_break, at);
    }
    void note_machine(const Mover* other) {
        if (other != nullptr && (machine == nullptr || other->ticks > machine->ticks)) machine = other;
    }
};

std::optional<Crossing> find_crossing(const Ground& ground, const Waypoint& from, const Waypoint& to) {
    const World world = ground.at_best();
    const int32_t start_z = ground.top_floor(from.cell) + from.above_floor();
    const double length = distance(from.point, to.point);
    if (rise_between(ground, from, to) > highest_landing(length)) return {};
    Crossing crossing{.machine = ground.machine_at(from.cell)};
    if (from.prop != nullptr || crossing.machine != nullptr) crossing.note_break(0);
    if (to.prop != nullptr) crossing.note_break(length);
    Walk walk{world, {from.point, from.cell}, to.point};
    for (; walk.finds_edge(); walk.cross()) {
        if (walk.beyond() == no_cell) return {};
        const CellType& here = world.type(walk.cell());
        const CellType& next = world.type(walk.beyond());
        if (&here == &next) continue;
        const Edge edge = walk.edge();
        const Direction inwards = edge.along.left();
        const double at = length *
                          fraction(dot(from.point - edge.start, inwards), dot(from.point - to.point, inwards)).raw /
                          Unit::one;
        const Gap gap = ground.roomiest(walk.beyond());
        if (gap.ceiling - gap.floor < player_body.height || gap.floor > start_z + highest_landing(at)) return {};
        const Mover* machine = ground.machine_at(walk.beyond());
        const bool is_ledge = std::abs(gap.floor - world.gap(here).floor) > player_body.step;
        if (is_ledge || next.damage != here.damage || machine != ground.machine_at(walk.cell()))
            crossing.note_break(at);
        crossing.note_machine(machine);
        if (at > longest_run_up && crossing.first_break > longest_run_up) return {};
    }
    if (walk.cell() != to.cell) return {};
    return crossing;
}

}  // namespace

Links::Links(Ground& ground)
    : ground_{&ground}, waypoints_{ground}, links_(waypoints_.count()), rehearsal_{ground.level()}, finder_{ground} {
    find_pads();
}

bool Links::update() {
    const Ground::Changes changes = ground_->update();
    if (changes.things.empty() && changes.movers.empty()) return false;
    find_pads();
    for (const Thing* thing : changes.things) forget_near(thing->point.position());
    for (WaypointId id = 0; id < waypoints_.count(); ++id) {
        const CellType& type = ground_->at_best().type(waypoints_[id].cell);
        if (type.motion != Motion::none && std::ranges::count(changes.movers, int32_t{type.mover}) > 0)
            forget_near(waypoints_[id].point);
    }
    return true;
}

void Links::find_pads() {
    pads_.clear();
    for (WaypointId id = 0; id < waypoints_.count(); ++id)
        pads_.push_back(ground_->pad_at(waypoints_[id].in(ground_->at_best())));
}

void Links::forget_near(Vec2 point) {
    for (const WaypointId id : waypoints_.within(longest_stunt, point)) links_[id].reset();
}

std::span<Link> Links::from(WaypointId id) {
    std::optional<std::vector<Link>>& links = links_[id];
    if (!links) links = find_all(id);
    return *links;
}

bool Links::exists(const Waypoint& waypoint) const {
    if (waypoint.prop != nullptr && !ground_->is_present(*waypoint.prop)) return false;
    const Gap gap = ground_->roomiest(waypoint.cell);
    return gap.ceiling - gap.floor - waypoint.above_floor() >= player_body.height;
}

double Links::cost_of_harm(double health) const { return health * (ground_->state().setup.invulnerable ? 1 : 6); }

std::vector<Link> Links::find_all(WaypointId start) const {
    std::vector<Link> links;
    const Vec2 point = waypoints_[start].point;
    bool is_in_the_open = true;
    for (const WaypointId end : waypoints_.within(longest_walk, point)) {
        if (end == start || !exists(waypoints_[end])) continue;
        std::optional<Link> link = find_walk(start, end);
        is_in_the_open = is_in_the_open && link && ground_->at_best().type(waypoints_[end].cell).damage == 0;
        if (!link) link = find_stunt(start, end);
        if (link) links.push_back(*link);
    }
    if (is_in_the_open) return links;
    for (const WaypointId end : waypoints_.within(longest_stunt, point)) {
        if (distance(point, waypoints_[end].point) <= longest_walk || !exists(waypoints_[end])) continue;
        if (const std::optional<Link> link = find_stunt(start, end)) links.push_back(*link);
    }
    return links;
}

std::optional<Link> Links::find_walk(WaypointId start, WaypointId end) const {
    const World world = ground_->at_best();
    const Position from = waypoints_[start].in(world);
    const Waypoint& to = waypoints_[end];
    const auto gets_there = [&](const Stroll& stroll) {
        return stroll.arrives && stroll.end.cell == to.cell && to.is_level_with(world, stroll.end.z) &&
               !stroll.meets_machine && (stroll.pad == nullptr || pads_[start] != nullptr || pads_[end] != nullptr);
    };
    Link link{.to = end};
    Stroll stroll = ground_->stroll(world, from, to.point);
    if (!gets_there(stroll)) {
        std::vector<const Thing*> barrels = ground_->props_near(from.point, to.point, Fixed::ratio(3, 5));
        std::erase_if(barrels, [](const Thing* prop) { return kind_of(*prop) != ThingKind::barrel; });
        if (barrels.empty() || waypoints_[start].prop != nullptr) return {};
        stroll = ground_->stroll(world, from, to.point, Ground::Barrels::burst);
        if (!gets_there(stroll)) return {};
        link.barrel = std::ranges::min(
            barrels, {}, [&](const Thing* barrel) { return distance(barrel->point.position(), to.point); });
    }
    link.cost = static_cast<float>(distance(from.point, to.point) + (stroll.is_tight ? tightness_cost : 0) +
                                   cost_of_harm(stroll.burn) + (link.barrel != nullptr ? barrel_cost : 0));
    return link;
}

std::optional<Link> Links::find_stunt(WaypointId start, WaypointId end) const {
    const Waypoint& from = waypoints_[start];
    const Waypoint& to = waypoints_[end];
    const std::optional<Crossing> crossing = find_crossing(*ground_, from, to);
    const double length = distance(from.point, to.point);
    if (!crossing || crossing->first_break > longest_run_up) return {};
    if (length - crossing->last_break > longest_run_up && length > longest_walk) return {};

    const bool stays_on_machine = crossing->machine != nullptr && crossing->last_break == 0;
    double cost = length;
    // Long leaps cost more than their length, so that a stair or a bridge is preferred.
    if (!stays_on_machine) cost += stunt_cost + length * length / 2 + (crossing->machine != nullptr ? machine_cost : 0);
    if (ground_->crushes(to.cell)) cost += crusher_cost;
    const World world = ground_->at_best();
    const auto burn_at = [&](const Waypoint& waypoint) { return waypoint.prop ? 0 : world.type(waypoint.cell).damage; };
    cost += cost_of_harm((burn_at(from) + burn_at(to)) * (crossing->machine != nullptr ? 1 : 0.25));
    return Link{.to = end,
                .cost = static_cast<float>(cost),
                .kind = Link::Kind::untried,
                .is_daring = rise_between(*ground_, from, to) > highest_landing(length + safety_margin),
                .machine = crossing->machine};
}

/// With the machines stopped, and any lift at the start as near as it comes to `floor`.
std::optional<Stunt> Links::rehearse(const Waypoint& from, const Waypoint& to, int32_t floor) {
    std::vector<Height> offsets = ground_->best_offsets();
    const World world{ground_->level(), offsets.data()};
    for (const auto& [cell, height] : {std::pair<Cell, int32_t>{to.cell, lowest_height}, {from.cell, floor}}) {
        const CellType& type = world.type(cell);
        if (const Mover* machine = ground_->machine_at(cell)) offsets[type.mover] = offset_for(type, *machine, height);
    }
    rehearsal_.begin_still(ground_->state(), from.in(world), offsets);
    return finder_.find(rehearsal_, from, to, {});
}

bool Links::is_possible(WaypointId start, Link& link) {
    if (link.kind != Link::Kind::untried) return link.kind != Link::Kind::impossible;
    const Waypoint& from = waypoints_[start];
    const Waypoint& to = waypoints_[link.to];
    // A lift is left when it is level with the goal or, failing that, at its highest.
    const int32_t level_floor = ground_->roomiest(to.cell).floor + to.above_floor() - from.above_floor();
    const bool can_go_higher =
        ground_->top_floor(from.cell) > std::max(level_floor, ground_->roomiest(from.cell).floor);
    std::optional<Stunt> stunt = rehearse(from, to, level_floor);
    if (!stunt && can_go_higher) stunt = rehearse(from, to, highest_height);
    link.kind = Link::Kind::impossible;
    if (stunt) link.kind = stunt->takeoff() == Takeoff::never ? Link::Kind::stunt : Link::Kind::jump;
    return stunt.has_value();
}

void Links::distrust(WaypointId start, WaypointId end) {
    for (Link& link : from(start)) {
        if (link.to == end) link.cost = link.cost * 2 + static_cast<float>(distrust_cost);
    }
}

WaypointId Links::locate(const Player& player) const {
    const World world = ground_->at_present();
    const Position& feet = player.position;
    const std::vector<WaypointId> near = ranked(waypoints_.within(longest_walk, feet.point), [&](WaypointId id) {
        const bool would_teleport = pads_[id] != nullptr && !player.on_teleporter;
        const bool is_other_cell = waypoints_[id].cell != feet.cell;
        return distance(waypoints_[id].point, feet.point) + (would_teleport ? 2 : 0) + (is_other_cell ? 0.25 : 0);
    });
    for (const WaypointId id : near) {
        const Waypoint& waypoint = waypoints_[id];
        if (!exists(waypoint)) continue;
        const Stroll stroll = ground_->stroll(world, feet, waypoint.point);
        if (stroll.arrives && stroll.end.cell == waypoint.cell && waypoint.is_level_with(world, stroll.end.z))
            return id;
    }
    return no_waypoint;
}

}  // namespace fixie::bot
