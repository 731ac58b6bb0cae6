// Ten times a second a handful of moves are rehearsed, and the one that is likely to hurt least is taken.
#include "authoring/bot/footwork.hpp"

#include <algorithm>

#include "engine/world/trace.hpp"
#include "games/shooter/rules/enemies.hpp"

namespace fixie::bot {
namespace {

constexpr int32_t ticks_between_decisions = 6;
constexpr int32_t foresight_ticks = 26;
constexpr int32_t long_move_ticks = 16;
constexpr int32_t short_move_ticks = 7;
constexpr int32_t reaction_ticks = seconds(0.25);
constexpr double strafing_pace = 0.65;  // of a run

// In health.
constexpr double cost_of_falling = 60;
constexpr double cost_of_machine = 25;
constexpr double cost_of_straying = 1.5;  // from the wanted velocity, by a full run
constexpr double cost_of_swerving = 0.6;  // from the last one
constexpr double cost_of_losing_sight = 2.5;

/// How near the monster may come, in squares.
double personal_space(const Monster& monster, Weapon weapon) {
    if (monster.kind == ThingKind::bomber) return 3.2;
    if (weapon == Weapon::wrench) return 0.8;
    if (shooter::is_boss(monster.kind)) return 3.5;
    return tactic_of(monster).attack == shooter::Attack::charge ? 2.4 : 1.5;
}

}  // namespace

void Footwork::find_threats() {
    threats_.clear();
    const Position& feet = player_of(state()).position;
    const auto add = [&](Threat threat) {
        if (!is_in_view(player_of(state()), threat.from.point)) return;
        const Vec2 travel = threat.step * Fixed::whole(foresight_ticks);
        if (distance_to_line(threat.from.point, threat.from.point + travel, feet.point) > 5) return;
        const Trace way = trace(ground_->at_present(), threat.from, travel, threat.rise * foresight_ticks);
        threat.last_tick = threat.first_tick + scaled(foresight_ticks, way.reached) + 1;
        threats_.push_back(threat);
    };
    for (const shooter::Shot& shot : state().shots) {
        if (!shot.is_flying() || shot.owner < 0 || shot.age < reaction_ticks) continue;
        const shooter::ShotRules& rules = rules_of(shot.kind);
        add({.from = shot.position,
             .step = {from_height(shot.step_x), from_height(shot.step_y)},
             .rise = shot.rise - rules.gravity * foresight_ticks / 2,
             .radius = height_in_squares(rules.blast.radius) / 2,
             .damage = 1.0 * rules.damage + rules.blast.damage});
    }
    // A sniper's shot and a charge are too fast to dodge, but their line can be seen beforehand.
    for (const Monster& monster : state().monsters) {
        const bool is_winding_up = monster.activity == shooter::Activity::winding_up;
        if (!is_winding_up && monster.activity != shooter::Activity::attacking) continue;
        const shooter::Tactic& tactic = tactic_of(monster);
        const bool charges = tactic.attack == shooter::Attack::charge;
        const bool takes_aim = tactic.attack == shooter::Attack::snipe && is_winding_up;
        if (!charges && !takes_aim) continue;
        const int32_t speed = charges ? shooter::charging_speed : rules_of(tactic.shot).speed;
        const double away = std::max(distance(monster.position.point, feet.point), 1.0);
        const int32_t drop = feet.z + player_body.height / 2 - chest_of(monster).z;
        add({.from = chest_of(monster),
             .step = direction_of(monster.angle()) * from_height(speed),
             .rise = static_cast<int32_t>(drop * height_in_squares(speed) / away),
             .first_tick = is_winding_up ? monster.timer : 0,
             .radius = charges ? height_in_squares(rules_of(monster).radius) + 0.25 : 0.1,
             .damage = 1.0 * tactic.damage + rules_of(tactic.shot).damage});
    }
}

Footwork::Trail Footwork::try_out(Vec2 velocity, int32_t ticks) {
    rehearsal_.begin(state());
    const World world = rehearsal_.world();
    const Position& feet = rehearsal_.player().position;
    const Position start = feet;
    const bool is_perched = start.z - world.gap(start.cell).floor > player_body.step;
    Trail trail;
    trail.positions.reserve(foresight_ticks);
    for (int32_t tick = 0; tick < foresight_ticks; ++tick) {
        const Cell before = feet.cell;
        rehearsal_.step({tick < ticks ? velocity : Vec2{}});
        trail.positions.push_back(feet);
        const bool is_over_brink = world.gap(before).floor - world.gap(feet.cell).floor > player_body.step;
        const bool falls = is_over_brink || (is_perched && feet.z < start.z - player_body.step);
        const bool teleports = !player_of(state()).on_teleporter && ground_->pad_at(feet) != nullptr;
        if (falls || teleports) trail.peril = std::max(trail.peril, cost_of_falling);
        if (ground_->machine_at(feet.cell) != nullptr) trail.peril += cost_of_machine / foresight_ticks;
        if (ground_->crushes(feet.cell)) trail.peril += cost_of_machine / 4;
        if (rehearsal_.is_burning()) trail.peril += 0.2 + 2.0 * world.type(feet.cell).damage / ticks_per_second;
    }
    return trail;
}

double Footwork::expected_damage(const Trail& trail) const {
    constexpr double margin = 0.3;
    double damage = 0;
    for (const Threat& threat : threats_) {
        double nearest = margin;
        for (int32_t tick = threat.first_tick; tick < std::min(threat.last_tick, foresight_ticks); ++tick) {
            const Position& feet = trail.positions[tick];
            const int32_t flown = tick - threat.first_tick;
            const double above = height_in_squares(threat.from.z + threat.rise * flown - feet.z);
            if (above < -0.2 - threat.radius || above > 1.2 + threat.radius) continue;
            const Vec2 point = threat.from.point + threat.step * Fixed::whole(flown);
            const double miss = distance_to_line(point, point + threat.step, feet.point);
            nearest = std::min(nearest, miss - threat.radius - in_squares(player_body.radius));
        }
        damage += threat.damage * std::min(1 - nearest / margin, 1.25);
    }
    return damage;
}

double Footwork::crowding(const Position& feet) const {
    double cost = 0;
    for (const Monster& monster : state().monsters) {
        if (!monster.is_awake() || std::abs(monster.position.z - feet.z) > 2 * height_per_square) continue;
        const double space = personal_space(monster, player_of(state()).wanted_weapon);
        const double intrusion = std::max(0.0, space - distance(monster.position.point, feet.point));
        cost += intrusion * (monster.kind == ThingKind::bomber ? 6 : 2);
    }
    for (const Thing* prop : ground_->props_near(feet.point, feet.point, from_height(shooter::barrel_blast.radius))) {
        if (kind_of(*prop) == ThingKind::barrel)
            cost += std::max(0.0, 3 - distance(prop->point.position(), feet.point));
    }
    return cost;
}

Vec2 Footwork::best_velocity(Vec2 wanted, const Mark* mark) {
    const double run = in_squares(running_speed);
    Vec2 best;
    double least = 1e30;
    const auto consider = [&](Vec2 velocity, int32_t ticks) {
        double cost =
            (distance(velocity, wanted) * cost_of_straying + distance(velocity, velocity_) * cost_of_swerving) / run;
        if (cost >= least) return;
        const Trail trail = try_out(velocity, ticks);
        const Position& end = trail.positions.back();
        const double blocked = size_of(velocity) * ticks - distance(player_of(state()).position.point, end.point);
        cost += trail.peril + expected_damage(trail) + std::max(blocked, 0.0);
        cost += (crowding(end) + crowding(trail.positions[short_move_ticks])) / 2;
        if (mark != nullptr && !has_line_of_fire(*ground_, end, mark->position)) cost += cost_of_losing_sight;
        if (cost >= least) return;
        least = cost;
        best = velocity;
    };
    consider(wanted, long_move_ticks);
    consider({}, 0);
    const Angle ahead =
        mark != nullptr ? angle_of(mark->position.point - player_of(state()).position.point) : angle_of(wanted);
    for (int32_t eighth = 0; eighth < 8; ++eighth) {
        const Vec2 velocity = direction_of(ahead + degrees(45 * eighth)) * running_speed;
        consider(velocity, long_move_ticks);
        if (!threats_.empty()) consider(velocity, short_move_ticks);
    }
    return best;
}

Vec2 Footwork::circle(const Mark& mark, double range) {
    if (now(state()) < decided_until_) return velocity_;
    decided_until_ = now(state()) + ticks_between_decisions;
    const Vec2 offset = mark.position.point - player_of(state()).position.point;
    const Direction ahead = direction_of(angle_of(offset));
    const bool must_flank = mark.monster != nullptr && rules_of(*mark.monster).has_shield;
    const bool is_harmless = mark.monster == nullptr || !mark.monster->is_awake();
    const double closing = std::clamp((size_of(offset) - range) / (range < 2 ? 0.5 : 3), -1.0, 1.0);
    // Close up, it goes round no faster than it can turn.
    const double pace =
        is_harmless && !must_flank ? 0 : std::min(must_flank ? 1 : strafing_pace, size_of(offset) * 0.4);
    const double strafing = goes_left_ ? pace : -pace;
    const double approach = range > 2 && closing > 0 ? closing / 2 : closing;
    const Vec2 wanted = (ahead * squares(approach) + ahead.left() * squares(strafing)) * running_speed;

    find_threats();
    velocity_ = best_velocity(at_most(wanted, running_speed), &mark);
    // It carries on whichever way a dodge has sent it, and turns back when it is blocked or has gone on for a while.
    const double leftwards = in_squares(dot(velocity_, ahead.left())) / in_squares(running_speed);
    const bool is_blocked = std::abs(leftwards) <= pace / 3;
    const bool went_left = goes_left_;
    if (!is_blocked) goes_left_ = leftwards > 0;
    const int32_t ticks_left = next_reversal_ - now(state());
    if (goes_left_ == went_left && (is_blocked ? ticks_left < seconds(1.2) : ticks_left <= 0 && !must_flank))
        goes_left_ = !goes_left_;
    if (goes_left_ != went_left) next_reversal_ = now(state()) + seconds(1.6);
    return velocity_;
}

Vec2 Footwork::dodge(Vec2 wanted) {
    if (now(state()) < decided_until_) return velocity_;
    if (now(state()) % 3 != 0 || state().setup.invulnerable) return wanted;
    find_threats();
    if (threats_.empty() || expected_damage(try_out(wanted, long_move_ticks)) < 2) return wanted;
    decided_until_ = now(state()) + ticks_between_decisions;
    velocity_ = wanted;
    return velocity_ = best_velocity(wanted, nullptr);
}

}  // namespace fixie::bot
