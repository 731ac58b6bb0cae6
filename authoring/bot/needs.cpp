#include "authoring/bot/needs.hpp"

#include <algorithm>

#include "games/shooter/rules/arsenal.hpp"

namespace fixie::bot {
namespace {

using shooter::Ammo;
using shooter::Kit;
using shooter::Weapon;

/// The most damage that a round does in any weapon of the kit.
double damage_of_round(const Kit& kit, Ammo ammo) {
    double most = 0;
    for (int32_t index = 0; index < shooter::weapon_count; ++index) {
        const shooter::WeaponRules& weapon = shooter::weapon_rules[index];
        if (weapon.ammo != ammo || !kit.has(static_cast<Weapon>(index))) continue;
        const shooter::ShotRules& shot = rules_of(weapon.shot);
        most = std::max(most, 1.0 * (shot.damage + shot.blast.damage) * weapon.pellets / weapon.cost);
    }
    return most;
}

double firepower(const Kit& kit) {
    double damage = 0;
    for (const Ammo ammo : {Ammo::rivets, Ammo::shells, Ammo::rockets, Ammo::cells})
        damage += damage_of_round(kit, ammo) * kit.rounds(ammo);
    return damage;
}

double worth_of_ammo(const Kit& kit, Ammo ammo, bool brings_weapon) {
    if (ammo == Ammo::none) return 0;
    const auto kind = static_cast<size_t>(ammo);
    if (kit.rounds(ammo) + shooter::rounds_in_box[kind] / 2 > shooter::most_ammo[kind]) return 0;
    if (damage_of_round(kit, ammo) == 0 && !brings_weapon) return 6;
    const double damage = firepower(kit);
    if (damage < 100) return urgent_worth;
    if (damage < 600) return 45;
    return damage < 1500 ? 22 : 12;
}

double worth_of_health(const Kit& kit, int32_t amount) {
    if (kit.health + amount * 3 / 4 > shooter::most_health) return 0;
    if (kit.health < 40) return urgent_worth + amount;
    if (kit.health < 70) return 30 + amount / 2.0;
    return kit.health < shooter::full_health ? 16 : 6;
}

}  // namespace

double worth_of(const State& state, const Thing& pickup) {
    const Kit& kit = player_of(state).kit;
    const ThingKind kind = kind_of(pickup);
    if (is_weapon(kind)) {
        const auto weapon = static_cast<Weapon>(pickup.kind - static_cast<int32_t>(ThingKind::wrench));
        return std::max(kit.has(weapon) ? 0.0 : 70.0, worth_of_ammo(kit, rules_of(weapon).ammo, true));
    }
    if (kind <= ThingKind::cells) {
        const auto ammo = static_cast<Ammo>(pickup.kind - static_cast<int32_t>(ThingKind::rivets));
        return worth_of_ammo(kit, ammo, (pickup.flags & shooter::thing_flags::with_weapon) != 0);
    }
    if (state.setup.invulnerable) return 0;
    if (kind == ThingKind::medkit) return worth_of_health(kit, shooter::medkit_health);
    if (kind == ThingKind::big_medkit) return worth_of_health(kit, shooter::big_medkit_health);
    return kind == ThingKind::armour && kit.armour <= shooter::most_armour - shooter::armour_plate / 2 ? 30 : 0;
}

}  // namespace fixie::bot
