// The player's sphere: flying, rolling, firing, and what it runs into.
#include "games/penguins/rules/turn.hpp"

namespace fixie::penguins {
namespace {

constexpr Fixed aim_help_range = Fixed::whole(12);
constexpr Fixed loud_knock = milli(70);
constexpr Fixed recoil_speed = milli(150);  // off a ship, or off terrain that hurts
constexpr int32_t shielded_ram_damage = 4;

/// No longer than 1.
Direction push_of(const PlayerInput& input, Vec2 centre) {
    if (input.holds(Button::jump)) return direction_along(pointer_of(input) - centre);
    const Vec2 stick{{input.right * 516}, {input.forward * -516}};
    if (length(stick).raw >= Fixed::one) return direction_along(stick);
    return {{static_cast<int16_t>(stick.x.raw / 4)}, {static_cast<int16_t>(stick.y.raw / 4)}};
}

/// At the nearest ship in sight, or else the way the sphere is pushed.
Direction helped_aim(const Turn& turn) {
    const Sphere& sphere = turn.state.sphere;
    const Vec2 centre = sphere.body.centre;
    Direction aim = sphere.push == Direction{} ? sphere.aim : direction_along(sphere.push * Fixed::whole(1));
    Fixed nearest = aim_help_range;
    for (const Ship& ship : turn.state.ships) {
        const Fixed distance = rough_length(ship.body.centre - centre);
        if (distance >= nearest || !is_clear_between(turn.map, centre, ship.body.centre)) continue;
        nearest = distance;
        aim = direction_along(lead(centre, ship.body) - centre);
    }
    return aim;
}

void fire(const Turn& turn) {
    Sphere& sphere = turn.state.sphere;
    sphere.reload_ticks = sphere_rules.fire_ticks;
    const Vec2 muzzle = sphere.body.centre + sphere.aim * milli(300);
    turn.shoot(ShotKind::pellet, muzzle, sphere.aim);
    turn.sounds.add({"penguins/fire"});
    if (sphere.spread_ticks == 0) return;
    const Angle aim = angle_of(sphere.aim * Fixed::whole(1));
    for (const Angle side : {degrees(-8), degrees(8)}) turn.shoot(ShotKind::pellet, muzzle, direction_of(aim + side));
}

void fly(const Turn& turn) {
    Sphere& sphere = turn.state.sphere;
    Vec2& velocity = sphere.body.velocity;
    velocity += gravity_in(turn.map) + sphere.push * sphere_rules.thrust - velocity * sphere_rules.drag;
    const Touch touch = sweep(turn.map, sphere.body, sphere_rules.rebound);
    if (touch.happened) {
        // Without slipping, it turns by its speed along the surface over its circumference.
        constexpr Fixed circumference = sphere_rules.rebound.radius * Fixed::ratio(710, 113);
        sphere.spin = static_cast<int16_t>((dot(velocity, touch.normal.left()) / circumference).raw);
    } else {
        sphere.spin = static_cast<int16_t>(sphere.spin * 63 / 64);
    }
    sphere.roll = sphere.roll + Angle::wrap(sphere.spin);
    if (touch.impact > loud_knock) turn.sounds.add({"penguins/bump"});
    if (!touch.hurts) return;
    turn.hurt_sphere(sphere_rules.terrain_damage);
    velocity = velocity / 2 + touch.normal * recoil_speed;
}

void ram_ships(const Turn& turn) {
    Sphere& sphere = turn.state.sphere;
    for (Ship& ship : turn.state.ships) {
        const Fixed reach = rules_of_ship(ship.kind).size + sphere_rules.rebound.radius / 2;
        if (!are_within(sphere.body.centre, ship.body.centre, reach)) continue;
        sphere.body.velocity = direction_along(sphere.body.centre - ship.body.centre) * recoil_speed;
        if (ship.flash_ticks == 0) turn.hurt_ship(ship, sphere.shield_ticks > 0 ? shielded_ram_damage : 1);
        turn.hurt_sphere(sphere_rules.ram_damage);
    }
}

void take(const Turn& turn, const PowerUpRules& rules, Vec2 place) {
    Sphere& sphere = turn.state.sphere;
    if (rules.health < 0) {
        turn.hurt_sphere(-rules.health);
    } else {
        sphere.health = std::min(static_cast<int16_t>(sphere.health + rules.health), sphere_rules.health);
    }
    sphere.shield_ticks = std::max(sphere.shield_ticks, rules.shield_ticks);
    sphere.spread_ticks = std::max(sphere.spread_ticks, rules.spread_ticks);
    if (rules.fling.raw > 0) sphere.body.velocity = direction_along(sphere.body.centre - place) * rules.fling;
    turn.show(rules.fling.raw > 0 ? Effect::Kind::explosion : Effect::Kind::spark, place);
    turn.sounds.add({rules.sound});
}

void touch_power_ups(const Turn& turn) {
    int32_t index = -1;
    for (const Placement placement : turn.map.placements()) {
        if (turn.state.used[++index] || !is_power_up(kind_of(placement))) continue;
        if (!are_within(turn.state.sphere.body.centre, centre_of(placement), milli(800))) continue;
        turn.state.used.set(index);
        take(turn, rules_of_power_up(kind_of(placement)), centre_of(placement));
    }
}

}  // namespace

void move_sphere(const Turn& turn, const PlayerInput& input) {
    Sphere& sphere = turn.state.sphere;
    if (sphere.reload_ticks > 0) --sphere.reload_ticks;
    if (sphere.mercy_ticks > 0) --sphere.mercy_ticks;
    if (sphere.shield_ticks > 0) --sphere.shield_ticks;
    if (sphere.spread_ticks > 0) --sphere.spread_ticks;

    sphere.push = push_of(input, sphere.body.centre);
    if (sphere.push != Direction{} && turn.state.clock % 8 == 0) turn.sounds.add({"penguins/thrust", 110});
    fly(turn);
    ram_ships(turn);
    touch_power_ups(turn);

    sphere.aim = input.wants_aim_help ? helped_aim(turn) : direction_along(pointer_of(input) - sphere.body.centre);
    if (input.holds(Button::fire) && sphere.reload_ticks == 0) fire(turn);
}

}  // namespace fixie::penguins
