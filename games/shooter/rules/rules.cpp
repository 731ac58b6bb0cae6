#include "games/shooter/rules/rules.hpp"

#include "games/shooter/rules/looks.hpp"

namespace fixie::shooter {

void start(State& state, Level level, Setup setup) {
    state.setup = setup;
    state.movers.offsets.resize(static_cast<int32_t>(level.movers().size()));
    state.present.reset(static_cast<int32_t>(level.things().size()));
    state.triggered.reset(static_cast<int32_t>(level.things().size()));
    state.seen.reset(map_size(level));
    const World world = world_of(state, level);
    state.players.clear();
    state.players.add({.position = position_of(world, level.header().start),
                       .eye = eye_height,
                       .angle = level.header().start.angle(),
                       .kit = setup.kit});
    state.monsters.clear();
    for (int32_t index = 0; const Thing& thing : level.things()) {
        const auto kind = static_cast<ThingKind>(thing.kind);
        if (is_monster(kind)) {
            state.monsters.add({position_of(world, thing), 1, kind, thing.facing, Activity::asleep});
        } else {
            state.present.set(index);
        }
        ++index;
    }
}

void tick(State& state, Level /*level*/, const Input& input, SoundEvents& /*sounds*/) {
    ++state.tally.ticks;
    state.players[0].angle = state.players[0].angle + Angle::wrap(input.players[0].turn);
}

bool is_possible(const State& state, Level /*level*/) { return is_possible(state.setup.kit); }
MonsterPose pose_of(const State& /*state*/, const Monster& /*monster*/) { return MonsterPose::walk; }
HandPose hand_pose(const Player& /*player*/) { return HandPose::ready; }
Ammo ammo_of(Weapon /*weapon*/) { return Ammo::none; }
ShotSprite sprite_of(const Shot& /*shot*/) { return ShotSprite::unseen; }
std::string_view message_key(const Player& /*player*/) { return {}; }

}  // namespace fixie::shooter
