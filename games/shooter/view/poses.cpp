#include "games/shooter/view/poses.hpp"

namespace fixie::shooter {
namespace {

/// Nothing moves this far in a tick; what seems to has jumped, and is not smeared along the way.
constexpr Fixed longest_glide = Fixed::whole(4);

bool match(const Poses& poses, const State& state) {
    return poses.monsters.size() == state.monsters.size() && poses.shots.size() == state.shots.size() &&
           poses.mover_offsets.size() == state.movers.offsets.size();
}

}  // namespace

void remember_poses(Poses& poses, const State& state) {
    poses.player = state.players[0];
    poses.monsters.clear();
    for (const Monster& monster : state.monsters) poses.monsters.add(monster.position);
    poses.shots.clear();
    for (const Shot& shot : state.shots) poses.shots.add(shot.position);
    poses.mover_offsets.clear();
    for (const Height offset : state.movers.offsets) poses.mover_offsets.add(offset);
}

Moment::Moment(const State& state, const Poses* before, Fixed blend) : state_{state}, before_{before}, blend_{blend} {
    if (blends() && (state.players[0].teleported || !match(*before, state))) before_ = nullptr;
}

int32_t Moment::between(int32_t from, int32_t to) const { return mix(Fixed{from}, Fixed{to}, blend_).raw; }

Position Moment::between(const Position& from, const Position& to) const {
    if (rough_length(to.point - from.point) > longest_glide) return to;
    return {mix(from.point, to.point, blend_), to.cell, static_cast<Height>(between(from.z, to.z))};
}

Player Moment::player() const {
    Player player = state_.players[0];
    if (!blends()) return player;
    const Player& before = before_->player;
    player.position = between(before.position, player.position);
    player.eye = static_cast<Height>(between(before.eye, player.eye));
    player.bob_phase = mix(before.bob_phase, player.bob_phase, blend_);
    player.bob_strength = static_cast<uint8_t>(between(before.bob_strength, player.bob_strength));
    return player;
}

Fixed Moment::weapon_lowered() const {
    const Fixed now = Fixed::whole(state_.players[0].lowered);
    return (blends() ? mix(Fixed::whole(before_->player.lowered), now, blend_) : now) / fully_lowered;
}

Position Moment::monster(int32_t index) const {
    const Position& now = state_.monsters[index].position;
    return blends() ? between(before_->monsters[index], now) : now;
}

Position Moment::shot(int32_t index) const {
    const Shot& shot = state_.shots[index];
    return blends() && shot.age > 1 ? between(before_->shots[index], shot.position) : shot.position;
}

const Height* Moment::mover_offsets(Height* storage) const {
    const auto& now = state_.movers.offsets;
    if (!blends()) return now.begin();
    for (int32_t index = 0; index < now.size(); ++index) {
        storage[index] = static_cast<Height>(between(before_->mover_offsets[index], now[index]));
    }
    return storage;
}

}  // namespace fixie::shooter
