#include "games/shooter/rules/looks.hpp"

#include <cstdlib>

#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/monsters.hpp"

namespace fixie::shooter {
namespace {

MonsterPose walking_pose(const State& state, const Monster& monster) {
    const int32_t speed = std::abs(monster.step_x) + std::abs(monster.step_y);
    if (!rules_of(monster).flies && (!monster.is_awake() || speed < 4)) return MonsterPose::walk;
    const uint32_t ticks_per_step = tactic_of(monster).speed > pace(5, 2) ? 8 : 16;
    const auto out_of_step = static_cast<uint32_t>(&monster - state.monsters.begin()) * 5;
    return ((state.tally.ticks + out_of_step) & ticks_per_step) == 0 ? MonsterPose::walk : MonsterPose::walk_on;
}

MonsterPose attacking_pose(const Monster& monster) {
    const Tactic& tactic = tactic_of(monster);
    const bool has_just_fired = ((monster.timer - 1) & (tactic.volley_ticks / 2)) != 0;
    return has_just_fired || tactic.attack >= Attack::charge ? MonsterPose::attack : MonsterPose::wind_up;
}

}  // namespace

MonsterPose pose_of(const State& state, const Monster& monster) {
    switch (monster.activity) {
        case Activity::wreck: return MonsterPose::wreck;
        case Activity::dying: return monster.timer > dying_ticks / 2 ? MonsterPose::dying : MonsterPose::falling;
        case Activity::winding_up: return MonsterPose::wind_up;
        case Activity::attacking: return attacking_pose(monster);
        case Activity::flinching: return MonsterPose::flinch;
        default: return walking_pose(state, monster);
    }
}

HandPose hand_pose(const Player& player) {
    const int32_t whole = rules_of(player.kit.weapon).reload;
    const int32_t since = whole - player.reload;
    if (player.reload == 0 || since * 4 >= whole * 3) return HandPose::ready;
    if (since < std::min<int32_t>(whole / 2, 5)) return HandPose::firing;
    return since * 2 <= whole ? HandPose::recoil : HandPose::recovering;
}

Ammo ammo_of(Weapon weapon) { return rules_of(weapon).ammo; }

ShotSprite sprite_of(const Shot& shot) { return rules_of(shot.kind).sprite; }

std::string_view message_key(const Player& player) {
    constexpr auto needs = std::to_array<std::string_view>({"needs_red_card", "needs_yellow_card", "needs_blue_card"});
    switch (player.message) {
        case Message::took: return name_of(static_cast<ThingKind>(player.message_detail));
        case Message::needs_card:
            return player.message_detail <= needs.size() ? needs[player.message_detail - 1U] : "opens_elsewhere";
        case Message::opens_elsewhere: return "opens_elsewhere";
        case Message::lever_pulled: return "lever_pulled";
        case Message::secret_found: return "secret_found";
        case Message::dead: return "dead";
        default: return {};
    }
}

}  // namespace fixie::shooter
