// One level of Penguins in play, as a plain value.
#pragma once

#include <cstdint>
#include <type_traits>

#include "engine/data/fixed_list.hpp"
#include "engine/math/random.hpp"
#include "games/penguins/rules/tables.hpp"

namespace fixie::penguins {

struct Sphere {
    Circle body;
    Direction aim{{Unit::one}, {}};
    Direction push;  // of its thrust in the latest tick, or zero
    Angle roll;
    int16_t spin = 0;  // `Angle` units a tick, clockwise on the screen
    int16_t health = 0;
    int16_t shield_ticks = 0, spread_ticks = 0;
    uint8_t reload_ticks = 0, mercy_ticks = 0;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("body", self.body);
        visit("aim", self.aim);
        visit("push", self.push);
        visit("roll", self.roll);
        visit("spin", self.spin);
        visit("health", self.health);
        visit("shield_ticks", self.shield_ticks);
        visit("spread_ticks", self.spread_ticks);
        visit("reload_ticks", self.reload_ticks);
        visit("mercy_ticks", self.mercy_ticks);
    }
};

struct Penguin {
    enum class Doing : uint8_t { walking, resting, fleeing, falling, carried, gone };

    Vec2 feet;
    Doing doing = Doing::falling;
    bool faces_left = false;
    uint8_t ticks_left = 0;  // until it thinks again

    [[nodiscard]] constexpr Vec2 middle() const { return {feet.x, feet.y - milli(400)}; }
    [[nodiscard]] constexpr bool is_free() const { return doing < Doing::carried; }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("feet", self.feet);
        visit("doing", self.doing);
        visit("faces_left", self.faces_left);
        visit("ticks_left", self.ticks_left);
    }
};

struct Ship {
    static constexpr int8_t nobody = -1;

    Circle body;
    Angle heading;
    int16_t carried_ticks = 0;
    Thing kind = Thing::hunter;
    int8_t health = 0;
    int8_t passenger = nobody;  // a penguin's index
    int8_t detour = 0;          // the way it turns round terrain: 1, -1, or 0 while its way is clear
    uint8_t reload_ticks = 0, flash_ticks = 0;
    uint8_t stock = 0;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("body", self.body);
        visit("heading", self.heading);
        visit("carried_ticks", self.carried_ticks);
        visit("kind", self.kind);
        visit("health", self.health);
        visit("passenger", self.passenger);
        visit("detour", self.detour);
        visit("reload_ticks", self.reload_ticks);
        visit("flash_ticks", self.flash_ticks);
        visit("stock", self.stock);
    }
};

struct Shot {
    Circle body;
    ShotKind kind = ShotKind::pellet;
    uint8_t ticks_left = 0;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("body", self.body);
        visit("kind", self.kind);
        visit("ticks_left", self.ticks_left);
    }
};

/// Only for the eye.
struct Effect {
    enum class Kind : uint8_t { spark, explosion, warp };
    static constexpr uint8_t lifetime = 30;

    Vec2 centre;
    Kind kind = Kind::spark;
    uint8_t age = 0;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("centre", self.centre);
        visit("kind", self.kind);
        visit("age", self.age);
    }
};

enum class Outcome : uint8_t { playing, won, sphere_lost, penguins_lost };

struct State {
    uint32_t seed = 0;
    Random random;
    int32_t ticks = 0;       // stands still once there is an outcome
    int32_t clock = 0;       // goes on, for animation, and wraps after `clock_period`
    int32_t wave_ticks = 0;  // ships arrive by this, which skips ahead when the sky is empty
    int32_t score = 0;
    Sphere sphere;
    Vec2 camera, camera_before;  // trails the sphere
    FixedList<Penguin, most_penguins> penguins;
    FixedList<Ship, most_ships + 8> ships;
    FixedList<Shot, 40> shots;
    FixedList<Effect, 12> effects;
    BitList<256> used;  // by placement: the ship has arrived, or the power-up is taken
    uint8_t ships_to_come = 0;
    uint8_t ticks_since_outcome = 0;
    Outcome outcome = Outcome::playing;

    static constexpr int32_t clock_period = 1 << 20;

    [[nodiscard]] constexpr int32_t ships_left() const { return ships.size() + ships_to_come; }
    [[nodiscard]] constexpr int32_t penguins_left() const {
        return static_cast<int32_t>(
            std::ranges::count_if(penguins, [](const Penguin& one) { return one.doing != Penguin::Doing::gone; }));
    }
    /// There is an outcome, and it has been on show long enough.
    [[nodiscard]] constexpr bool is_over() const { return ticks_since_outcome >= 2 * ticks_per_second; }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("seed", self.seed);
        visit("random", self.random);
        visit("ticks", self.ticks);
        visit("clock", self.clock);
        visit("wave_ticks", self.wave_ticks);
        visit("score", self.score);
        visit("sphere", self.sphere);
        visit("camera", self.camera);
        visit("camera_before", self.camera_before);
        visit("penguins", self.penguins);
        visit("ships", self.ships);
        visit("shots", self.shots);
        visit("effects", self.effects);
        visit("used", self.used);
        visit("ships_to_come", self.ships_to_come);
        visit("ticks_since_outcome", self.ticks_since_outcome);
        visit("outcome", self.outcome);
    }
};

static_assert(std::is_trivially_copyable_v<State>);
static_assert(sizeof(State) < 2400, "it must suit a microcontroller");

}  // namespace fixie::penguins
