// Penguins: they waddle, rest, turn at edges, and run from ships and bombs.
#include <optional>

#include "games/penguins/rules/turn.hpp"

namespace fixie::penguins {
namespace {

using Doing = Penguin::Doing;

constexpr Fixed walking_speed = milli(12);
constexpr Fixed fleeing_speed = milli(36);
constexpr Fixed falling_speed = milli(45);  // they flap
constexpr Fixed alarm_distance = Fixed::whole(5);
constexpr Fixed look_ahead = milli(250);

bool hurts_at(const TileMap& map, Vec2 point) {
    return (map.tile(point.x.floor(), point.y.floor()).flags & Tile::hurts) != 0;
}

/// Where feet would stand, `stride` to one side. Nowhere at a wall, at a drop, or on a tile that hurts.
std::optional<Vec2> foothold(const TileMap& map, Vec2 feet, Fixed stride) {
    constexpr Fixed fine = Fixed::ratio(1, 32);
    const Fixed reach = abs(stride) + fine * 2;  // a little more than a slope rises
    Vec2 place{feet.x + stride, feet.y - reach};
    if (is_solid(map, place)) return {};
    for (; place.y <= feet.y + reach; place.y += fine) {
        const Vec2 below{place.x, place.y + fine};
        if (is_solid(map, below)) return hurts_at(map, below) ? std::nullopt : std::optional{place};
    }
    return {};
}

std::optional<Vec2> nearest_danger(const State& state, Vec2 place) {
    std::optional<Vec2> danger;
    Fixed nearest = alarm_distance;
    const auto consider = [&](Vec2 centre) {
        if (!are_within(centre, place, nearest)) return;
        nearest = rough_length(centre - place);
        danger = centre;
    };
    for (const Ship& ship : state.ships) consider(ship.body.centre);
    for (const Shot& shot : state.shots) {
        if (shot.kind == ShotKind::bomb) consider(shot.body.centre);
    }
    return danger;
}

void think(const Turn& turn, Penguin& penguin) {
    Random& random = turn.state.random;
    if (const auto danger = nearest_danger(turn.state, penguin.feet)) {
        if (penguin.doing != Doing::fleeing) turn.sound("penguins/squawk", penguin.feet);
        penguin = {penguin.feet, Doing::fleeing, danger->x > penguin.feet.x, 40};
        return;
    }
    if (random.one_in(5)) penguin.doing = random.one_in(3) ? Doing::resting : Doing::walking;
    if (penguin.doing == Doing::fleeing) penguin.doing = Doing::walking;
    if (penguin.doing == Doing::resting && random.one_in(6)) penguin.faces_left = !penguin.faces_left;
    penguin.ticks_left = static_cast<uint8_t>(random.between(15, 30));
}

void walk(const Turn& turn, Penguin& penguin) {
    if (penguin.ticks_left-- == 0) think(turn, penguin);
    if (penguin.doing == Doing::resting) return;
    const int32_t way = penguin.faces_left ? -1 : 1;
    const Fixed speed = penguin.doing == Doing::fleeing ? fleeing_speed : walking_speed;
    const auto next = foothold(turn.map, penguin.feet, speed * way);
    if (next && foothold(turn.map, penguin.feet, look_ahead * way)) {
        penguin.feet = *next;
    } else if (foothold(turn.map, penguin.feet, look_ahead * -way)) {
        penguin.faces_left = !penguin.faces_left;
    }
}

void fall(const Turn& turn, Penguin& penguin) {
    const Vec2 below{penguin.feet.x, penguin.feet.y + falling_speed};
    if (!is_solid(turn.map, below)) {
        penguin.feet = below;
    } else if (hurts_at(turn.map, below)) {
        turn.lose(penguin);
    } else {
        penguin.doing = Doing::walking;
    }
}

}  // namespace

void Turn::lose(Penguin& penguin) const {
    if (state.outcome == Outcome::won) return;
    penguin.doing = Doing::gone;
    show(Effect::Kind::warp, penguin.middle());
    sounds.add({"penguins/taken"});
}

void move_penguins(const Turn& turn) {
    for (Penguin& penguin : turn.state.penguins) {
        if (penguin.doing == Doing::falling) {
            fall(turn, penguin);
        } else if (penguin.is_free()) {
            walk(turn, penguin);
        }
    }
}

}  // namespace fixie::penguins
