#include "games/shooter/rules/rules.hpp"

#include <algorithm>

#include "games/shooter/rules/arrivals.hpp"
#include "games/shooter/rules/harm.hpp"
#include "games/shooter/rules/monsters.hpp"
#include "games/shooter/rules/player.hpp"
#include "games/shooter/rules/shots.hpp"
#include "games/shooter/rules/touching.hpp"

namespace fixie::shooter {
namespace {

/// A player who dies with fire held down gets to see what happened.
constexpr uint8_t ticks_before_restart = 45;

/// Field by field, because a blank `State` to copy from would not fit a small machine's stack.
void reset(State& state, Level level, const Setup& setup) {
    state.setup = setup;
    state.tally = {.secrets = level.header().secrets};
    state.random = state.effects_random = {setup.seed};
    state.outcome = Outcome::playing;
    state.noise = 0;
    state.next_sleeper = state.next_chore = 0;
    state.has_lit_barrel = false;
    state.present.reset(static_cast<int32_t>(level.things().size()));
    state.triggered.reset(static_cast<int32_t>(level.things().size()));
    state.signals.reset(256);
    state.secrets_found.reset(256);
    state.seen.reset(map_size(level));
    state.movers.start(level);
    state.paths.clear();
    state.players.clear();
    state.monsters.clear();
    state.shots.clear();
    state.effects.clear();
}

void fade_news(Player& player) {
    player.teleported = false;
    count_down(player.hurt_flash);
    count_down(player.pickup_flash);
    count_down(player.shake);
    if (player.message_ticks > 0) --player.message_ticks;
    if (player.message_ticks == 0) player.message = Message::none;
}

void play_turn(Play& play, Player& player, const PlayerInput& input) {
    fade_news(player);
    const PlayerInput obeyed = player.is_alive() ? input : PlayerInput{.turn = input.turn};
    if (presses(player, obeyed, Button::map)) player.map_open = !player.map_open;
    move_player(play, player, obeyed);
    if (player.is_alive()) touch_things(play, player, presses(player, obeyed, Button::use));
    use_weapons(play, player, obeyed);
    if (!player.is_alive() && player.dead_ticks < ticks_before_restart) ++player.dead_ticks;
    if (player.dead_ticks >= ticks_before_restart) tell(play, player, Message::dead);
    player.held_buttons = input.buttons;
}

void move_movers(Play& play) {
    const int32_t moving = play.state.movers.tick(play.level(), play.state.signals);
    if (moving < 0) return;
    const Mover& door = play.level().movers()[moving];
    sound_at(play, Sound::door, (door.near_low.position() + door.near_high.position()) / 2);
}

/// Work that has no deadline: one kind in a tick, and mostly in ticks that have little else to do.
void do_chores(Play& play) {
    State& state = play.state;
    const Player& player = state.players[0];
    const int32_t for_crowd = play.monsters_awake > 2 * stride_ticks ? play.monsters_awake * 2 : 0;
    const int32_t too_busy = (state.tally.ticks % 4 == 0 ? 13 : 9) + for_crowd;
    if (play.effort >= too_busy) return;
    constexpr int32_t cells_at_a_time = 10;
    if (++state.next_chore >= 3) state.next_chore = 0;
    if (state.next_chore == 0) state.paths.search(play.world, walker_body, player.position.cell, cells_at_a_time);
    if (state.next_chore == 1) rouse_sleepers(play);
    if (state.next_chore == 2) map_surroundings(play, player);
}

}  // namespace

void start(State& state, Level level, Setup setup) {
    if (!is_possible(setup.kit)) setup.kit = {};
    setup.difficulty = std::min<uint8_t>(setup.difficulty, difficulty_count - 1);
    reset(state, level, setup);
    SoundEvents unheard;
    Play play{state, world_of(state, level), unheard};
    list_monsters(play);
    state.shots.resize(shot_slots(state.monsters.size()));

    state.players.resize(1);
    Player& player = state.players[0];
    player.position = position_of(play.world, level.header().start);
    player.angle = level.header().start.angle();
    player.eye = eye_height;
    player.kit = setup.kit;
    player.wanted_weapon = setup.kit.weapon;
    player.teleported = player.on_teleporter = true;
    admit_things(play);
    if (player.kit.weapons != setup.kit.weapons) player.wanted_weapon = best_usable(player.kit);
    player.kit.weapon = player.wanted_weapon;
    player.message = Message::none;
    player.pickup_flash = 0;
    state.seen.set(map_index(level, player.position.cell));
}

void tick(State& state, Level level, const Input& input, SoundEvents& sounds) {
    if (state.outcome == Outcome::won) return;
    const Player& first = state.players[0];
    if (state.outcome == Outcome::dead && first.dead_ticks >= ticks_before_restart &&
        presses(first, input.players[0], Button::fire)) {
        start(state, level, state.setup);
        state.players[0].lowered = fully_lowered;  // so that the same press does not fire
        return;
    }
    Play play{state, world_of(state, level), sounds};
    ++state.tally.ticks;
    count_down(state.noise);
    age_effects(state);
    play.monsters_awake = sort_monsters(state);
    move_movers(play);
    for (int32_t index = 0; index < state.players.size(); ++index) {
        play_turn(play, state.players[index], input.players[static_cast<size_t>(index)]);
    }
    if (state.outcome == Outcome::won) return;
    move_shots(play);
    burst_a_lit_barrel(play);
    move_monsters(play);
    do_chores(play);
    if (state.has_new_signal) admit_things(play);
    if (std::ranges::none_of(state.players, &Player::is_alive)) state.outcome = Outcome::dead;
}

}  // namespace fixie::shooter
