// Once in a stride a monster looks, decides whether to attack, and picks a free straight line to move along.
#include <algorithm>
#include <cstdlib>

#include "engine/world/measure.hpp"
#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/harm.hpp"
#include "games/shooter/rules/monsters.hpp"

namespace fixie::shooter {
namespace {

constexpr int32_t sniper_stillness_ticks = 22;
constexpr int32_t crushing_damage = 12;  // a stride

/// Where the target is, seen from the monster.
struct Bearing {
    Angle angle;
    Fixed distance;
};

/// A stride as the monster would like it.
struct Course {
    Angle angle;
    int32_t speed = 0;
};

void choose_target(Play& play, Monster& monster) {
    const Monster* other = target_of(play, monster).monster;
    if (tactic_of(monster).attack == Attack::mend) {
        const bool keeps_on = other != nullptr && needs_mending(*other) && monster.has(Monster::sees_target);
        if (!keeps_on) attend_to(play, monster, find_patient(play, monster));
    } else if (other != nullptr && (!other->is_alive() || monster.patience < full_patience * 9 / 10)) {
        monster.other = 0;
    }
}

void turn_towards(Monster& monster, Angle angle) {
    const int32_t limit = rules_of(monster).turn;
    const int32_t wanted = ((angle - monster.angle()).signed_raw() + 128) >> 8;
    monster.facing = static_cast<uint8_t>(monster.facing + std::clamp(wanted, -limit, limit));
}

bool is_ready_to_attack(const Monster& monster, const Target& target, Bearing bearing) {
    const Tactic& tactic = tactic_of(monster);
    if (monster.timer > 0 || !monster.has(Monster::sees_target)) return false;
    if (target.player != nullptr && (tactic.attack == Attack::mend || !target.player->is_alive())) return false;
    if (bearing.distance > Fixed::whole(tactic.reach) + Fixed::ratio(1, 4)) return false;
    const bool is_by_contact = tactic.attack == Attack::charge || tactic.attack == Attack::burst;
    if (is_by_contact && std::abs(target.figure.feet.z - monster.position.z) > tactic.reach * height_per_square) {
        return false;
    }
    return std::abs((bearing.angle - monster.angle()).signed_raw()) < degrees(25).raw;
}

/// Through the edge that the signpost names, keeping clear of its ends. Without one, straight at the target.
Angle way_to_player(const Play& play, const Monster& monster, Angle straight) {
    const int32_t index = play.state.paths.way_out(play.world, monster.position.cell);
    if (index < 0) return straight;
    const Edge edge = play.world.edge(monster.position.cell, index);
    const Fixed width = dot(edge.end - edge.start, edge.along);
    const Fixed margin = std::min(width / 2, Fixed::ratio(1, 2));
    const Vec2 from_start = monster.position.point - edge.start;
    const Fixed across = std::clamp(dot(from_start, edge.along), margin, width - margin);
    return angle_of(edge.along * across - edge.along.left() * Fixed::ratio(1, 3) - from_start);
}

Angle veered(const Monster& monster, Angle angle, Angle by) {
    return monster.has(Monster::veers_left) ? angle + by : angle - by;
}

Course course_in_sight(Play& play, Monster& monster, Gait gait, Bearing bearing, Angle way_in) {
    const Tactic& tactic = tactic_of(monster);
    const Fixed range = Fixed::whole(tactic.range);
    if (play.state.random.one_in(gait == Gait::weave ? 3 : 16)) monster.flags ^= Monster::veers_left;
    switch (gait) {
        case Gait::weave:
            if (!monster.has(Monster::has_level_way) || bearing.distance < Fixed::whole(3)) break;
            return {veered(monster, way_in, degrees(35)), tactic.speed};
        case Gait::advance:
            if (bearing.distance > range) break;
            return {veered(monster, bearing.angle, degrees(90)), tactic.speed / 2};
        case Gait::circle:
            if (bearing.distance > range * 2) break;
            return {veered(monster, bearing.angle, bearing.distance > range ? degrees(60) : degrees(105)),
                    tactic.speed};
        case Gait::keep_away:
            if (bearing.distance > Fixed::whole(tactic.reach) && tactic.attack != Attack::mend) break;
            return {veered(monster, bearing.angle, degrees(160)), bearing.distance < range ? tactic.speed : 0};
        default: break;
    }
    return {way_in, tactic.speed};
}

Course hunting_course(Play& play, Monster& monster, const Target& target, Bearing bearing) {
    const Tactic& tactic = tactic_of(monster);
    if (tactic.gait == Gait::stand) return {bearing.angle};
    const bool goes_straight = monster.has(Monster::has_level_way) || target.player == nullptr;
    const Angle way_in = goes_straight ? bearing.angle : way_to_player(play, monster, bearing.angle);
    const bool has_patient = tactic.attack == Attack::mend && target.monster != nullptr;
    Course course{way_in, tactic.speed};
    if (monster.has(Monster::sees_target)) {
        course = course_in_sight(play, monster, has_patient ? Gait::rush : tactic.gait, bearing, way_in);
    }
    if (monster.has(Monster::is_detouring)) course.angle = veered(monster, course.angle, degrees(80));
    return course;
}

/// Turns, may begin an attack, and says where the monster wants to go.
Course decide(Play& play, Monster& monster, const Target& target, Bearing bearing) {
    const Tactic& tactic = tactic_of(monster);
    if (monster.activity == Activity::flinching) return {};
    if (monster.activity == Activity::hunting) {
        // In every other stride, unless it may be about to attack.
        const bool is_due = ((play.state.tally.ticks / stride_ticks + play.actor_of(monster)) & 1) == 0;
        const bool may_attack = monster.timer == 0 && monster.has(Monster::sees_target);
        if (is_due || may_attack || tactic.attack == Attack::mend) look_at(play, monster, target);
        const Course course = hunting_course(play, monster, target, bearing);
        turn_towards(monster, monster.has(Monster::sees_target) ? bearing.angle : course.angle);
        if (!is_ready_to_attack(monster, target, bearing)) return course;
        begin(monster, Activity::winding_up, tactic.wind_up);
        sound_at(play, tactic.warning, monster.position.point);
    }
    const bool is_attacking = monster.activity == Activity::attacking;
    if (is_attacking && tactic.attack == Attack::charge) return {monster.angle(), charging_speed};
    const bool holds_still = tactic.attack == Attack::snipe && (is_attacking || monster.timer < sniper_stillness_ticks);
    if (!holds_still) turn_towards(monster, bearing.angle);
    return tactic.gait == Gait::circle ? hunting_course(play, monster, target, bearing) : Course{};
}

/// True if it is in a doorway, or waiting for a door.
bool use_doors(Play& play, const Footing& footing) {
    bool is_at_door = false;
    for (const DoorContact door : footing.doors) {
        const bool is_in_the_way = door.is_inside && play.state.movers.offsets[door.mover] > 0;
        if (!is_in_the_way && !opens_to_anyone(play.level().movers()[door.mover])) continue;
        play.state.movers.hold_open(door.mover);
        is_at_door = true;
    }
    return is_at_door;
}

int8_t step_of(Fixed stride) {
    return static_cast<int8_t>(std::clamp<int32_t>(stride.raw / from_height(stride_ticks).raw, -127, 127));
}

/// Whatever stops a monster is gone round on one side for a few strides, and then on the other.
void note_progress(Random& random, Monster& monster, bool is_stuck) {
    const bool was_detouring = monster.has(Monster::is_detouring);
    if (is_stuck && was_detouring) monster.flags ^= Monster::veers_left;
    monster.set(Monster::is_detouring, was_detouring ? !random.one_in(3) : is_stuck);
}

/// Finds how much of `travel` is free, and sets off along it.
void take_stride(Play& play, Monster& monster, Vec2 travel) {
    play.effort += 3;
    Position end = monster.position;
    const Footing footing = move_among_things(play, play.actor_of(monster), body_of(monster), end, travel);
    const Vec2 moved = end.point - monster.position.point;
    monster.step_x = step_of(moved.x);
    monster.step_y = step_of(moved.y);
    monster.set(Monster::changes_cell, end.cell != monster.position.cell);
    const bool is_at_door = use_doors(play, footing);
    if (is_at_door) monster.patience = std::max<uint8_t>(monster.patience, 2);
    note_progress(play.state.random, monster, !is_at_door && rough_length(moved) * 3 < rough_length(travel));
}

}  // namespace

Body body_of(const Monster& monster) {
    const Enemy& enemy = rules_of(monster);
    Body body = walker_body;
    body.radius = from_height(enemy.radius);
    // All but the bosses duck through any doorway that the player fits.
    body.height = is_boss(monster.kind) ? enemy.height : std::min<int32_t>(enemy.height, walker_body.height);
    if (enemy.flies) body.drop = Body::any_drop;
    return body;
}

void think(Play& play, Monster& monster) {
    if (monster.activity == Activity::hunting) choose_target(play, monster);
    const Target target = target_of(play, monster);
    const Vec2 offset = target.figure.feet.point - monster.position.point;
    const Bearing bearing{angle_of(offset), rough_length(offset)};
    const Course course = decide(play, monster, target, bearing);

    Vec2 travel{from_height(monster.step_x * stride_ticks), from_height(monster.step_y * stride_ticks)};
    if (!monster.has(Monster::is_knocked)) {
        // Never so far that it would come out on the other side of its target.
        const Fixed room = std::max(bearing.distance - from_height(target.figure.radius), Fixed::ratio(1, 4));
        travel = direction_of(course.angle) * std::min(from_height(course.speed * stride_ticks), room);
    }
    monster.set(Monster::is_knocked, false);
    monster.stride = stride_ticks;
    monster.step_x = monster.step_y = 0;
    if (tactic_of(monster).gait != Gait::stand) take_stride(play, monster, travel);

    count_down(monster.patience);
    if (monster.patience == 0 && monster.activity == Activity::hunting) {
        begin(monster, Activity::asleep, 0);
        monster.other = 0;
        monster.stride = 0;
    }
    const CellType& type = play.world.type(monster.position.cell);
    const Gap gap = play.world.gap(type);
    if (type.motion != Motion::none && gap.ceiling - gap.floor < height_per_square / 3) {
        strike(play, monster, {.damage = crushing_damage});
    }
}

}  // namespace fixie::shooter
