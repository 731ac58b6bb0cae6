#include "authoring/bot/gunnery.hpp"

#include <algorithm>

#include "engine/world/trace.hpp"
#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/shots.hpp"

namespace fixie::bot {
namespace {

using shooter::ShotRules;
using shooter::WeaponRules;

constexpr double squares_per_degree = 0.01745;  // at a distance of one square
constexpr double wrench_reach = 1.45;
constexpr double longest_shot = 22;

Position muzzle_of(const Position& feet) { return feet.raised(shooter::eye_height - shooter::muzzle_below_eye); }
const ShotRules& shot_of(Weapon weapon) { return rules_of(rules_of(weapon).shot); }
double speed_of(const ShotRules& shot) { return height_in_squares(shot.speed); }

double range_of(Weapon weapon) {
    const ShotRules& shot = shot_of(weapon);
    if (weapon == Weapon::wrench) return wrench_reach;
    return std::min(speed_of(shot) * shot.lifetime, shot.gravity > 0 ? 10 : longest_shot);
}

/// The prop that a shot along this line meets, not counting one at its very end.
const Thing* prop_in_line(const Ground& ground, const Position& from, const Position& to, double margin) {
    for (const Thing* prop : ground.props_near(from.point, to.point, Fixed::whole(1))) {
        const Position foot = position_of(ground.at_present(), *prop);
        const double width = in_squares(half_width_of(kind_of(*prop))) + margin;
        if (foot.point == to.point || distance_to_line(from.point, to.point, foot.point) > width) continue;
        const double part = nearest_part(from.point, to.point, foot.point);
        const double z = from.z + (to.z - from.z) * part;
        if (part > 0 && z >= foot.z && z <= foot.z + shooter::prop_height * (1 + margin)) return prop;
    }
    return nullptr;
}

bool is_stopped_by_shield(Weapon weapon, const Player& player, const Mark& mark) {
    const ShotRules& shot = shot_of(weapon);
    if (mark.monster == nullptr || shot.pierces || shot.stuns || shot.blast.damage > 0) return false;
    return is_shielded(*mark.monster, direction_of(angle_of(mark.position.point - player.position.point)));
}

double chance_to_hit(Weapon weapon, const Mark& mark, double away) {
    const ShotRules& shot = shot_of(weapon);
    const double scatter = away * rules_of(weapon).spread * squares_per_degree;
    const bool may_move = mark.monster != nullptr && mark.monster->is_awake();
    const double pace = may_move ? height_in_squares(tactic_of(*mark.monster).speed) : 0;
    const double drift = pace * away / speed_of(shot) / 2;
    const double width = mark.radius + height_in_squares(shot.blast.radius) / 4;
    return width / std::max(width, scatter + drift);
}

/// Damage a tick, less an allowance for waste.
double merit_of(Weapon weapon, const Player& player, const Mark& mark) {
    const WeaponRules& rules = rules_of(weapon);
    const ShotRules& shot = shot_of(weapon);
    const double away = distance(player.position.point, mark.position.point);
    if (!can_fire(player.kit, weapon) || away > range_of(weapon)) return 0;
    if (shot.blast.damage > 0 && away < height_in_squares(shot.blast.radius) + 1.5) return 0;
    const double chance = chance_to_hit(weapon, mark, away);
    if (chance < 0.4) return 0;
    const double full = (shot.damage + shot.blast.damage) * rules.pellets;
    const double useful = std::min(full * chance, mark.monster != nullptr ? mark.monster->health : 1.0);
    double merit = useful / rules.reload * std::sqrt(useful / full);
    if (weapon == Weapon::wrench) merit /= 24;
    const bool has_shield = mark.monster != nullptr && rules_of(*mark.monster).has_shield;
    if (has_shield && !shot.pierces && !shot.stuns) merit /= 2;
    if (rules.ammo == shooter::Ammo::none) return merit;
    // What there is plenty of is used first. When rounds are few, what each one does counts for more than speed.
    const double stock = 1.0 * player.kit.rounds(rules.ammo) / shooter::most_ammo[static_cast<size_t>(rules.ammo)];
    return merit * (0.25 + stock) * (stock < 0.2 && rules.reload < 10 ? 0.5 : 1);
}

/// Whether a shot the way the player points would set off a blast within its reach.
bool would_hurt_self(const Ground& ground, const Mark& mark) {
    const Player& player = player_of(ground.state());
    const Position muzzle = muzzle_of(player.position);
    const double away = distance(muzzle.point, mark.position.point);
    const auto point_ahead = [&](double by, Angle aside) {
        const auto rise = static_cast<int32_t>((mark.position.z - muzzle.z) * std::min(by / std::max(away, 0.5), 1.0));
        return Position{muzzle.point + direction_of(player.angle + aside) * squares(by), 0, muzzle.raised(rise).z};
    };
    const double blast = height_in_squares(shot_of(player.kit.weapon).blast.radius);
    if (blast > 0) {
        const auto is_clear = [&](int32_t aside) {
            const Position end = point_ahead(blast + 0.5, degrees(aside));
            return can_see(ground.at_present(), muzzle, end) && prop_in_line(ground, muzzle, end, 0.1) == nullptr;
        };
        const auto is_in_the_way = [&](const Monster& monster) {
            return monster.is_alive() && std::abs(monster.position.z - player.position.z) < 2 * height_per_square &&
                   distance_to_line(muzzle.point, point_ahead(blast, {}).point, monster.position.point) < 0.9;
        };
        if (!is_clear(-4) || !is_clear(4) || std::ranges::any_of(ground.state().monsters, is_in_the_way)) return true;
    }
    if (mark.monster == nullptr || player.kit.weapon == Weapon::wrench) return false;
    const Thing* prop =
        prop_in_line(ground, muzzle, point_ahead(height_in_squares(shooter::barrel_blast.radius), {}), 0.2);
    return prop != nullptr && kind_of(*prop) == ThingKind::barrel;
}

}  // namespace

Position chest_of(const Monster& monster) { return monster.position.raised(rules_of(monster).height * 5 / 8); }

bool has_line_of_fire(const Ground& ground, const Position& feet, const Position& mark) {
    const Position muzzle = muzzle_of(feet);
    const double steepest = 0.68 * distance(muzzle.point, mark.point) + 0.5;
    if (std::abs(height_in_squares(mark.z - muzzle.z)) > steepest) return false;
    const Trace line = trace(ground.at_present(), muzzle, mark);
    // Where rooms overlap, the same point may be in another one.
    const bool is_there = line.cell == mark.cell || ground.level().is_grid() ||
                          ground.at_present().edge_towards(line.cell, mark.cell) >= 0;
    return line.surface == Surface::none && is_there && prop_in_line(ground, muzzle, mark, 0.08) == nullptr;
}

std::optional<Mark> mark_on(const Ground& ground, const Monster& monster) {
    const shooter::Enemy& enemy = rules_of(monster);
    const Vec2 step{from_height(monster.step_x), from_height(monster.step_y)};
    const Position& feet = player_of(ground.state()).position;
    // A little is kept in hand below the point, or the shots would graze the ledge that it stands on.
    for (const int32_t eighths : {5, 7}) {
        const Position point = monster.position.raised(enemy.height * eighths / 8);
        if (has_line_of_fire(ground, feet, point.raised(-enemy.height / 8)) && has_line_of_fire(ground, feet, point))
            return Mark{point, monster.stride > 0 ? step : Vec2{}, height_in_squares(enemy.radius), &monster};
    }
    return {};
}

std::optional<Mark> mark_on(const Ground& ground, const Thing& thing) {
    const Position middle = position_of(ground.at_present(), thing).raised(shooter::prop_height / 2);
    if (!has_line_of_fire(ground, player_of(ground.state()).position, middle)) return {};
    return Mark{.position = middle, .radius = in_squares(half_width_of(kind_of(thing)))};
}

double farthest_attack(const shooter::Kit& kit) {
    double farthest = 0;
    for (int32_t index = 0; index < shooter::weapon_count; ++index) {
        const auto weapon = static_cast<Weapon>(index);
        if (can_fire(kit, weapon)) farthest = std::max(farthest, range_of(weapon));
    }
    return farthest;
}

double favourite_range(Weapon weapon, const Mark& mark) {
    if (weapon == Weapon::wrench) return wrench_reach * 0.7;
    if (shot_of(weapon).blast.damage > 0) return 7;
    const bool must_flank = mark.monster != nullptr && rules_of(*mark.monster).has_shield;
    if (must_flank && !shot_of(weapon).pierces) return 2.5;
    return rules_of(weapon).pellets > 1 ? 4 : std::min(range_of(weapon) * 0.7, 6.0);
}

std::optional<Weapon> choose_weapon(const Player& player, const Mark& mark) {
    constexpr double loyalty = 1.6;  // changing weapons takes time
    std::optional<Weapon> best;
    double best_merit = 0;
    for (int32_t index = 0; index < shooter::weapon_count; ++index) {
        const auto weapon = static_cast<Weapon>(index);
        const double merit = merit_of(weapon, player, mark) * (weapon == player.wanted_weapon ? loyalty : 1);
        if (merit <= best_merit) continue;
        best = weapon;
        best_merit = merit;
    }
    return best;
}

Aim aim_at(const Player& player, const Mark& mark) {
    const shooter::ShotKind kind = rules_of(player.kit.weapon).shot;
    const ShotRules& shot = rules_of(kind);
    const Position muzzle = muzzle_of(player.position);
    // Robots change course often, so there is no point in leading them far.
    const double flight_ticks = std::min(distance(muzzle.point, mark.position.point) / speed_of(shot), 20.0);
    Position ahead = mark.position;
    ahead.point += mark.velocity * squares(flight_ticks);
    const int32_t rise = rise_to_hit(kind, muzzle, ahead) - toss_of(shot);
    return {angle_of(ahead.point - muzzle.point), atan2(from_height(rise), from_height(shot.speed))};
}

bool should_fire(const Ground& ground, const Mark& mark) {
    const Player& player = player_of(ground.state());
    const Weapon weapon = player.kit.weapon;
    if (merit_of(weapon, player, mark) <= 0 || is_stopped_by_shield(weapon, player, mark)) return false;
    const Aim aim = aim_at(player, mark);
    const double away = std::max(distance(player.position.point, mark.position.point), 0.5);
    const double leeway = mark.radius / away / squares_per_degree;
    const bool finds_its_mark = weapon == Weapon::wrench && mark.monster != nullptr;
    const bool is_pitched = finds_its_mark || degrees_between(aim.pitch, player.pitch) < leeway * 0.6;
    return degrees_between(aim.angle, player.angle) < leeway && is_pitched && !would_hurt_self(ground, mark);
}

}  // namespace fixie::bot
