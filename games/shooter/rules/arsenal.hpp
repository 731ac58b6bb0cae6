// Weapons, shots and blasts, as tables.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "games/shooter/rules/looks.hpp"
#include "games/shooter/rules/state.hpp"

namespace fixie::shooter {

/// Damage falls evenly from the centre to nothing at `radius`.
struct Blast {
    uint8_t damage = 0;
    Height radius = 0;
};

inline constexpr Blast barrel_blast{.damage = 100, .radius = height_ratio(11, 4)};
inline constexpr Blast bomber_blast{.damage = 50, .radius = height_ratio(9, 4)};

/// Squares a second, in `Height` units a tick.
consteval int16_t pace(int32_t squares, int32_t seconds = 1) {
    return static_cast<int16_t>(squares * height_per_square / (seconds * ticks_per_second));
}

struct ShotRules {
    ShotSprite sprite = ShotSprite::unseen;
    uint8_t damage = 0;
    int16_t speed = 1;
    uint8_t lifetime = 1;  // ticks
    uint8_t knock = 0;     // `Height` units a tick, given to what it hits
    uint8_t gravity = 0;   // `Height` units a tick, each tick
    Blast blast{};
    bool bounces = false, homes = false;
    bool pierces = false;  // bodies and shields
    bool stuns = false;    // through shields too
};

/// By `ShotKind`.
inline constexpr auto shot_rules = std::to_array<ShotRules>({
    // clang-format off
    {},
    /* swing */    {.damage = 24, .speed = pace(36), .lifetime = 2, .knock = 120},
    /* rivet */    {.sprite = ShotSprite::rivet, .damage = 14, .speed = pace(60), .lifetime = 60, .knock = 24},
    /* pellet */   {.sprite = ShotSprite::pellet, .damage = 9, .speed = pace(56), .lifetime = 20, .knock = 24},
    /* nail */     {.sprite = ShotSprite::rivet, .damage = 9, .speed = pace(50), .lifetime = 36, .knock = 8},
    /* charge */   {.sprite = ShotSprite::charge, .damage = 10, .speed = pace(13), .lifetime = 100, .gravity = 4,
                    .blast = {95, height_ratio(3, 1)}, .bounces = true},
    /* rocket */   {.sprite = ShotSprite::rocket, .damage = 50, .speed = pace(22), .lifetime = 200,
                    .blast = {80, height_ratio(9, 4)}},
    /* arc */      {.sprite = ShotSprite::arc, .damage = 9, .speed = pace(30), .lifetime = 13, .stuns = true},
    /* beam */     {.sprite = ShotSprite::beam, .damage = 120, .speed = pace(100), .lifetime = 48, .knock = 100,
                    .pierces = true},
    /* bolt */     {.sprite = ShotSprite::bolt, .damage = 10, .speed = pace(9), .lifetime = 180, .knock = 40},
    /* dart */     {.sprite = ShotSprite::bolt, .damage = 4, .speed = pace(14), .lifetime = 100, .knock = 12},
    /* slug */     {.sprite = ShotSprite::slug, .damage = 28, .speed = pace(45), .lifetime = 45, .knock = 140},
    /* fireball */ {.sprite = ShotSprite::fireball, .damage = 12, .speed = pace(13), .lifetime = 90, .knock = 80},
    /* mortar */   {.sprite = ShotSprite::charge, .damage = 2, .speed = pace(10), .lifetime = 180, .gravity = 2,
                    .blast = {14, height_ratio(2, 1)}},
    /* missile */  {.sprite = ShotSprite::rocket, .damage = 8, .speed = pace(7), .lifetime = 200,
                    .blast = {26, height_ratio(7, 4)}, .homes = true},
    // clang-format on
});
static_assert(shot_rules.size() == static_cast<size_t>(ShotKind::missile) + 1);

constexpr const ShotRules& rules_of(ShotKind kind) { return shot_rules[static_cast<size_t>(kind)]; }

inline constexpr int32_t muzzle_below_eye = height_per_square / 12;
/// What a player adds to the rise of a shot that falls.
constexpr int32_t toss_of(const ShotRules& shot) { return shot.gravity * 12; }

struct WeaponRules {
    ShotKind shot;
    Ammo ammo;
    uint8_t cost = 1;    // rounds a shot
    uint8_t reload = 0;  // ticks between shots
    uint8_t pellets = 1;
    uint8_t spread = 0;  // degrees to either side
    uint8_t kick = 0;    // ticks of shaking
    uint8_t rank = 0;    // when a weapon runs dry, the highest that can fire comes up
};

/// By `Weapon`.
inline constexpr std::array<WeaponRules, weapon_count> weapon_rules{{
    // clang-format off
    {.shot = ShotKind::swing,  .ammo = Ammo::none,    .cost = 0, .reload = 22, .rank = 1},
    {.shot = ShotKind::rivet,  .ammo = Ammo::rivets,  .reload = 17, .rank = 5},
    {.shot = ShotKind::pellet, .ammo = Ammo::shells,  .reload = 46, .pellets = 7, .spread = 6, .kick = 6, .rank = 7},
    {.shot = ShotKind::nail,   .ammo = Ammo::rivets,  .reload = 6, .spread = 3, .rank = 8},
    {.shot = ShotKind::charge, .ammo = Ammo::rockets, .reload = 36, .kick = 3, .rank = 2},
    {.shot = ShotKind::rocket, .ammo = Ammo::rockets, .reload = 48, .kick = 6, .rank = 3},
    {.shot = ShotKind::arc,    .ammo = Ammo::cells,   .reload = 5, .spread = 2, .rank = 6},
    {.shot = ShotKind::beam,   .ammo = Ammo::cells,   .cost = 10, .reload = 64, .kick = 10, .rank = 4},
    // clang-format on
}};
static_assert(std::ranges::all_of(weapon_rules, [](const WeaponRules& weapon) {
    return weapon.reload >= 4 && (weapon.cost == 0) == (weapon.ammo == Ammo::none);
}));

constexpr const WeaponRules& rules_of(Weapon weapon) { return weapon_rules[static_cast<size_t>(weapon)]; }

constexpr bool can_fire(const Kit& kit, Weapon weapon) {
    const WeaponRules& rules = rules_of(weapon);
    return kit.has(weapon) && (rules.ammo == Ammo::none || kit.rounds(rules.ammo) >= rules.cost);
}

/// In a box of each kind of `Ammo`. A weapon comes with one box.
inline constexpr std::array<uint8_t, ammo_kinds> rounds_in_box{20, 8, 3, 30};
inline constexpr uint8_t medkit_health = 20;
inline constexpr uint8_t big_medkit_health = 50;
inline constexpr uint8_t armour_plate = 50;

/// Each in eighths of the middle difficulty's.
struct Difficulty {
    uint8_t damage;  // from monsters and blasts
    uint8_t pause;   // between a monster's attacks
    uint8_t ammo;    // in a box
};

inline constexpr std::array<Difficulty, difficulty_count> difficulties{{
    {.damage = 3, .pause = 14, .ammo = 16},
    {.damage = 5, .pause = 11, .ammo = 12},
    {.damage = 8, .pause = 8, .ammo = 8},
    {.damage = 12, .pause = 5, .ammo = 8},
    {.damage = 24, .pause = 2, .ammo = 8},
}};

}  // namespace fixie::shooter
