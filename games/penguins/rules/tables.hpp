// The numbers that Penguins is tuned by. Lengths are in tiles and times in ticks.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/runtime/input.hpp"
#include "engine/tiles/circle.hpp"

namespace fixie::penguins {

/// What a level can place.
enum class Thing : uint8_t {
    // clang-format off
    start, penguin,
    hunter, bomber, abductor, carrier,
    medikit, urchin, mine, shield, spread,
    // clang-format on
};
inline constexpr auto thing_names = std::to_array<std::string_view>(
    {"start", "penguin", "hunter", "bomber", "abductor", "carrier", "medikit", "urchin", "mine", "shield", "spread"});

constexpr bool is_ship(Thing thing) { return thing >= Thing::hunter && thing <= Thing::carrier; }
constexpr bool is_power_up(Thing thing) { return thing >= Thing::medikit && thing <= Thing::spread; }

// The most that a level can place.
inline constexpr int32_t most_penguins = 16;
inline constexpr int32_t most_ships = 24;
inline constexpr int32_t most_power_ups = 32;

inline constexpr int32_t strongest_gravity = 200;  // percent; the sphere can still climb against it

/// A speed or an acceleration, in thousandths of a tile.
consteval Fixed milli(int32_t thousandths) { return Fixed::ratio(thousandths, 1000); }

struct SphereRules {
    Rebound rebound;
    Fixed gravity, thrust;
    Unit drag;  // the share of its speed that it loses each tick
    int16_t health;
    uint8_t fire_ticks;
    uint8_t mercy_ticks;  // after being hurt, in which it cannot be hurt again
    uint8_t terrain_damage, ram_damage;
};

inline constexpr SphereRules sphere_rules{
    .rebound = {.radius = milli(420), .bounce = Unit::ratio(1, 2), .resting_speed = milli(30)},
    .gravity = Fixed::ratio(28, 10000),
    .thrust = milli(9),
    .drag = Unit::ratio(1, 36),
    .health = 100,
    .fire_ticks = 10,
    .mercy_ticks = 40,
    .terrain_damage = 12,
    .ram_damage = 10};

/// Every ship fits through a gap of one tile.
inline constexpr Rebound ship_rebound{.radius = milli(460)};

struct ShipRules {
    Fixed size;  // the radius within which it is hit
    Fixed speed;
    int8_t health;
    uint8_t reload_ticks;
    uint8_t stock;  // of hunters to launch
    int16_t score;
};

/// From `Thing::hunter` on.
inline constexpr std::array<ShipRules, 4> ship_rules{{
    {.size = milli(600), .speed = milli(80), .health = 4, .reload_ticks = 80, .score = 100},
    {.size = milli(750), .speed = milli(42), .health = 8, .reload_ticks = 220, .score = 200},
    {.size = milli(750), .speed = milli(52), .health = 7, .reload_ticks = 180, .score = 250},
    {.size = milli(1300), .speed = milli(20), .health = 40, .reload_ticks = 250, .stock = 5, .score = 1000},
}};

constexpr const ShipRules& rules_of_ship(Thing ship) {
    return ship_rules[static_cast<size_t>(ship) - static_cast<size_t>(Thing::hunter)];
}

inline constexpr int16_t abduction_ticks = 10 * ticks_per_second;  // from the beam's start until the penguin is gone
inline constexpr Fixed beam_length = milli(3200);

enum class ShotKind : uint8_t { pellet, bolt, bomb };

struct ShotRules {
    Fixed speed;
    Fixed weight;  // downwards, whatever the level's gravity
    Fixed blast;   // the radius within which its end catches penguins and the sphere
    uint8_t ticks;
    uint8_t damage;
};

/// By `ShotKind`.
inline constexpr std::array<ShotRules, 3> shot_rules{{
    {.speed = milli(420), .ticks = 30, .damage = 1},
    {.speed = milli(150), .ticks = 110, .damage = 9},
    {.speed = milli(10), .weight = Fixed::ratio(7, 10000), .blast = milli(1100), .ticks = 250, .damage = 18},
}};

constexpr const ShotRules& rules_of(ShotKind kind) { return shot_rules[static_cast<size_t>(kind)]; }

struct PowerUpRules {
    int8_t health = 0;  // gained, or lost
    Fixed fling;        // the speed with which the sphere is thrown off
    int16_t shield_ticks = 0, spread_ticks = 0;
    std::string_view sound;
};

/// From `Thing::medikit` on.
inline constexpr std::array<PowerUpRules, 5> power_up_rules{{
    {.health = 40, .sound = "penguins/medikit"},
    {.health = -20, .sound = "penguins/urchin"},
    {.health = -8, .fling = milli(650), .sound = "penguins/blast"},
    {.shield_ticks = 12 * ticks_per_second, .sound = "penguins/power"},
    {.spread_ticks = 20 * ticks_per_second, .sound = "penguins/power"},
}};

constexpr const PowerUpRules& rules_of_power_up(Thing thing) {
    return power_up_rules[static_cast<size_t>(thing) - static_cast<size_t>(Thing::medikit)];
}

inline constexpr int32_t score_per_penguin = 500;

}  // namespace fixie::penguins
