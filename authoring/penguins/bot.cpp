#include "authoring/penguins/bot.hpp"

#include <algorithm>

namespace fixie::penguins {
namespace {

constexpr int32_t planning_period = 15;  // ticks
constexpr Fixed fighting_distance = Fixed::whole(5);
constexpr Fixed firing_range = Fixed::whole(10);
constexpr Fixed top_speed = milli(190);

/// Its distance, less for a ship that is a danger to penguins.
Fixed reluctance(const State& state, const Ship& ship) {
    const Fixed distance = rough_length(ship.body.centre - state.sphere.body.centre);
    if (ship.passenger != Ship::nobody) return distance / 8;
    return ship.kind == Thing::bomber || ship.kind == Thing::abductor ? distance / 4 : distance;
}

bool has_shot(const TileMap& map, Vec2 from, Vec2 to, Fixed range) {
    return rough_length(to - from) < range && fits_along(map, from, to, milli(150));
}

/// A medikit when it needs one, and a weapon or shield that is close by.
std::optional<Vec2> errand(const State& state, const TileMap& map) {
    for (int32_t index = 0; const Placement thing : map.placements()) {
        if (state.used[index++] || !is_power_up(kind_of(thing))) continue;
        const PowerUpRules& rules = rules_of_power_up(kind_of(thing));
        const bool is_wanted = rules.health == 0 || (rules.health > 0 && state.sphere.health <= 50);
        const Fixed worth = Fixed::whole(rules.health > 0 ? 16 : 4);
        if (is_wanted && rough_length(centre_of(thing) - state.sphere.body.centre) < worth) return centre_of(thing);
    }
    return {};
}

/// Sideways, out of the path of each shot that is about to hit.
Vec2 dodge(const State& state) {
    Vec2 velocity;
    for (const Shot& shot : state.shots) {
        const Vec2 offset = state.sphere.body.centre - shot.body.centre;
        if (shot.kind == ShotKind::pellet || rough_length(offset) > Fixed::whole(5)) continue;
        const Direction path = direction_along(shot.body.velocity);
        const Fixed aside = dot(offset, path.left());
        if (dot(offset, path).raw > 0 && abs(aside) < milli(900))
            velocity += path.left() * (aside.raw < 0 ? -top_speed : top_speed);
    }
    return velocity;
}

std::optional<Vec2> aim(const State& state, const TileMap& map) {
    const Vec2 centre = state.sphere.body.centre;
    const Ship* best = nullptr;
    for (const Ship& ship : state.ships) {
        if (!has_shot(map, centre, ship.body.centre, firing_range)) continue;
        if (best == nullptr || reluctance(state, ship) < reluctance(state, *best)) best = &ship;
    }
    return best != nullptr ? std::optional{lead(centre, best->body)} : std::nullopt;
}

}  // namespace

void Bot::plan(const State& state, const TileMap& map) {
    const auto search = [&](const std::function<bool(Vec2)>& is_goal) {
        way_ = airspace_->search(state.sphere.body.centre, true, is_goal);
        if (way_.empty()) way_ = airspace_->search(state.sphere.body.centre, false, is_goal);
    };
    way_.clear();
    if (const auto gift = errand(state, map))
        search([&](Vec2 place) { return rough_length(place - *gift) < milli(400); });
    if (!way_.empty() || state.ships.empty()) return;
    const Vec2 target =
        std::ranges::min(state.ships, {}, [&](const Ship& ship) { return reluctance(state, ship); }).body.centre;
    search([&](Vec2 place) {
        return !airspace_->is_risky(place) && rough_length(place - target) > milli(2200) &&
               has_shot(map, place, target, fighting_distance);
    });
    if (way_.empty()) search([&](Vec2 place) { return has_shot(map, place, target, fighting_distance); });
}

/// Towards the farthest of the next few points that it can fly straight to.
Vec2 Bot::wanted_velocity(const State& state, const TileMap& map) {
    const Vec2 centre = state.sphere.body.centre;
    if (way_.empty()) return {};
    way_.erase(way_.begin(),
               std::ranges::min_element(way_, {}, [&](Vec2 place) { return rough_length(place - centre); }));
    size_t farthest = std::min<size_t>(way_.size() - 1, 10);
    while (farthest > 1 && (!fits_along(map, centre, way_[farthest], milli(380)) ||
                            airspace_->is_risky((centre + way_[farthest]) / 2))) {
        --farthest;
    }
    const Vec2 offset = way_[farthest] - centre;
    return direction_along(offset) * std::min(top_speed, rough_length(offset) / 12);
}

Input Bot::decide(const State& state, const TileMap& map) {
    if (!airspace_) airspace_.emplace(map);
    if (state.clock % planning_period == 0) plan(state, map);

    const Circle& body = state.sphere.body;
    Vec2 wanted = wanted_velocity(state, map);
    const Vec2 dodging = wanted + dodge(state);
    if (!airspace_->is_risky(body.centre + dodging * Fixed::whole(6))) wanted = dodging;
    const Vec2 push = (wanted - body.velocity) / 6 + body.velocity * sphere_rules.drag - gravity_in(map);
    const Fixed full = std::max(length(push), sphere_rules.thrust);

    Input input;
    PlayerInput& player = input.players[0];
    player.right = static_cast<int8_t>(push.x.raw * 127 / full.raw);
    player.forward = static_cast<int8_t>(-push.y.raw * 127 / full.raw);
    const auto target = aim(state, map);
    point_at(player, target.value_or(body.centre + body.velocity * Fixed::whole(20)));
    if (target) player.press(Button::fire);
    return input;
}

}  // namespace fixie::penguins
