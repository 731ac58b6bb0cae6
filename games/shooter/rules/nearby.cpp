#include "games/shooter/rules/nearby.hpp"

#include <algorithm>

#include "engine/world/measure.hpp"
#include "games/shooter/rules/enemies.hpp"

namespace fixie::shooter {
namespace {

/// The most that a monster moves between being sorted and being looked for.
constexpr Fixed sorting_lag = from_height(128);

int32_t in_map_units(Fixed coordinate) { return coordinate.raw >> 10; }
static_assert(Fixed::one >> 10 == MapPoint::per_square);

/// Shifts the end of a move to where it clears `other`.
void keep_clear(const Body& body, const Position& from, Vec2& travel, const Figure& other) {
    if (from.z >= other.feet.z + other.height || from.z + body.height <= other.feet.z) return;
    const Fixed room = body.radius + from_height(other.radius);
    Vec2 away = from.point + travel - other.feet.point;
    if (!is_within_box(away, room)) return;
    if (away == Vec2{}) away.x = {1};
    const Fixed distance = rough_length(away);
    if (distance >= room) return;
    const Fixed gentle = rough_length(travel) + Fixed::ratio(1, 16);
    travel += direction_along(away, distance) * std::min(room - distance, gentle);
}

}  // namespace

Area Area::around(Vec2 from, Fixed margin, Vec2 travel) {
    Area area{{from.x - margin, from.y - margin}, {from.x + margin, from.y + margin}};
    (travel.x.raw < 0 ? area.low : area.high).x += travel.x;
    (travel.y.raw < 0 ? area.low : area.high).y += travel.y;
    return area;
}

ThingsIn::ThingsIn(const Play& play, const Area& area)
    : state_{&play.state},
      first_{play.level().things().data()},
      end_{first_ + play.level().things().size()},
      west_{in_map_units(area.low.x)},
      east_{in_map_units(area.high.x)},
      north_{in_map_units(area.high.y)} {
    const int32_t south = in_map_units(area.low.y);
    at_ = std::partition_point(first_, end_, [south](const Thing& thing) { return thing.point.y < south; });
}

const Thing* ThingsIn::next() {
    for (const Thing* thing = at_; thing != end_ && thing->point.y <= north_; ++thing) {
        if (thing->point.x < west_ || thing->point.x > east_) continue;
        if (!state_->present[static_cast<int32_t>(thing - first_)]) continue;
        at_ = thing + 1;
        return thing;
    }
    return nullptr;
}

MonstersIn::MonstersIn(State& state, const Area& area) : state_{&state}, area_{area} {
    area_.high.y += sorting_lag;
    const Fixed south = area.low.y - sorting_lag;
    const Monster* monsters = state.monsters.begin();
    at_ = std::ranges::partition_point(state.south_to_north,
                                       [=](int32_t index) { return monsters[index].position.point.y < south; });
}

Monster* MonstersIn::next() {
    Monster* const monsters = state_->monsters.begin();
    const State::SmallIndex* const end = state_->south_to_north.end();
    for (const State::SmallIndex* at = at_; at != end; ++at) {
        Monster& monster = monsters[*at];
        const Vec2& point = monster.position.point;
        if (point.y > area_.high.y) break;
        if (point.x < area_.low.x || point.x > area_.high.x || !monster.is_present()) continue;
        at_ = at + 1;
        return &monster;
    }
    return nullptr;
}

int32_t sort_monsters(State& state) {
    auto& order = state.south_to_north;
    if (order.size() != state.monsters.size()) {
        order.clear();
        while (order.size() < state.monsters.size()) order.add(static_cast<State::SmallIndex>(order.size()));
    }
    // By insertion, because few change places in one tick.
    const Monster* const monsters = state.monsters.begin();
    const auto y_of = [monsters](int32_t index) { return monsters[index].position.point.y.raw; };
    State::SmallIndex* const first = order.begin();
    State::SmallIndex* const end = order.end();
    int32_t awake = 0;
    int32_t northmost = INT32_MIN;
    for (State::SmallIndex* next = first; next != end; ++next) {
        const State::SmallIndex index = *next;
        const Monster& monster = monsters[index];
        const int32_t y = monster.position.point.y.raw;
        if (monster.activity >= Activity::hunting) ++awake;
        if (y > northmost || (y == northmost && index > next[-1])) {
            northmost = y;
            continue;
        }
        State::SmallIndex* at = next;
        for (; at != first && (y_of(at[-1]) > y || (at[-1] > index && y_of(at[-1]) == y)); --at) *at = at[-1];
        *at = index;
    }
    return awake;
}

Figure figure_of(const Player& player) { return {player.position, to_height(player_body.radius), player_body.height}; }

Figure figure_of(const Monster& monster) {
    const Enemy& enemy = rules_of(monster);
    return {monster.position, enemy.radius, enemy.height};
}

Footing move_among_things(Play& play, Actor self, const Body& body, Position& position, Vec2 travel) {
    MonstersIn crowd{play.state, Area::around(position.point + travel, body.radius + from_height(widest_monster))};
    while (const Monster* other = crowd.next()) {
        if (other->is_alive() && play.actor_of(*other) != self) keep_clear(body, position, travel, figure_of(*other));
    }
    for (const Player& other : play.state.players) {
        if (other.is_alive() && play.actor_of(other) != self) keep_clear(body, position, travel, figure_of(other));
    }

    FixedList<Obstacle, 6> boxes;
    const Fixed margin = body.radius + half_width_of(ThingKind::blocker) + Fixed::ratio(1, 8);
    ThingsIn things{play, Area::around(position.point, margin, travel)};
    while (const Thing* thing = things.next()) {
        if (is_solid(kind_of(*thing))) boxes.add(obstacle_of(play.world, *thing));
    }
    return move_body(play.world, body, position, travel, {boxes.begin(), boxes.end()});
}

}  // namespace fixie::shooter
