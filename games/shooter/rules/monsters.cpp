// Every monster in every tick. This is kept light: the costly decisions are spread over a stride.
#include "games/shooter/rules/monsters.hpp"

#include <algorithm>

#include "engine/world/measure.hpp"
#include "games/shooter/rules/arrivals.hpp"
#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/harm.hpp"

namespace fixie::shooter {
namespace {

// `Height` units a tick.
constexpr int32_t climbing_speed = 96;
constexpr int32_t floating_speed = 20;

constexpr uint8_t ticks_before_blast = 3;

/// A flier keeps low in order to get through doorways, and rises above a target that it can see.
int32_t flying_height(Play& play, const Monster& monster, Gap gap) {
    int32_t z = gap.floor + hovering_height;
    if (monster.has(Monster::sees_target)) {
        z = std::max<int32_t>(z, target_of(play, monster).figure.feet.z + eye_height);
    }
    z = approach(monster.position.z, z, floating_speed);
    return std::max(gap.floor, std::min<int32_t>(z, gap.ceiling - rules_of(monster).height - height_per_square / 16));
}

void follow_floor(Play& play, Monster& monster) {
    const CellType& type = play.world.type(monster.position.cell);
    const Gap gap = play.world.gap(type);
    const bool is_flying = rules_of(monster).flies && monster.is_alive();
    const int32_t z =
        is_flying ? flying_height(play, monster, gap) : approach(monster.position.z, gap.floor, climbing_speed);
    monster.set(Monster::is_settled, z == monster.position.z && type.motion == Motion::none);
    monster.position.z = static_cast<Height>(z);
}

void walk_on(Play& play, Monster& monster) {
    --monster.stride;
    const Vec2 step{from_height(monster.step_x), from_height(monster.step_y)};
    if (!monster.has(Monster::changes_cell)) {
        monster.position.point += step;
        return;
    }
    const Cell before = monster.position.cell;
    // A long stride that bends round a corner may cut it, or a door may have moved.
    if (!slip(play.world, body_of(monster), monster.position, step)) monster.stride = 0;
    if (monster.position.cell != before) monster.set(Monster::is_settled, false);
}

void pause_between_attacks(Play& play, Monster& monster) {
    const int32_t mean = tactic_of(monster).pause * play.difficulty().pause / 8;
    begin(monster, Activity::hunting, play.state.random.between(mean * 3 / 4, mean * 5 / 4));
}

void fall_apart(Play& play, Monster& monster) {
    const Position middle = figure_of(monster).middle();
    if (monster.kind == ThingKind::bomber && monster.timer == dying_ticks - ticks_before_blast) {
        explode(play, middle, bomber_blast, play.actor_of(monster));
    }
    if (is_boss(monster.kind) && monster.timer % 8 == 0) {
        show_effect(play, EffectKind::explosion, monster.position.raised(monster.timer * 64));
        sound_at(play, Sound::explosion, middle.point);
    }
    if (monster.timer > 0) return;
    play.effort += 3;
    monster.activity = Activity::wreck;
    show_effect(play, EffectKind::smoke, middle);
    send_if_last(play, monster);
}

void carry_on(Play& play, Monster& monster) {
    if (monster.activity == Activity::attacking) attack(play, monster);
    count_down(monster.timer);
    if (monster.activity == Activity::dying) fall_apart(play, monster);
    if (monster.timer > 0) return;
    if (monster.activity == Activity::winding_up) {
        const Tactic& tactic = tactic_of(monster);
        begin(monster, Activity::attacking, tactic.volleys * tactic.volley_ticks);
        if (tactic.attack == Attack::charge) monster.stride = 0;
    } else if (monster.activity == Activity::attacking) {
        pause_between_attacks(play, monster);
    } else if (monster.activity == Activity::flinching) {
        begin(monster, Activity::hunting, play.difficulty().pause * 2);
    }
}

}  // namespace

void destroy(Play& play, Monster& monster) {
    begin(monster, Activity::dying, dying_ticks);
    monster.health = 0;
    monster.stride = 0;
    monster.other = 0;
    monster.flags = 0;
    ++play.state.tally.kills;
    sound_at(play, Sound::enemy_die, monster.position.point);
}

void move_monsters(Play& play) {
    // Just enough thoughts for all to have one in each stride. Those who find none left wait a tick, and so they
    // spread themselves out.
    int32_t thoughts = (play.monsters_awake + stride_ticks - 1) / stride_ticks;
    for (Monster& monster : play.state.monsters) {
        const bool is_idle = monster.activity == Activity::asleep || monster.activity <= Activity::wreck;
        if (is_idle && monster.has(Monster::is_settled)) continue;
        constexpr int32_t too_busy = 9;
        if (monster.stride == 0 && monster.is_awake() && thoughts > (play.effort >= too_busy ? 1 : 0)) {
            --thoughts;
            think(play, monster);
            if (rules_of(monster).flies) monster.set(Monster::is_settled, false);
        }
        if (monster.stride > 0) walk_on(play, monster);
        if (!monster.has(Monster::is_settled)) follow_floor(play, monster);
        if (monster.timer > 0) carry_on(play, monster);
    }
}

}  // namespace fixie::shooter
