// The weapon in a player's hands.
#include <algorithm>

#include "engine/world/measure.hpp"
#include "engine/world/trace.hpp"
#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/nearby.hpp"
#include "games/shooter/rules/player.hpp"
#include "games/shooter/rules/shots.hpp"

namespace fixie::shooter {
namespace {

constexpr uint8_t noise_ticks = 90;

Weapon next_usable(const Kit& kit, Weapon weapon, int32_t direction) {
    static_assert(std::has_single_bit(uint32_t{weapon_count}));
    do {
        weapon = static_cast<Weapon>((static_cast<int32_t>(weapon) + direction) & (weapon_count - 1));
    } while (!can_fire(kit, weapon));
    return weapon;
}

void choose_weapon(Player& player, const PlayerInput& input) {
    Weapon& wanted = player.wanted_weapon;
    if (presses(player, input, Button::next_weapon)) wanted = next_usable(player.kit, wanted, 1);
    if (presses(player, input, Button::previous_weapon)) wanted = next_usable(player.kit, wanted, -1);
    if (input.slot < 1 || input.slot > weapon_count) return;
    const auto chosen = static_cast<Weapon>(input.slot - 1);
    if (player.kit.has(chosen)) wanted = chosen;
}

/// The nearest monster in sight that is within `leeway` of the line of fire, seen from above.
const Monster* monster_in_line(Play& play, const Position& muzzle, Angle angle, Fixed range, Fixed leeway) {
    const Direction ahead = direction_of(angle);
    const Monster* nearest = nullptr;
    MonstersIn monsters{play.state, Area::around(muzzle.point, Fixed::whole(1), ahead * range)};
    while (const Monster* monster = monsters.next()) {
        if (!monster->is_alive()) continue;
        const Figure figure = figure_of(*monster);
        const Vec2 offset = figure.feet.point - muzzle.point;
        const Fixed distance = dot(offset, ahead);
        if (distance.raw <= 0 || distance >= range) continue;
        if (abs(dot(offset, ahead.left())) > from_height(figure.radius) + leeway + distance / 32) continue;
        const bool is_too_steep = abs(from_height(figure.middle().z - muzzle.z)) > distance + Fixed::whole(1);
        if (is_too_steep || !can_see(play.world, muzzle, figure.feet.raised(figure.height * 3 / 4))) continue;
        range = distance;
        nearest = monster;
    }
    return nearest;
}

struct Aim {
    Angle angle;
    int32_t rise;
};

/// Help is only ever up and down, but a swing of the wrench finds its mark for everyone.
Aim take_aim(Play& play, const Player& player, const Position& muzzle, ShotKind kind, bool wants_help) {
    const ShotRules& shot = rules_of(kind);
    const bool is_swing = kind == ShotKind::swing;
    const Fixed range = std::min(from_height(shot.speed * shot.lifetime + widest_monster), Fixed::whole(24));
    const Fixed leeway = is_swing ? Fixed::ratio(2, 5) : Fixed::ratio(1, 8);
    const Monster* target =
        wants_help || is_swing ? monster_in_line(play, muzzle, player.angle, range, leeway) : nullptr;
    if (target == nullptr) {
        return {player.angle, toss_of(shot) + scaled(shot.speed, fraction(sin(player.pitch), cos(player.pitch)))};
    }
    const Position mark = target->position.raised(rules_of(*target).height * 5 / 8);
    return {is_swing ? angle_of(mark.point - muzzle.point) : player.angle, rise_to_hit(kind, muzzle, mark)};
}

void fire(Play& play, Player& player, bool wants_aim_help) {
    const WeaponRules& weapon = rules_of(player.kit.weapon);
    if (weapon.ammo != Ammo::none) {
        player.kit.rounds(weapon.ammo) -= weapon.cost;
        play.state.noise = noise_ticks;
    }
    player.reload = weapon.reload;
    player.shake = std::max(player.shake, weapon.kick);
    sound(play, static_cast<Sound>(player.kit.weapon));
    play.effort += 3 + weapon.pellets / 2;

    const Position muzzle = player.position.raised(std::max(player.eye - muzzle_below_eye, int32_t{0}));
    const Aim aim = take_aim(play, player, muzzle, weapon.shot, wants_aim_help);
    const int32_t spread = weapon.spread * degrees(1).raw;
    const int32_t rise_spread = weapon.spread * rules_of(weapon.shot).speed / 128;  // about half as wide
    // Each pellet has its own share of the spread, so that no volley is a fluke.
    const int32_t share = 2 * spread / weapon.pellets;
    Random& random = play.state.random;
    for (int32_t pellet = 0; pellet < weapon.pellets; ++pellet) {
        const Angle angle = aim.angle + Angle::wrap(pellet * share - spread + random.between(0, share));
        const int32_t rise = aim.rise + random.between(-rise_spread, rise_spread);
        while (!launch(play, weapon.shot, play.actor_of(player), muzzle, angle, rise)) make_room_for_shot(play);
    }
}

}  // namespace

Weapon best_usable(const Kit& kit) {
    Weapon best = Weapon::wrench;
    for (int32_t index = 1; index < weapon_count; ++index) {
        const auto weapon = static_cast<Weapon>(index);
        if (can_fire(kit, weapon) && rules_of(weapon).rank > rules_of(best).rank) best = weapon;
    }
    return best;
}

void use_weapons(Play& play, Player& player, const PlayerInput& input) {
    Kit& kit = player.kit;
    count_down(player.reload);
    choose_weapon(player, input);
    // The old weapon goes down once its recoil is over, and the new one comes up.
    if (!player.is_alive() || player.wanted_weapon != kit.weapon) {
        if (hand_pose(player) == HandPose::firing || hand_pose(player) == HandPose::recoil) return;
        if (player.lowered < fully_lowered) ++player.lowered;
        if (player.lowered < fully_lowered || !player.is_alive()) return;
        kit.weapon = player.wanted_weapon;
        player.reload = 0;
        sound(play, Sound::switch_weapon);
        return;
    }
    count_down(player.lowered);
    if (!input.holds(Button::fire) || player.reload > 0 || player.lowered > 0) return;
    if (can_fire(kit, kit.weapon)) {
        fire(play, player, input.wants_aim_help);
    } else {
        sound(play, Sound::empty);
        player.wanted_weapon = best_usable(kit);
    }
}

}  // namespace fixie::shooter
