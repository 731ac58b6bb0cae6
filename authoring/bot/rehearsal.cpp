#include "authoring/bot/rehearsal.hpp"

#include <algorithm>

#include "games/shooter/rules/player.hpp"

namespace fixie::bot {

void press(PlayerInput& input, const Stride& stride, Angle angle) {
    const Vec2 velocity = at_most(stride.velocity, running_speed);
    const auto tilt = [&](Direction axis) {
        return static_cast<int8_t>(std::clamp(dot(velocity, axis).raw * 128 / running_speed.raw, -127, 127));
    };
    input.forward = tilt(direction_of(angle));
    input.right = tilt(direction_of(angle - degrees(90)));
    if (stride.jumps) input.press(Button::jump);
}

Vec2 velocity_to_reach(const Player& player, Vec2 point) {
    // Left alone, the player slides on for three ticks' worth.
    const Vec2 rest = player.position.point + player.velocity * Fixed::whole(3);
    return at_most((point - rest) / 2, running_speed);
}

bool is_standing(const Player& player) { return player.footing > 0 && player.rise == 0; }

Rehearsal::Rehearsal(Level level) : level_{level}, state_{std::make_unique<State>()} {
    state_->setup.invulnerable = true;
    state_->secrets_found.reset(256);
}

void Rehearsal::begin(const State& state) {
    state_->tally = state.tally;
    state_->players = state.players;
    state_->present = state.present;
    state_->signals = state.signals;
    state_->movers = state.movers;
    is_still_ = false;
}

void Rehearsal::begin_still(const State& state, const Position& position, std::span<const Height> offsets) {
    begin(state);
    std::ranges::copy(offsets, state_->movers.offsets.begin());
    state_->players[0] = {.position = position, .eye = shooter::eye_height};
    is_still_ = true;
    step({});  // to find its footing
}

void Rehearsal::begin(const Rehearsal& other) {
    begin(*other.state_);
    is_still_ = other.is_still_;
}

void Rehearsal::step(const Stride& stride) {
    SoundEvents unheard;
    shooter::Play play{*state_, world(), unheard};
    ++state_->tally.ticks;
    if (!is_still_) state_->movers.tick(level_, state_->signals);
    PlayerInput input;
    press(input, stride, player().angle);
    move_player(play, state_->players[0], input);
}

bool Rehearsal::is_crushed() const {
    const Gap gap = world().gap(player().position.cell);
    return gap.ceiling - gap.floor < player_body.height;
}

bool Rehearsal::is_burning() const {
    const CellType& type = world().type(player().position.cell);
    return type.damage != 0 && player().position.z <= world().gap(type).floor;
}

}  // namespace fixie::bot
