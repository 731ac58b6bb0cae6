// Checks every value that the rules or a view use as an index, a divisor or a factor that could overflow.
#include <algorithm>
#include <cstdlib>

#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/monsters.hpp"
#include "games/shooter/rules/rules.hpp"
#include "games/shooter/rules/shots.hpp"

namespace fixie::shooter {
namespace {

bool is_within(int32_t value, int32_t lowest, int32_t highest) { return value >= lowest && value <= highest; }
bool is_at_most(int32_t value, int32_t size) { return is_within(value, -size, size); }

bool is_possible(const World& world, const Position& position) {
    return is_in_world(world, position) && is_at_most(position.z, highest_height + prop_height);
}

bool is_possible_message(const Player& player) {
    if (player.message == Message::took) return is_pickup(static_cast<ThingKind>(player.message_detail));
    return player.message == Message::needs_card ? player.message_detail > 0 : player.message <= Message::dead;
}

bool is_possible(const World& world, const Player& player) {
    Kit kit = player.kit;
    kit.health = std::max<uint8_t>(kit.health, 1);
    const int32_t fastest = fastest_knock.raw * 9 / 8;
    return is_possible(world, player.position) && is_possible(kit) && is_at_most(player.velocity.x.raw, fastest) &&
           is_at_most(player.velocity.y.raw, fastest) && is_within(player.rise, -fastest_fall, jump_speed) &&
           is_within(player.eye, 0, eye_height) && is_at_most(player.pitch.signed_raw(), steepest_pitch.raw) &&
           player.cards < 8 && player.wanted_weapon <= Weapon::lance && kit.has(player.wanted_weapon) &&
           player.lowered <= fully_lowered && player.reload <= rules_of(kit.weapon).reload &&
           std::max({player.hurt_flash, player.pickup_flash, player.shake}) <= flash_ticks &&
           is_possible_message(player);
}

bool is_possible(const World& world, const Monster& monster) {
    if (monster.activity > Activity::flinching || monster.stride > stride_ticks) return false;
    // A stride that says it stays in its cell is not checked again on the way.
    Position end = monster.position;
    if (!is_possible(world, end)) return false;
    end.point += {from_height(monster.step_x * monster.stride), from_height(monster.step_y * monster.stride)};
    const bool is_destroyed = monster.is_present() && !monster.is_alive();
    const bool is_timed = monster.activity == Activity::dying || monster.activity > Activity::hunting;
    return (monster.has(Monster::changes_cell) || is_possible(world, end)) && (monster.timer > 0 || !is_timed) &&
           (is_destroyed ? monster.health == 0 : is_within(monster.health, 1, rules_of(monster).health));
}

bool are_monsters_possible(const State& state, const World& world) {
    int32_t index = 0;
    int32_t kills = 0;
    for (const Thing& thing : world.level().things()) {
        if (!is_monster(kind_of(thing))) continue;
        if (index == state.monsters.size()) return false;
        const Monster& monster = state.monsters[index];
        if (monster.kind != kind_of(thing) || !is_possible(world, monster)) return false;
        if (!is_within(index++ + monster.other, 0, state.monsters.size() - 1)) return false;
        if (monster.health == 0) ++kills;
    }
    return index == state.monsters.size() && kills == state.tally.kills &&
           is_within(state.tally.monsters, kills, index);
}

bool is_possible(const State& state, const World& world, const Shot& shot) {
    if (!shot.is_flying()) return true;
    if (!is_possible(world, shot.position) || shot.clear_ticks > longest_sweep_ticks) return false;
    Position end = shot.position;
    end.point += {from_height(shot.step_x * shot.clear_ticks), from_height(shot.step_y * shot.clear_ticks)};
    return shot.kind <= ShotKind::missile && (shot.changes_cell || is_in_world(world, end)) &&
           is_within(shot.owner, -state.players.size(), state.monsters.size() - 1) &&
           is_at_most(shot.step_x, fastest_shot) && is_at_most(shot.step_y, fastest_shot) &&
           is_at_most(shot.rise, fastest_shot) && shot.age <= rules_of(shot.kind).lifetime;
}

bool has_lists_for(const State& state, Level level) {
    const auto things = static_cast<int32_t>(level.things().size());
    return !state.players.empty() && state.present.has_room_for_exactly(things) &&
           state.triggered.has_room_for_exactly(things) && state.signals.has_room_for_exactly(256) &&
           state.secrets_found.has_room_for_exactly(256) && state.seen.has_room_for_exactly(map_size(level)) &&
           state.shots.size() == shot_slots(state.monsters.size()) && state.movers.is_possible(level);
}

}  // namespace

bool is_possible(const State& state, Level level) {
    const World world = world_of(state, level);
    const bool is_anyone_alive = std::ranges::any_of(state.players, &Player::is_alive);
    return has_lists_for(state, level) && is_possible(state.setup.kit) && state.setup.difficulty < difficulty_count &&
           state.outcome <= Outcome::won && is_anyone_alive == (state.outcome != Outcome::dead) &&
           state.tally.secrets == level.header().secrets && state.tally.secrets_found <= state.tally.secrets &&
           state.paths.is_possible(world) && are_monsters_possible(state, world) &&
           std::ranges::all_of(
               state.players, [&](const Player& player) { return is_possible(world, player); }) &&
           std::ranges::all_of(state.shots, [&](const Shot& shot) { return is_possible(state, world, shot); });
}

}  // namespace fixie::shooter
