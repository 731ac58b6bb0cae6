#include "games/puck/rules/opponent.hpp"

#include "games/puck/rules/physics.hpp"

namespace fixie::puck {
namespace {

constexpr uint8_t steps_per_tick = 12;

// From the centre line.
constexpr Dots guard_line = dots(142);
constexpr Dots strike_line = guard_line - reach.x - dots(4);

/// As seen from the right end, so that one set of rules serves both.
Dots from_right(Dots x, Side side) { return side == 0 ? -x : x; }

/// True once the forecast has come as far as it goes.
bool look_ahead(Body& forecast, const Skill& skill, const State& state, Side side) {
    const Point pull = skill.foresight == Foresight::curved ? pull_of(state.gravity) : Point{};
    for (uint8_t step = 0; step < steps_per_tick; ++step) {
        if (abs(forecast.place.x) >= strike_line && side_of(forecast.place.x) == side_of(forecast.velocity.x))
            return true;
        if (side_of(forecast.velocity.x) != side) return true;
        fly(forecast, pull, state.pace);
    }
    return skill.foresight == Foresight::glance;
}

void watch(Mind& mind, const Skill& skill, const State& state, Side side) {
    if (mind.idle_ticks > 0) {
        --mind.idle_ticks;
        mind.forecast = state.ball;
    } else if (look_ahead(mind.forecast, skill, state, side)) {
        mind.goal_y = within(mind.forecast.place.y + mind.error, paddle_range.y);
        mind.idle_ticks = skill.idle_ticks;
    }
}

/// Goes back to the middle, and draws the error of the next approach: small more often than large.
void rest(Mind& mind, Random& random, const Skill& skill) {
    const uint32_t bits = random.next();
    const int lean = static_cast<uint8_t>(bits) / 2 + static_cast<uint8_t>(bits >> 8) / 2 - 127;
    mind = {.error = Dots{skill.error} * lean, .idle_ticks = skill.idle_ticks};
}

/// Pushes in proportion to the distance that will be left once drag has stopped the paddle.
int8_t push_towards(Dots goal, Dots place, Dots speed, int8_t strength) {
    return static_cast<int8_t>(within((goal - place - speed * 4) / 4, Dots{strength}).raw);
}

bool is_time_to_strike(const Body& ball, const Body& paddle, Side side) {
    if (side_of(ball.place.x) != side) return false;
    const Dots distance = from_right(paddle.place.x - ball.place.x, side) - reach.x;
    return distance.raw >= 0 && distance < abs(ball.velocity.x) * 5 + dots(3);
}

}  // namespace

Push think(Mind& mind, Random& random, const Skill& skill, const State& state, Side side) {
    const bool is_coming = state.phase == Phase::rally && side_of(state.ball.velocity.x) == side;
    is_coming ? watch(mind, skill, state, side) : rest(mind, random, skill);

    const Body& paddle = state.paddles[side].body;
    const bool strikes = skill.smashes && is_coming && is_time_to_strike(state.ball, paddle, side);
    const Dots goal_x = from_right(strikes ? court_half.x - zone_width : guard_line, side);
    return {push_towards(goal_x, paddle.place.x, paddle.velocity.x, skill.strength),
            push_towards(mind.goal_y, paddle.place.y, paddle.velocity.y, skill.strength)};
}

}  // namespace fixie::puck
