// What a monster does once its wind-up is over.
#include <algorithm>
#include <cstdlib>

#include "engine/world/measure.hpp"
#include "engine/world/trace.hpp"
#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/harm.hpp"
#include "games/shooter/rules/monsters.hpp"
#include "games/shooter/rules/shots.hpp"

namespace fixie::shooter {
namespace {

constexpr Fixed mending_range = Fixed::whole(8);
constexpr int32_t mended_health = 30;

/// `volley` counts down to 0.
void shoot(Play& play, const Monster& monster, const Tactic& tactic, int32_t volley) {
    play.effort += 1 + tactic.fan / 2;
    const Target target = target_of(play, monster);
    const Position muzzle = head_of(play, monster);
    Position mark = target.figure.feet.raised(target.figure.height * 5 / 8);
    if (tactic.attack == Attack::lead) {
        const int32_t ticks = to_height(rough_length(mark.point - muzzle.point)) / rules_of(tactic.shot).speed;
        const int32_t ahead = std::min<int32_t>(ticks * 3 / 4, ticks_per_second / 2);
        mark.point += {target.velocity.x * ahead, target.velocity.y * ahead};
    }
    const Angle middle = tactic.attack <= Attack::lead ? angle_of(mark.point - muzzle.point) : monster.angle();
    const int32_t rise = rise_to_hit(tactic.shot, muzzle, mark);
    const int32_t swept = (2 * volley + 1 - tactic.volleys) * tactic.sweep;
    // From the middle of the fan outwards, so that a shortage of slots costs only its edges.
    for (int32_t shot = 0; shot < tactic.fan; ++shot) {
        const int32_t half_steps = (shot + ((shot + tactic.fan + 1) & 1)) * (shot % 2 == 0 ? 1 : -1);
        const Angle aside = Angle::wrap((half_steps * tactic.fan_step + swept) * (degrees(1).raw / 2));
        launch(play, tactic.shot, play.actor_of(monster), muzzle, middle + aside, rise);
    }
    sound_at(play, tactic.shot == ShotKind::slug ? Sound::enemy_snipe : Sound::enemy_shot, muzzle.point);
}

/// A charge ends with the first touch.
void ram(Play& play, Monster& monster, const Tactic& tactic) {
    const Target target = target_of(play, monster);
    const Figure self = figure_of(monster);
    const Figure& other = target.figure;
    constexpr int32_t jaws = height_per_square / 4;
    const Vec2 offset = other.feet.point - self.feet.point;
    if (to_height(rough_length(offset)) > self.radius + other.radius + jaws) return;
    if (other.feet.z > self.feet.z + self.height + jaws || self.feet.z > other.feet.z + other.height) return;
    if (!can_see(play.world, head_of(play, monster), target.head())) return;

    const Blow blow{tactic.damage, direction_of(monster.angle()), tactic.damage * 10, play.actor_of(monster)};
    sound_at(play, Sound::enemy_bite, self.feet.point);
    monster.timer = 1;
    monster.step_x = monster.step_y = 0;
    if (target.player != nullptr) strike(play, *target.player, blow);
    if (target.monster != nullptr) strike(play, *target.monster, blow);
}

void mend(Play& play, const Monster& mender) {
    Monster* patient = target_of(play, mender).monster;
    if (patient == nullptr || !needs_mending(*patient)) return;
    patient->health =
        static_cast<int16_t>(std::min<int32_t>(patient->health + mended_health, rules_of(*patient).health));
    if (!patient->is_alive()) {
        --play.state.tally.kills;
        begin(*patient, Activity::flinching, dying_ticks);
        patient->patience = full_patience;
        patient->set(Monster::is_settled, false);
    }
    show_effect(play, EffectKind::repair, figure_of(*patient).middle());
    sound_at(play, Sound::repair, patient->position.point);
}

}  // namespace

bool needs_mending(const Monster& monster) {
    const bool is_past_mending = is_boss(monster.kind) || monster.kind == ThingKind::bomber;
    const bool is_damaged = monster.is_alive() && monster.health < rules_of(monster).health;
    // Two menders could keep each other going for ever.
    return !is_past_mending && monster.kind != ThingKind::mender && (is_damaged || monster.activity == Activity::wreck);
}

const Monster* find_patient(Play& play, const Monster& mender) {
    const Monster* patient = nullptr;
    int32_t candidates = 0;
    MonstersIn near{play.state, Area::around(mender.position.point, mending_range)};
    while (const Monster* monster = near.next()) {
        if (needs_mending(*monster) && play.state.random.one_in(++candidates)) patient = monster;
    }
    // Now and then it attends to the player instead, lest a patient behind a wall take up all of its time.
    return mender.other != 0 && !mender.has(Monster::sees_target) ? nullptr : patient;
}

void attack(Play& play, Monster& monster) {
    const Tactic& tactic = tactic_of(monster);
    if (tactic.attack == Attack::charge) {
        ram(play, monster, tactic);
        return;
    }
    if ((monster.timer & (tactic.volley_ticks - 1)) != 0) return;
    if (tactic.attack == Attack::burst) {
        destroy(play, monster);
    } else if (tactic.attack == Attack::mend) {
        mend(play, monster);
    } else {
        shoot(play, monster, tactic, monster.timer / tactic.volley_ticks - 1);
    }
}

}  // namespace fixie::shooter
