#include "games/puck/play.hpp"

#include <algorithm>

namespace fixie::puck {
namespace {

Push push_of(const PlayerInput& input) {
    return {std::max<int8_t>(input.right, -INT8_MAX), static_cast<int8_t>(-std::max<int8_t>(input.forward, -INT8_MAX))};
}

void add_sounds(SoundEvents& sounds, const State& state, Events events) {
    const auto pan = static_cast<int8_t>(state.ball.place.x.raw / 200);
    const bool is_smash = abs(state.ball.velocity.x) > state.pace + dots(1);
    const bool is_against_computer = state.setup.opponent != 0;
    if (events.served) sounds.add({"puck/serve"});
    if (events.bounced) sounds.add({.name = "puck/wall", .pan = pan});
    if (events.hit) sounds.add({.name = is_smash ? "puck/smash" : "puck/hit", .pan = pan});
    if (events.shifted) sounds.add({"puck/shift"});
    if (events.scored) sounds.add({.name = "puck/goal", .pan = static_cast<int8_t>(pan / 2)});
    if (events.decided) sounds.add({is_against_computer && state.winner() == 1 ? "puck/lose" : "puck/win"});
}

}  // namespace

bool Play::start(Bytes /*level*/, const Setup& setup) {
    state_ = puck::start(is_possible(setup) ? setup : Setup{});
    effects_.begin(state_);
    return is_possible(setup);
}

bool Play::resume(Bytes /*level*/, ByteReader& reader) {
    const bool is_good = read_fields(reader, state_) && is_possible(state_);
    if (!is_good) state_ = puck::start({});
    effects_.begin(state_);
    return is_good;
}

void Play::tick(Bytes /*level*/, const Input& input, SoundEvents& sounds) {
    effects_.remember(state_);
    const Events events = puck::tick(state_, {push_of(input.players[0]), push_of(input.players[1])});
    effects_.follow(state_, events);
    add_sounds(sounds, state_, events);
}

Standing Play::standing() const {
    if (state_.phase != Phase::over) return Standing::playing;
    return state_.winner() == 0 ? Standing::won : Standing::lost;
}

Input Bot::operator()(const Play& play, Bytes /*level*/, const Skill& skill) {
    const Push push = think(mind, random, skill, play.state(), 0);
    return {{PlayerInput{.forward = static_cast<int8_t>(-push.y), .right = push.x}}};
}

}  // namespace fixie::puck
