#include "games/shooter/rules/arrivals.hpp"

#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/monsters.hpp"
#include "games/shooter/rules/touching.hpp"

namespace fixie::shooter {
namespace {

bool suits_difficulty(const State& state, const Thing& thing) {
    return (thing.flags & thing_flags::lowest_difficulty) <= state.setup.difficulty;
}

void admit_monster(Play& play, Monster& monster, const Thing& thing) {
    monster.activity = Activity::asleep;
    monster.set(Monster::is_deaf, (thing.flags & thing_flags::deaf) != 0);
    if (thing.waits_for == 0) return;
    show_effect(play, EffectKind::teleport, figure_of(monster).middle());
    sound_at(play, Sound::teleport, monster.position.point);
    if (monster.has(Monster::is_deaf)) return;
    // An ambush gives the player a moment.
    begin(monster, Activity::flinching, ticks_per_second / 2);
    monster.patience = full_patience;
}

void admit_thing(Play& play, const Thing& thing) {
    const int32_t index = play.index_of(thing);
    if (play.state.present[index] || play.state.triggered[index]) return;
    if (is_pickup(kind_of(thing)) && (thing.flags & thing_flags::carried) != 0) {
        for (Player& player : play.state.players) pick_up(play, player, thing);
        play.state.triggered.set(index);
        return;
    }
    play.state.present.set(index);
    if (thing.waits_for == 0 || kind_of(thing) == ThingKind::blocker) return;
    show_effect(play, EffectKind::teleport, position_of(play.world, thing).raised(prop_height / 2));
}

}  // namespace

void list_monsters(Play& play) {
    State& state = play.state;
    for (const Thing& thing : play.level().things()) {
        if (!is_monster(kind_of(thing))) continue;
        state.monsters.add(
            {.position = position_of(play.world, thing).raised(enemies[thing.kind].flies ? hovering_height : 0),
             .health = enemies[thing.kind].health,
             .kind = kind_of(thing),
             .facing = thing.facing});
        if (suits_difficulty(state, thing)) ++state.tally.monsters;
    }
}

void admit_things(Play& play) {
    State& state = play.state;
    state.has_new_signal = false;
    Monster* next_monster = state.monsters.begin();
    for (const Thing& thing : play.level().things()) {
        Monster* monster = is_monster(kind_of(thing)) ? next_monster++ : nullptr;
        const bool is_due = thing.waits_for == 0 ? state.tally.ticks == 0 : state.signals[thing.waits_for];
        if (!is_due || !suits_difficulty(state, thing)) continue;
        if (monster == nullptr) {
            admit_thing(play, thing);
        } else if (!monster->is_present()) {
            admit_monster(play, *monster, thing);
        }
    }
}

void send_if_last(Play& play, const Monster& monster) {
    State& state = play.state;
    const std::span<const Thing> things = play.level().things();
    Signal signal = 0;
    for (const Monster* next = state.monsters.begin(); const Thing& thing : things) {
        if (!is_monster(kind_of(thing)) || next++ != &monster) continue;
        signal = thing.sends;
        break;
    }
    if (signal == 0) return;
    for (const Monster* next = state.monsters.begin(); const Thing& thing : things) {
        if (!is_monster(kind_of(thing))) continue;
        const bool is_left = next++->activity != Activity::wreck && suits_difficulty(state, thing);
        if (is_left && thing.sends == signal && thing.waits_for != signal) return;
    }
    send(state, signal);
}

}  // namespace fixie::shooter
