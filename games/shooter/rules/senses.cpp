// What monsters see and hear.
#include <algorithm>

#include "engine/world/measure.hpp"
#include "engine/world/trace.hpp"
#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/monsters.hpp"

namespace fixie::shooter {
namespace {

constexpr Fixed sight_range = Fixed::whole(16);  // or as far as it can shoot
constexpr Fixed hearing_range = Fixed::whole(14);
constexpr Fixed calling_range = Fixed::whole(5);
constexpr Fixed footstep_range = Fixed::whole(1);

Fixed sight_range_of(const Monster& monster) { return std::max(sight_range, Fixed::whole(tactic_of(monster).reach)); }

enum class Notice : uint8_t { nothing_near, looked_in_vain, something };

Notice notice_if(bool noticed) { return noticed ? Notice::something : Notice::looked_in_vain; }

/// At most one line of sight is traced, because that is what costs.
Notice keep_watch(Play& play, Monster& monster) {
    State& state = play.state;
    if (monster.other != 0) {
        const Monster& caller = state.monsters[play.actor_of(monster) + monster.other];
        monster.other = 0;
        return notice_if(can_see(play.world, head_of(play, monster), figure_of(caller).middle()));
    }
    const Player& player = nearest_player(state, monster.position.point);
    const Vec2 offset = player.position.point - monster.position.point;
    const Fixed distance = rough_length(offset);
    if (distance > sight_range_of(monster) || !player.is_alive()) return Notice::nothing_near;

    const bool is_loud = state.noise > 0 && distance <= hearing_range && !monster.has(Monster::is_deaf);
    const bool hears = is_loud && state.paths.has_open_way(play.world, monster.position.cell, hearing_range.floor());
    if (hears) return Notice::something;
    const bool is_in_front = dot(offset, direction_of(monster.angle())) > -distance / 4;
    if (!is_loud && !is_in_front && distance > footstep_range) return Notice::nothing_near;
    return notice_if(can_see(play.world, head_of(play, monster), player.eye_position()));
}

}  // namespace

Player& nearest_player(State& state, Vec2 point) {
    const auto remoteness = [point](const Player& player) {
        return player.is_alive() ? rough_length(player.position.point - point).raw : INT32_MAX;
    };
    return *std::ranges::min_element(state.players, {}, remoteness);
}

Target target_of(Play& play, const Monster& monster) {
    if (monster.other != 0) {
        Monster& other = play.state.monsters[play.actor_of(monster) + monster.other];
        return {.figure = figure_of(other), .monster = &other};
    }
    Player& player = nearest_player(play.state, monster.position.point);
    return {.figure = figure_of(player), .velocity = player.velocity, .player = &player};
}

void attend_to(const Play& play, Monster& monster, const Monster* other) {
    const int32_t apart = other == nullptr ? 0 : play.actor_of(*other) - play.actor_of(monster);
    monster.other = static_cast<int8_t>(apart >= INT8_MIN && apart <= INT8_MAX ? apart : 0);
}

Position head_of(const Play& play, const Monster& monster) {
    Position head = monster.position.raised(rules_of(monster).height * 3 / 4);
    head.z = static_cast<Height>(std::min<int32_t>(head.z, play.world.gap(head.cell).ceiling - height_per_square / 8));
    return head;
}

void look_at(Play& play, Monster& monster, const Target& target) {
    Trace sight{.surface = Surface::wall};
    if (rough_length(target.figure.feet.point - monster.position.point) <= sight_range_of(monster)) {
        play.effort += 2;
        sight = trace(play.world, head_of(play, monster), target.head());
    }
    const bool sees = sight.surface == Surface::none;
    monster.set(Monster::sees_target, sees);
    monster.set(Monster::has_level_way, sees && (sight.steepest_step <= walker_body.step || rules_of(monster).flies));
    if (sees) monster.patience = full_patience;
}

void wake(Play& play, Monster& monster) {
    monster.patience = full_patience;
    if (monster.activity != Activity::asleep) return;
    Random& random = play.state.random;
    begin(monster, Activity::hunting, random.below(play.difficulty().pause * 4));
    monster.other = 0;
    monster.set(Monster::is_deaf, false);
    monster.set(Monster::veers_left, random.one_in(2));
    sound_at(play, is_boss(monster.kind) ? Sound::boss_roar : Sound::enemy_alert, monster.position.point);
    MonstersIn neighbours{play.state, Area::around(monster.position.point, calling_range)};
    while (Monster* neighbour = neighbours.next()) {
        const bool listens = neighbour->activity == Activity::asleep && !neighbour->has(Monster::is_deaf);
        if (listens) attend_to(play, *neighbour, &monster);
    }
}

void rouse_sleepers(Play& play) {
    State& state = play.state;
    const int32_t count = state.monsters.size();
    int32_t looks = 1 + count / 128;
    for (int32_t turns = (count + 3) / 4; turns > 0 && looks > 0; --turns) {
        if (++state.next_sleeper >= count) state.next_sleeper = 0;
        Monster& monster = state.monsters[state.next_sleeper];
        if (monster.activity != Activity::asleep) continue;
        const Notice notice = keep_watch(play, monster);
        if (notice == Notice::something) wake(play, monster);
        if (notice != Notice::nothing_near) --looks;
    }
}

}  // namespace fixie::shooter
