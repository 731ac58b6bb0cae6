// What all ships have in common: senses, steering round terrain, and the deeds that a mind can ask for.
#include "games/penguins/rules/minds.hpp"
#include "games/penguins/rules/turn.hpp"

namespace fixie::penguins {
namespace {

constexpr Fixed sight = Fixed::whole(10);
constexpr Fixed feeler_length = milli(1250);
constexpr Fixed feeler_radius = milli(380);  // less than a ship's, which may be touching a wall
constexpr int32_t thinking_period = 4;       // ticks; ships take turns
constexpr Fixed lifting_speed = milli(20);

/// Null if none is free.
Penguin* nearest_free_penguin(State& state, Vec2 place) {
    Penguin* nearest = nullptr;
    for (Penguin& penguin : state.penguins) {
        if (!penguin.is_free()) continue;
        if (nearest == nullptr || are_within(penguin.feet, place, rough_length(nearest->feet - place)))
            nearest = &penguin;
    }
    return nearest;
}

Senses sense(const Turn& turn, const Ship& ship, int32_t index) {
    const Vec2 centre = ship.body.centre;
    const auto sighting = [&](Vec2 place) {
        return Sighting{place - centre, are_within(place, centre, sight) && is_clear_between(turn.map, centre, place)};
    };
    const Sighting sphere = sighting(turn.state.sphere.body.centre);
    const Penguin* penguin = nearest_free_penguin(turn.state, centre);
    return {.sphere = sphere,
            .penguin = penguin != nullptr ? sighting(penguin->middle()) : sphere,
            .is_carrying = ship.passenger != Ship::nobody,
            .has_stock = ship.stock > 0,
            .whim = Angle::wrap(turn.state.clock * (index % 2 == 0 ? 90 : -110) + index * 25000)};
}

bool is_open(const TileMap& map, const Ship& ship, Angle heading, Fixed distance = feeler_length) {
    return fits_along(map, ship.body.centre, ship.body.centre + direction_of(heading) * distance, feeler_radius);
}

/// The first open heading, turning from `from` in twelfths of a turn.
Angle first_open(const TileMap& map, const Ship& ship, Angle from, int32_t way) {
    for (int32_t tries = 0; tries < 12 && !is_open(map, ship, from); ++tries) from = from + degrees(30 * way);
    return from;
}

/// Straight at the goal if it can. If not, it follows the terrain, keeping it on one side, until the way is clear.
void steer(const Turn& turn, Ship& ship, Vec2 goal) {
    const Angle direct = angle_of(goal);
    const Fixed wanted = std::min(rough_length(goal), ship.detour == 0 ? feeler_length : Fixed::whole(6));
    if (is_open(turn.map, ship, direct, wanted)) {
        ship.detour = 0;
        ship.heading = direct;
    } else if (ship.detour == 0) {
        const Angle one_way = first_open(turn.map, ship, direct, 1);
        const Angle other_way = first_open(turn.map, ship, direct, -1);
        ship.detour = (one_way - direct).raw < (direct - other_way).raw ? 1 : -1;
        // Ground is better passed over than under, whichever is the smaller turn.
        if ((sin(one_way).raw < 0) != (sin(other_way).raw < 0)) ship.detour = sin(one_way).raw < 0 ? 1 : -1;
        ship.heading = ship.detour > 0 ? one_way : other_way;
    } else {
        ship.heading = first_open(turn.map, ship, ship.heading - degrees(15 * ship.detour), ship.detour);
        if (turn.state.random.one_in(400)) ship.detour = 0;  // in case it is circling an island
    }
}

/// A mind may ask for a place under the ground, which no detour would reach.
Vec2 short_of_terrain(const TileMap& map, Vec2 from, Vec2 goal) {
    for (int32_t tries = 0; tries < 6 && !fits(map, from + goal, feeler_radius); ++tries) goal -= goal / 3;
    return goal;
}

void act(const Turn& turn, Ship& ship, Deed deed, const Senses& senses) {
    const Vec2 centre = ship.body.centre;
    Penguin* const penguin = nearest_free_penguin(turn.state, centre);
    if (deed == Deed::fire) {
        turn.shoot(ShotKind::bolt, centre, direction_along(senses.sphere.offset));
        turn.sound("penguins/bolt", centre);
    } else if (deed == Deed::bomb) {
        turn.shoot(ShotKind::bomb, centre + Vec2{{}, milli(400)}, {{}, {Unit::one}});
        turn.sound("penguins/bomb", centre);
    } else if (deed == Deed::beam && penguin != nullptr) {
        penguin->doing = Penguin::Doing::carried;
        ship.passenger = static_cast<int8_t>(penguin - turn.state.penguins.begin());
        turn.sounds.add({"penguins/beam"});
    } else if (deed == Deed::launch && !turn.state.ships.full()) {
        --ship.stock;
        turn.add_ship(Thing::hunter, centre);
    } else {
        return;
    }
    ship.reload_ticks = rules_of_ship(ship.kind).reload_ticks;
}

/// Keeps ships from piling up on one spot.
Vec2 shove_on(const State& state, const Ship& ship) {
    Vec2 shove;
    for (const Ship& other : state.ships) {
        if (&other == &ship || !are_within(ship.body.centre, other.body.centre, milli(1300))) continue;
        shove += (ship.body.centre - other.body.centre) / 40;
    }
    return shove;
}

void think(const Turn& turn, Ship& ship, int32_t index) {
    const Senses senses = sense(turn, ship, index);
    const Action action = decide(ship.kind, senses);
    if (ship.reload_ticks == 0 && turn.state.outcome == Outcome::playing) act(turn, ship, action.deed, senses);
    const Vec2 goal = short_of_terrain(turn.map, ship.body.centre, action.goal);
    steer(turn, ship, goal);

    Fixed speed = std::min(rules_of_ship(ship.kind).speed, rough_length(goal) / 10);
    if (senses.is_carrying) speed = ship.carried_ticks < 2 * ticks_per_second ? Fixed{} : speed / 2;
    const Vec2 wanted = direction_of(ship.heading) * speed + shove_on(turn.state, ship);
    ship.body.velocity += (wanted - ship.body.velocity) / 3;
}

void carry(const Turn& turn, Ship& ship) {
    Penguin& penguin = turn.state.penguins[ship.passenger];
    const Vec2 hold = ship.body.centre + Vec2{{}, milli(1250)};
    const Vec2 next = penguin.feet + ship.body.velocity + direction_along(hold - penguin.feet) * lifting_speed;
    // It is never dragged into terrain, where it would be stuck if it were dropped.
    penguin.feet = is_solid(turn.map, next) ? ship.body.centre : next;
    if (++ship.carried_ticks < abduction_ticks) return;
    turn.lose(penguin);
    ship.passenger = Ship::nobody;
    ship.carried_ticks = 0;
    ship.reload_ticks = rules_of_ship(ship.kind).reload_ticks;
}

void wreck(const Turn& turn, const Ship& ship) {
    if (ship.passenger != Ship::nobody) turn.state.penguins[ship.passenger].doing = Penguin::Doing::falling;
    turn.state.score += rules_of_ship(ship.kind).score;
    turn.sound("penguins/wreck", ship.body.centre);
    turn.show(Effect::Kind::explosion, ship.body.centre);
    if (ship.kind != Thing::carrier) return;
    for (const int32_t side : {-1, 1})
        turn.show(Effect::Kind::explosion, ship.body.centre + Vec2{Fixed::whole(side), {}});
}

}  // namespace

void Turn::add_ship(Thing kind, Vec2 place) const {
    const ShipRules& rules = rules_of_ship(kind);
    state.ships.add({.body = {place, {}},
                     .kind = kind,
                     .health = rules.health,
                     .reload_ticks = rules.reload_ticks,
                     .stock = rules.stock});
    show(Effect::Kind::warp, place);
    sound("penguins/arrive", place);
}

void Turn::hurt_ship(Ship& ship, int32_t damage) const {
    ship.health = static_cast<int8_t>(std::max<int32_t>(ship.health - damage, 0));
    ship.flash_ticks = 5;
    sound("penguins/hit", ship.body.centre);
}

void move_ships(const Turn& turn) {
    auto& ships = turn.state.ships;
    for (int32_t index = ships.size() - 1; index >= 0; --index) {
        Ship& ship = ships[index];
        if (ship.health <= 0) {
            wreck(turn, ship);
            ships.remove(index);
            continue;
        }
        if (ship.reload_ticks > 0) --ship.reload_ticks;
        if (ship.flash_ticks > 0) --ship.flash_ticks;
        if ((turn.state.clock + index) % thinking_period == 0) think(turn, ship, index);
        sweep(turn.map, ship.body, ship_rebound);
        if (ship.passenger != Ship::nobody) carry(turn, ship);
    }
}

}  // namespace fixie::penguins
