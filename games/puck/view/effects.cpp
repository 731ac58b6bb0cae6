#include "games/puck/view/effects.hpp"

#include "engine/math/angle.hpp"
#include "games/puck/rules/physics.hpp"

namespace fixie::puck {

void Effects::begin(const State& state) {
    *this = {};
    trail.fill(state.ball.place);
    remember(state);
}

void Effects::remember(const State& state) {
    for (size_t age = trail.size() - 1; age > 0; --age) trail[age] = trail[age - 1];
    trail[0] = state.ball.place;
    paddles_before = {state.paddles[0].body.place, state.paddles[1].body.place};
}

void Effects::follow(const State& state, Events events) {
    const Body& ball = state.ball;
    const Side side = side_of(ball.place.x);
    const Point pull = pull_of(state.gravity);
    ++ticks;
    move_sparks(pull);
    dust_velocity.x += within(pull.x * 32 - dust_velocity.x, dots(1, 16));
    dust_velocity.y += within(pull.y * 32 - dust_velocity.y, dots(1, 16));
    dust_x = static_cast<uint16_t>(dust_x + dust_velocity.x.raw);
    dust_y = static_cast<uint16_t>(dust_y + dust_velocity.y.raw);

    const auto note = [&](Moment& moment, bool has_happened) {
        if (moment.age < UINT8_MAX) ++moment.age;
        if (has_happened) moment = {ball.place, 0};
    };
    note(bounce, events.bounced);
    note(hit, events.hit);
    note(shift, events.shifted);
    note(goal, events.scored);

    if (state.phase == Phase::serve) {
        trail.fill(ball.place);
        trail_ramp = Ramp::grey;
    }
    if (events.hit) trail_ramp = ramp_of(side);
    if (events.hit) burst(ball.place, {ball.velocity.x / 3, {}}, dots(2), 18, trail_ramp);
    if (events.bounced) burst(ball.place, {ball.velocity.x / 4, ball.velocity.y / 3}, dots(1), 7, Ramp::yellow);
    if (events.scored) burst(ball.place, {-along(ball.place.x, dots(2)), {}}, dots(4), 110, ramp_of(side == 0 ? 1 : 0));
    if (state.phase == Phase::cheer && state.phase_ticks % 12 == 0) {
        const Point place{dots(1) * random.between(-140, 140), dots(1) * random.between(-80, 60)};
        burst(place, {}, dots(2), 40, random.one_in(3) ? Ramp::violet : ramp_of(state.winner()));
    }
}

void Effects::burst(Point place, Point drift, Dots spread, int32_t count, Ramp ramp) {
    for (; count > 0; --count) {
        const Angle way = Angle::wrap(random.below(65536));
        const Fixed speed{random.between(spread.raw / 4, spread.raw)};
        const Point velocity{Dots::from_raw((speed * cos(way)).raw), Dots::from_raw((speed * sin(way)).raw)};
        const int32_t life = random.between(10, 16 + spread.raw / 10);
        sparks.add({{place, drift + velocity}, ramp, static_cast<uint8_t>(life)});
    }
}

void Effects::move_sparks(Point pull) {
    for (int32_t index = sparks.size() - 1; index >= 0; --index) {
        Body& body = sparks[index].body;
        body.velocity = body.velocity + pull - Point{body.velocity.x / 32, body.velocity.y / 32};
        body.place = body.place + body.velocity;
        const bool is_out = abs(body.place.x) > court_half.x || abs(body.place.y) > court_half.y;
        if (--sparks[index].ticks_left == 0 || is_out) sparks.remove(index);
    }
}

}  // namespace fixie::puck
