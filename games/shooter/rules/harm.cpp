#include "games/shooter/rules/harm.hpp"

#include <algorithm>

#include "engine/world/measure.hpp"
#include "engine/world/trace.hpp"
#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/monsters.hpp"
#include "games/shooter/rules/nearby.hpp"
#include "games/shooter/rules/touching.hpp"

namespace fixie::shooter {
namespace {

constexpr uint8_t flinch_ticks = 12;
constexpr uint8_t phase_change_ticks = 50;
constexpr int32_t sneak_attack_factor = 2;

int8_t knocked_step(int32_t step) { return static_cast<int8_t>(std::clamp<int32_t>(step, -127, 127)); }

/// Pushes that land together add up. The next stride carries them out.
void knock_back(Monster& monster, const Blow& blow) {
    if (!monster.has(Monster::is_knocked)) monster.step_x = monster.step_y = 0;
    monster.step_x = knocked_step(monster.step_x + scaled(blow.knock, blow.direction.x));
    monster.step_y = knocked_step(monster.step_y + scaled(blow.knock, blow.direction.y));
    monster.stride = 0;
    monster.set(Monster::is_knocked, true);
}

/// A robot that another kind of robot has hit turns on it.
void take_offence(Play& play, Monster& monster, Actor source) {
    if (tactic_of(monster).attack == Attack::mend) return;
    const bool is_rival = source >= 0 && !is_boss(monster.kind) && play.state.monsters[source].kind != monster.kind;
    if (is_rival || source < 0) attend_to(play, monster, is_rival ? &play.state.monsters[source] : nullptr);
}

/// What reaches `figure` from a blast: nothing from beyond its radius or from behind a wall.
Blow blow_from(const Play& play, const Position& centre, Blast blast, Actor source, const Figure& figure) {
    const Vec2 offset = figure.feet.point - centre.point;
    const Fixed apart = rough_length(offset);
    const int32_t above_or_below =
        std::max<int32_t>(figure.feet.z - centre.z, centre.z - figure.feet.z - figure.height);
    const auto distance = std::max<int32_t>({to_height(apart) - figure.radius, above_or_below, 0});
    if (distance >= blast.radius || !can_see(play.world, centre, figure.middle())) return {};
    const int32_t damage = scaled(blast.damage, fraction(blast.radius - distance, blast.radius));
    return {damage, direction_along(offset, apart), damage * 3, source};
}

}  // namespace

void lose_health(Play& play, Player& player, int32_t damage) {
    if (damage <= 0 || !player.is_alive() || play.state.setup.invulnerable) return;
    damage = std::min<int32_t>(damage, player.kit.health);
    player.kit.health = static_cast<uint8_t>(player.kit.health - damage);
    Tally& tally = play.state.tally;
    tally.damage_taken = static_cast<uint16_t>(std::min<int32_t>(tally.damage_taken + damage, UINT16_MAX));
    // One cry for a hail of small hits.
    if (player.hurt_flash < flash_ticks / 2) sound(play, Sound::hurt);
    player.hurt_flash = flash_ticks;
    player.hurt_from = player.angle;
    if (player.is_alive()) return;
    sound(play, Sound::die);
    player.map_open = false;
}

void strike(Play& play, Player& player, const Blow& blow) {
    if (blow.damage <= 0 || !player.is_alive() || play.state.setup.invulnerable) return;
    const int32_t damage = (blow.damage * play.difficulty().damage + 7) / 8;
    const int32_t absorbed = std::min<int32_t>(damage / 2, player.kit.armour);
    player.kit.armour = static_cast<uint8_t>(player.kit.armour - absorbed);
    lose_health(play, player, damage - absorbed);
    player.hurt_from = angle_of(blow.direction * Fixed::whole(-1));
    player.shake = static_cast<uint8_t>(std::clamp<int32_t>(damage / 2, player.shake, flash_ticks));
    player.velocity = at_most(player.velocity + blow.direction * from_height(blow.knock), fastest_knock);
}

void strike(Play& play, Monster& monster, const Blow& blow) {
    if (blow.damage <= 0 || !monster.is_alive()) return;
    const Enemy& enemy = rules_of(monster);
    const int32_t phase = phase_of(monster);
    const bool is_sneak_attack = !monster.is_awake() && blow.source < 0 && !is_boss(monster.kind);
    const int32_t damage = is_sneak_attack ? blow.damage * sneak_attack_factor : blow.damage;
    monster.health = static_cast<int16_t>(std::max<int32_t>(monster.health - damage, 0));
    if (monster.health == 0) {
        destroy(play, monster);
        return;
    }
    wake(play, monster);
    take_offence(play, monster, blow.source);
    const bool changes_phase = phase_of(monster) != phase;
    sound_at(play, changes_phase ? Sound::boss_roar : Sound::enemy_hit, monster.position.point);
    const bool flinches = blow.stuns ? !is_boss(monster.kind) : play.state.random.below(8) < enemy.flinch;
    if (changes_phase || flinches) {
        begin(monster, Activity::flinching, changes_phase ? phase_change_ticks : flinch_ticks);
        monster.stride = 0;
    }
    if (!enemy.is_heavy && blow.knock > 0 && (flinches || monster.has(Monster::is_knocked))) knock_back(monster, blow);
}

void strike(Play& play, const Thing& thing) {
    if (kind_of(thing) == ThingKind::lever) pull_lever(play, play.state.players[0], thing);
    if (kind_of(thing) != ThingKind::barrel) return;
    play.state.triggered.set(play.index_of(thing));
    play.state.has_lit_barrel = true;
}

void explode(Play& play, const Position& centre, Blast blast, Actor source) {
    play.effort += 8;
    show_effect(play, EffectKind::explosion, centre);
    sound_at(play, Sound::explosion, centre.point);
    const Area area = Area::around(centre.point, from_height(blast.radius + widest_monster));
    for (MonstersIn monsters{play.state, area}; Monster* monster = monsters.next();) {
        if (!monster->is_alive() || play.actor_of(*monster) == source) continue;
        strike(play, *monster, blow_from(play, centre, blast, source, figure_of(*monster)));
    }
    for (Player& player : play.state.players) {
        Blow blow = blow_from(play, centre, blast, source, figure_of(player));
        if (source < 0) blow.damage /= 2;  // their own doing, barrels included
        strike(play, player, blow);
        const bool feels_it = is_within_box(player.position.point - centre.point, from_height(blast.radius * 2));
        if (feels_it) player.shake = std::max<uint8_t>(player.shake, flash_ticks / 2);
    }
    for (ThingsIn things{play, area}; const Thing* thing = things.next();) {
        if (kind_of(*thing) != ThingKind::barrel || play.state.triggered[play.index_of(*thing)]) continue;
        const Figure barrel{position_of(play.world, *thing), 0, prop_height};
        if (blow_from(play, centre, blast, source, barrel).damage > 0) strike(play, *thing);
    }
}

void burst_a_lit_barrel(Play& play) {
    State& state = play.state;
    constexpr uint32_t ticks_between_barrels = 4;
    if (!state.has_lit_barrel || state.tally.ticks % ticks_between_barrels != 0) return;
    for (int32_t index = -1; const Thing& thing : play.level().things()) {
        ++index;
        if (kind_of(thing) != ThingKind::barrel || !state.triggered[index] || !state.present[index]) continue;
        state.present.clear(index);
        send(state, thing.sends);
        explode(play, position_of(play.world, thing).raised(prop_height / 2), barrel_blast, first_player);
        return;
    }
    state.has_lit_barrel = false;
}

}  // namespace fixie::shooter
