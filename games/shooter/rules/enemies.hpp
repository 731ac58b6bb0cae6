// The twelve robots, as tables.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "games/shooter/rules/arsenal.hpp"
#include "games/shooter/rules/sounds.hpp"

namespace fixie::shooter {

/// How a monster moves while it can see its target. Out of sight, all but `stand` look for a way there.
enum class Gait : uint8_t {
    stand,
    rush,       // straight in
    weave,      // in, from side to side
    advance,    // in as far as its range
    circle,     // round the target at its range, also while it attacks
    keep_away,  // back, whenever the target is within its range
};

enum class Attack : uint8_t {
    aim,     // at where the target is
    lead,    // at where it is going to be
    point,   // the way it faces, which lags behind a target that moves
    snipe,   // the same, but it stops turning shortly before the shot
    charge,  // a dash the way it faces, which hurts what it meets
    burst,   // it blows itself up
    mend,    // another monster, or a wreck
};

inline constexpr int32_t charging_speed = 124;  // `Height` units a tick

struct Tactic {
    Gait gait = Gait::stand;
    int16_t speed = 0;
    uint8_t range = 0;  // squares
    Attack attack = Attack::aim;
    uint8_t reach = 0;    // squares within which it attacks
    uint8_t wind_up = 0;  // ticks of warning
    uint8_t pause = 0;    // ticks between attacks, on average
    ShotKind shot = ShotKind::none;
    uint8_t damage = 0;  // of a charge
    uint8_t volleys = 1;
    uint8_t volley_ticks = 16;  // a power of two
    uint8_t fan = 1;            // shots side by side in a volley,
    uint8_t fan_step = 0;       // this many degrees apart
    uint8_t sweep = 0;          // degrees from one volley to the next
    Sound warning = Sound::enemy_windup;
};

struct Enemy {
    int16_t health;
    Height radius, height;
    uint8_t turn = 64;   // 1/256 of a turn, each stride
    uint8_t flinch = 8;  // eighths of all hits
    bool is_heavy = false, flies = false, has_shield = false;
    Tactic tactic;
};

consteval Height hundredths(int32_t count) { return height_ratio(count, 100); }

/// By `ThingKind`.
inline constexpr auto enemies = std::to_array<Enemy>({
    // clang-format off
    /* crawler */
    {.health = 24, .radius = hundredths(32), .height = hundredths(50),
     .tactic = {.gait = Gait::weave, .speed = pace(4), .attack = Attack::charge, .reach = 2, .wind_up = 18,
                .pause = 36, .damage = 8}},
    /* guard */
    {.health = 40, .radius = hundredths(33), .height = hundredths(95), .flinch = 6,
     .tactic = {.gait = Gait::advance, .speed = pace(2), .range = 4, .attack = Attack::aim, .reach = 14,
                .wind_up = 26, .pause = 70, .shot = ShotKind::bolt}},
    /* skater */
    {.health = 36, .radius = hundredths(30), .height = hundredths(90), .flinch = 4,
     .tactic = {.gait = Gait::circle, .speed = pace(9, 2), .range = 4, .attack = Attack::lead, .reach = 9,
                .wind_up = 20, .pause = 80, .shot = ShotKind::dart, .volleys = 3, .volley_ticks = 8}},
    /* surveyor */
    {.health = 56, .radius = hundredths(33), .height = hundredths(115), .flinch = 4,
     .tactic = {.gait = Gait::keep_away, .speed = pace(2), .range = 7, .attack = Attack::snipe, .reach = 24,
                .wind_up = 60, .pause = 70, .shot = ShotKind::slug}},
    /* turret */
    {.health = 70, .radius = hundredths(38), .height = hundredths(70), .turn = 10, .flinch = 0, .is_heavy = true,
     .tactic = {.gait = Gait::stand, .attack = Attack::point, .reach = 14, .wind_up = 32, .pause = 70,
                .shot = ShotKind::dart, .volleys = 6, .volley_ticks = 8}},
    /* bomber */
    {.health = 14, .radius = hundredths(32), .height = hundredths(60), .flinch = 0,
     .tactic = {.gait = Gait::rush, .speed = pace(5), .attack = Attack::burst, .reach = 1, .wind_up = 24,
                .warning = Sound::fuse}},
    /* drone */
    {.health = 36, .radius = hundredths(33), .height = hundredths(45), .flies = true,
     .tactic = {.gait = Gait::circle, .speed = pace(3), .range = 3, .attack = Attack::lead, .reach = 8,
                .wind_up = 20, .pause = 60, .shot = ShotKind::dart, .volleys = 3, .volley_ticks = 8}},
    /* bulwark */
    {.health = 120, .radius = hundredths(40), .height = hundredths(100), .turn = 8, .flinch = 2, .is_heavy = true,
     .has_shield = true,
     .tactic = {.gait = Gait::advance, .speed = pace(3, 2), .range = 2, .attack = Attack::lead, .reach = 12,
                .wind_up = 36, .pause = 80, .shot = ShotKind::bolt, .volley_ticks = 32, .fan = 3, .fan_step = 12}},
    /* mender */
    {.health = 70, .radius = hundredths(32), .height = hundredths(85),
     .tactic = {.gait = Gait::keep_away, .speed = pace(3), .range = 6, .attack = Attack::mend, .reach = 2,
                .wind_up = 48, .pause = 40}},
    /* loader */
    {.health = 1600, .radius = hundredths(48), .height = hundredths(160), .turn = 32, .flinch = 0, .is_heavy = true,
     .tactic = {.gait = Gait::rush, .speed = pace(2), .attack = Attack::charge, .reach = 7, .wind_up = 44,
                .pause = 70, .damage = 18, .volley_ticks = 64}},
    /* furnace */
    {.health = 2600, .radius = hundredths(48), .height = hundredths(180), .turn = 32, .flinch = 0, .is_heavy = true,
     .tactic = {.gait = Gait::advance, .speed = pace(3, 2), .range = 5, .attack = Attack::lead, .reach = 16,
                .wind_up = 36, .pause = 60, .shot = ShotKind::fireball, .fan = 5, .fan_step = 11}},
    /* foreman */
    {.health = 3000, .radius = hundredths(48), .height = hundredths(210), .turn = 32, .flinch = 0, .is_heavy = true,
     .tactic = {.gait = Gait::keep_away, .speed = pace(2), .range = 6, .attack = Attack::aim, .reach = 20,
                .wind_up = 36, .pause = 90, .shot = ShotKind::missile, .fan = 2, .fan_step = 50}},
    // clang-format on
});
static_assert(enemies.size() == static_cast<size_t>(ThingKind::foreman) + 1);

/// What each boss does once it has lost a third of its health, and two thirds.
inline constexpr auto later_phases = std::to_array<Tactic>({
    // clang-format off
    /* loader */
    {.gait = Gait::keep_away, .speed = pace(5, 2), .range = 5, .attack = Attack::lead, .reach = 16, .wind_up = 30,
     .pause = 60, .shot = ShotKind::mortar, .volleys = 3},
    {.gait = Gait::weave, .speed = pace(7, 2), .attack = Attack::charge, .reach = 7, .wind_up = 26, .pause = 30,
     .damage = 20, .volley_ticks = 64},
    /* furnace */
    {.gait = Gait::advance, .speed = pace(2), .range = 4, .attack = Attack::lead, .reach = 16, .wind_up = 30,
     .pause = 60, .shot = ShotKind::fireball, .volleys = 11, .volley_ticks = 4, .sweep = 7},
    {.gait = Gait::rush, .speed = pace(3), .attack = Attack::lead, .reach = 9, .wind_up = 26, .pause = 60,
     .shot = ShotKind::fireball, .fan = 11, .fan_step = 33},
    /* foreman */
    {.gait = Gait::circle, .speed = pace(4), .range = 6, .attack = Attack::lead, .reach = 16, .wind_up = 26,
     .pause = 50, .shot = ShotKind::bolt, .volleys = 6, .volley_ticks = 8},
    {.gait = Gait::advance, .speed = pace(7, 2), .range = 3, .attack = Attack::snipe, .reach = 20, .wind_up = 44,
     .pause = 36, .shot = ShotKind::slug, .fan = 3, .fan_step = 16},
    // clang-format on
});

constexpr bool is_sound(const Tactic& tactic) {
    const bool shoots = tactic.attack <= Attack::snipe;
    return tactic.wind_up >= 18 && std::has_single_bit(tactic.volley_ticks) &&
           tactic.volleys * tactic.volley_ticks <= 255 && tactic.speed <= 127 && tactic.pause <= 110 &&
           shoots == (tactic.shot != ShotKind::none);
}
static_assert(std::ranges::all_of(enemies, is_sound, &Enemy::tactic) && std::ranges::all_of(later_phases, is_sound));

inline constexpr Height widest_monster = std::ranges::max(enemies, {}, &Enemy::radius).radius;

constexpr bool is_boss(ThingKind kind) { return kind >= ThingKind::loader && kind <= ThingKind::foreman; }
constexpr const Enemy& rules_of(const Monster& monster) { return enemies[static_cast<size_t>(monster.kind)]; }

/// 0, or for a boss up to 2.
int32_t phase_of(const Monster& monster);
const Tactic& tactic_of(const Monster& monster);

}  // namespace fixie::shooter
