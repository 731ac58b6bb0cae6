#include "games/puck/rules/rules.hpp"

#include "games/puck/rules/opponent.hpp"
#include "games/puck/rules/physics.hpp"

namespace fixie::puck {
namespace {

constexpr Dots serve_climb = dots(5, 4);

/// To any of the eight others.
void shift_gravity(State& state, Events& events) {
    const auto drawn = static_cast<uint8_t>(state.random.next() % 8);
    state.gravity = static_cast<Gravity>(drawn < static_cast<uint8_t>(state.gravity) ? drawn : drawn + 1);
    state.hits_to_shift = hits_per_shift;
    events.shifted = true;
}

void enter(State& state, Phase phase, uint8_t ticks = 0) {
    state.phase = phase;
    state.phase_ticks = ticks;
}

/// The ball waits at the centre, with the velocity that it will leave at.
void prepare_serve(State& state, Events& events) {
    const uint32_t bits = state.random.next();
    state.pace = first_pace;
    state.ball = {
        .velocity = {(bits & 1) != 0 ? first_pace : -first_pace, (bits & 2) != 0 ? serve_climb : -serve_climb}};
    shift_gravity(state, events);
    enter(state, Phase::serve, serve_ticks);
}

void note_hit(State& state, Paddle& paddle, Events& events) {
    if (paddle.stun_ticks > 0) {
        events.bounced = true;
        return;
    }
    events.hit = true;
    paddle.stun_ticks = stun_ticks;
    state.pace = at_most(state.pace + pace_step, last_pace);
    if (--state.hits_to_shift == 0) shift_gravity(state, events);
}

/// `offset` is the ball's from the paddle of its half, before either moved.
void play_rally(State& state, Side side, Point offset, Events& events) {
    Body& ball = state.ball;
    Paddle& paddle = state.paddles[side];
    events.bounced = fly(ball, pull_of(state.gravity), state.pace);
    if (collide(ball, paddle.body, offset, state.pace)) note_hit(state, paddle, events);
    if (abs(ball.place.x) < ball_range.x) return;

    ball.place.x = within(ball.place.x, ball_range.x);
    ++state.goals[side == 0 ? 1 : 0];
    events.scored = true;
    enter(state, Phase::goal, goal_ticks);
}

void end_phase(State& state, Events& events) {
    if (state.phase == Phase::serve) {
        events.served = true;
        enter(state, Phase::rally);
    } else if (state.phase == Phase::cheer) {
        enter(state, Phase::over);
    } else if (state.goals[state.winner()] >= state.setup.goals_to_win) {
        events.decided = true;
        enter(state, Phase::cheer, cheer_ticks);
    } else {
        prepare_serve(state, events);
    }
}

bool is_within(Dots value, Dots limit) { return value >= -limit && value <= limit; }
bool is_within(Point point, Point limit) { return is_within(point.x, limit.x) && is_within(point.y, limit.y); }

bool is_possible_ball(const Body& ball) {
    return is_within(ball.place, ball_range) && is_within(ball.velocity, {last_pace + most_over_pace, top_ball_climb});
}

bool is_possible_paddle(const Paddle& paddle, Side side) {
    const Body& body = paddle.body;
    return body.place.x >= zone_centre(side) - paddle_range.x && body.place.x <= zone_centre(side) + paddle_range.x &&
           is_within(body.place.y, paddle_range.y) && is_within(body.velocity, {top_paddle_speed, top_paddle_speed}) &&
           paddle.stun_ticks <= stun_ticks;
}

bool is_possible_score(const State& state) {
    const uint8_t target = state.setup.goals_to_win;
    const uint8_t most = state.goals[state.winner()];
    if (most > target || (most == target && state.goals[0] == state.goals[1])) return false;
    return state.phase == Phase::goal || (state.phase >= Phase::cheer) == (most == target);
}

bool is_ball_clear(const State& state) {
    const Point offset = state.ball.place - state.paddles[side_of(state.ball.place.x)].body.place;
    return state.phase > Phase::rally || abs(offset.x) >= reach.x || abs(offset.y) >= reach.y;
}

}  // namespace

State start(const Setup& setup) {
    State state{.setup = setup, .random = {scramble(setup.seed)}};
    state.paddles[0].body.place.x = zone_centre(0);
    state.paddles[1].body.place.x = zone_centre(1);
    Events unheard;
    prepare_serve(state, unheard);
    return state;
}

Events tick(State& state, std::array<Push, 2> pushes) {
    Events events;
    if (state.phase == Phase::over) return events;
    if (state.setup.opponent != 0) {
        pushes[1] = think(state.mind, state.random, skills[state.setup.opponent - 1U], state, 1);
    }
    const Side near_side = side_of(state.ball.place.x);
    const Point offset = state.ball.place - state.paddles[near_side].body.place;
    for (Side side = 0; side < 2; ++side) move(state.paddles[side], side, pushes[side], pull_of(state.gravity));

    if (state.phase == Phase::rally) {
        play_rally(state, near_side, offset, events);
    } else if (--state.phase_ticks == 0) {
        end_phase(state, events);
    }
    return events;
}

bool is_possible(const Setup& setup) {
    return setup.opponent <= opponent_count && setup.goals_to_win >= 1 && setup.goals_to_win <= most_goals_to_win;
}

bool is_possible(const State& state) {
    const Mind& mind = state.mind;
    const bool is_timed = state.phase != Phase::rally && state.phase != Phase::over;
    return is_possible(state.setup) && state.phase <= Phase::over && is_timed == (state.phase_ticks > 0) &&
           state.phase_ticks <= cheer_ticks && state.gravity <= Gravity::none && state.hits_to_shift >= 1 &&
           state.hits_to_shift <= hits_per_shift && state.pace >= first_pace && state.pace <= last_pace &&
           is_possible_score(state) && is_possible_ball(state.ball) && is_possible_paddle(state.paddles[0], 0) &&
           is_possible_paddle(state.paddles[1], 1) && is_ball_clear(state) && is_possible_ball(mind.forecast) &&
           is_within(mind.goal_y, paddle_range.y) && is_within(mind.error, court_half.y);
}

}  // namespace fixie::puck
