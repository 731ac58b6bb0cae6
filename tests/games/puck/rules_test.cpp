// Puck's rules: single cases first, then properties over many seeded ones.
#include "games/puck/rules/rules.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "games/puck/rules/opponent.hpp"
#include "games/puck/rules/physics.hpp"

namespace fixie::puck {
namespace {

constexpr Dots home = zone_centre(1);

/// Two players and no gravity. The right paddle is at `home`, level with the centre.
State rally(Point place, Point velocity) {
    State state = start({.opponent = 0});
    state.phase = Phase::rally;
    state.phase_ticks = 0;
    state.gravity = Gravity::none;
    state.ball = {place, velocity};
    return state;
}

/// False if it does not happen within ten seconds.
bool run_until(State& state, bool Events::* event, Push right = {}) {
    for (int ticks = 0; ticks < 600; ++ticks) {
        if (tick(state, {Push{}, right}).*event) return true;
    }
    return false;
}

Dots draw(Random& random, Dots limit) { return Dots::from_raw(random.between(-limit.raw, limit.raw)); }
Point draw(Random& random, Point limit) { return {draw(random, limit.x), draw(random, limit.y)}; }
Push draw_push(Random& random) {
    return {static_cast<int8_t>(127 * random.between(-1, 1)), static_cast<int8_t>(127 * random.between(-1, 1))};
}

/// How deep in the paddle the ball's straight path goes, in raw units, found by small steps; negative if it misses.
double depth_of(Point from, Point to) {
    double deepest = -1e9;
    for (int step = 0; step <= 256; ++step) {
        const double x = from.x.raw + (to.x.raw - from.x.raw) * step / 256.0;
        const double y = from.y.raw + (to.y.raw - from.y.raw) * step / 256.0;
        deepest = std::max(deepest, std::min(reach.x.raw - std::abs(x), reach.y.raw - std::abs(y)));
    }
    return deepest;
}

TEST(Ball, ComesStraightBackFromAPaddlesFront) {
    State state = rally({dots(100), {}}, {dots(2), {}});
    ASSERT_TRUE(run_until(state, &Events::hit));
    EXPECT_EQ(state.ball.place.x, home - reach.x);
    EXPECT_EQ(state.ball.velocity.x, dots(-2));
    EXPECT_EQ(state.ball.velocity.y, Dots{});
    EXPECT_EQ(state.paddles[1].body.velocity.x, dots(1)) << "the paddle recoils";
}

TEST(Ball, BouncesOffAPaddlesBackIntoItsOwnGoal) {
    State state = rally({dots(150), {}}, {dots(-2), {}});
    ASSERT_TRUE(run_until(state, &Events::hit));
    EXPECT_EQ(state.ball.place.x, home + reach.x);
    ASSERT_TRUE(run_until(state, &Events::scored));
    EXPECT_EQ(state.goals[0], 1);
}

TEST(Ball, GlancesOffAPaddlesTopAndBottom) {
    for (const int sign : {-1, 1}) {
        State state = rally({home - dots(8), dots(30) * sign}, {dots(2), dots(-3) * sign});
        ASSERT_TRUE(run_until(state, &Events::hit));
        EXPECT_EQ(state.ball.place.y, reach.y * sign);
        EXPECT_EQ(state.ball.velocity.x, dots(2));
        EXPECT_EQ(state.ball.velocity.y, dots(3) * sign);
    }
}

TEST(Ball, TurnsRightRoundAtEachCorner) {
    for (const int x : {-1, 1}) {
        for (const int y : {-1, 1}) {
            const Point velocity{dots(-2) * x, dots(-2) * y};
            State state = rally({home + (reach.x + dots(9)) * x, (reach.y + dots(9)) * y}, velocity);
            ASSERT_TRUE(run_until(state, &Events::hit));
            EXPECT_EQ(state.ball.velocity.x, -velocity.x);
            EXPECT_EQ(state.ball.velocity.y, -velocity.y);
        }
    }
}

TEST(Ball, GainsThreeQuartersOfThePaddlesVelocity) {
    Body ball{{-reach.x + dots(1), {}}, {dots(2), {}}};
    Body paddle{{}, {dots(-1), dots(2)}};
    ASSERT_TRUE(collide(ball, paddle, {-reach.x - dots(2), dots(2)}, first_pace));
    EXPECT_EQ(ball.velocity.x, dots(-11, 4));
    EXPECT_EQ(ball.velocity.y, dots(3, 2));
}

TEST(Ball, SqueezedAgainstAWallPushesThePaddleBackAndGetsAway) {
    for (const int sign : {-1, 1}) {
        State state = rally({home - dots(5), ball_range.y * sign}, {first_pace, {}});
        state.paddles[1].body = {{home, (ball_range.y - reach.y) * sign}, {{}, top_paddle_speed * sign}};
        const Push squeeze{0, static_cast<int8_t>(127 * sign)};
        ASSERT_TRUE(tick(state, {Push{}, squeeze}).hit);
        EXPECT_EQ(state.ball.place.y, ball_range.y * sign);
        EXPECT_EQ(state.paddles[1].body.place.y, (ball_range.y - reach.y) * sign);
        EXPECT_TRUE(run_until(state, &Events::scored, squeeze));
    }
}

TEST(Paddle, IgnoresItsPlayerWhileStunned) {
    State pushed = rally({dots(100), {}}, {dots(2), {}});
    ASSERT_TRUE(run_until(pushed, &Events::hit));
    for (int ticks = 0; ticks < stun_ticks; ++ticks) tick(pushed, {Push{}, Push{0, 127}});
    EXPECT_EQ(pushed.paddles[1].body.place.y, Dots{});
    tick(pushed, {Push{}, Push{0, 127}});
    EXPECT_GT(pushed.paddles[1].body.place.y, Dots{});
}

TEST(Paddle, BouncesOffTheCourt) {
    Paddle paddle{{{home, paddle_range.y}, {{}, dots(2)}}};
    move(paddle, 1, {}, {});
    EXPECT_EQ(paddle.body.place.y, paddle_range.y);
    EXPECT_LT(paddle.body.velocity.y, Dots{});
}

TEST(Gravity, PullsBallAndPaddles) {
    State state = rally({}, {first_pace, {}});
    state.gravity = Gravity::up_right;
    for (int ticks = 0; ticks < 30; ++ticks) tick(state, {});
    EXPECT_LT(state.ball.place.y, dots(-5));
    EXPECT_GT(state.ball.velocity.x, first_pace);
    EXPECT_LT(state.paddles[0].body.place.y, dots(-2));
    EXPECT_GT(state.paddles[1].body.place.x, home + dots(2));
}

TEST(Gravity, ChangesAtEveryThirdHitAndEveryServe) {
    std::set<Gravity> seen;
    std::set<std::pair<bool, bool>> diagonals;
    State state = start({.seed = 4, .opponent = 3, .goals_to_win = 9});
    Mind mind;
    Random random;
    for (int hits = 0; state.phase != Phase::over;) {
        const State before = state;
        const Events events = tick(state, {think(mind, random, flawless, state, 0)});
        const bool is_new_serve = before.phase == Phase::goal && state.phase == Phase::serve;
        hits = is_new_serve ? 0 : hits + (events.hit ? 1 : 0);
        ASSERT_EQ(state.gravity != before.gravity, is_new_serve || (events.hit && hits % 3 == 0));
        seen.insert(state.gravity);
        if (!events.served) continue;
        EXPECT_TRUE(state.ball.place.x == Dots{} && state.ball.place.y == Dots{});
        diagonals.emplace(state.ball.velocity.x.raw > 0, state.ball.velocity.y.raw > 0);
    }
    EXPECT_EQ(seen.size(), 9);
    EXPECT_EQ(diagonals.size(), 4);
    EXPECT_EQ(state.goals[state.winner()], 9);
}

TEST(Sweep, AgreesWithSmallSteps) {
    Random random{1};
    int touches = 0;
    for (int round = 0; round < 8000; ++round) {
        const Point from = draw(random, reach + Point{dots(10), dots(5)});
        if (abs(from.x) < reach.x && abs(from.y) < reach.y) continue;
        const Point to = from + draw(random, {dots(24), dots(12)});  // twice as far as anything goes in play
        const double depth = depth_of(from, to);
        const bool has_touched = sweep(from, to) != Contact::none;
        touches += has_touched ? 1 : 0;
        ASSERT_TRUE(has_touched ? depth > -12 : depth <= 0) << "round " << round << ", depth " << depth;
    }
    EXPECT_GT(touches, 1000);
}

/// Any possible state with the ball near the right paddle, and as often as not near a wall.
State draw_scramble(Random& random) {
    for (;;) {
        State state = rally({}, draw(random, {last_pace + most_over_pace, top_ball_climb}));
        state.random = {random.next()};
        state.gravity = static_cast<Gravity>(random.below(9));
        state.pace = random.one_in(2) ? first_pace : Dots::from_raw(random.between(first_pace.raw, last_pace.raw));
        Body& paddle = state.paddles[1].body;
        paddle = {Point{home, {}} + draw(random, paddle_range), draw(random, {top_paddle_speed, top_paddle_speed})};
        if (random.one_in(2)) paddle.place.y = along(paddle.place.y, dots(74)) + draw(random, dots(6));
        state.ball.place = paddle.place + draw(random, reach + Point{dots(12), dots(6)});
        if (is_possible(state)) return state;
    }
}

TEST(Ball, NeverTunnelsAndNeverSticks) {
    Random random{2};
    int contacts = 0;
    for (int round = 0; round < 4000; ++round) {
        State state = draw_scramble(random);
        Push push = draw_push(random);
        int ticks = 0;
        for (; state.phase == Phase::rally && state.ball.place.x > dots(80); ++ticks) {
            if (random.one_in(12)) push = draw_push(random);
            const Point from = state.ball.place - state.paddles[1].body.place;
            const Events events = tick(state, {Push{}, push});
            ASSERT_TRUE(is_possible(state)) << "out of the court or inside a paddle, in round " << round;
            if (events.scored) break;
            const Point to = state.ball.place - state.paddles[1].body.place;
            const bool is_touching = abs(to.x) == reach.x || abs(to.y) == reach.y;
            contacts += events.hit ? 1 : 0;
            if (abs(to.x) > dots(20) || is_touching) continue;
            ASSERT_LE(depth_of(from, to), 0) << "through the paddle, in round " << round;
        }
        ASSERT_LT(ticks, 180) << "round " << round;
    }
    EXPECT_GT(contacts, 1000);
}

TEST(Rally, AlwaysEnds) {
    enum class Player : uint8_t { idle, wild, best };
    for (uint32_t seed = 0; seed < 180; ++seed) {
        const std::array players{static_cast<Player>(seed % 3), static_cast<Player>(seed / 3 % 3)};
        State state = start({.seed = seed, .opponent = 0, .goals_to_win = 1});
        Random random{seed};
        std::array<Mind, 2> minds{};
        std::array<Push, 2> pushes{};
        for (int ticks = 0; state.phase != Phase::over; ++ticks) {
            for (Side side = 0; side < 2; ++side) {
                if (players[side] == Player::wild && random.one_in(20)) pushes[side] = draw_push(random);
                if (players[side] == Player::best) pushes[side] = think(minds[side], random, flawless, state, side);
            }
            tick(state, pushes);
            ASSERT_TRUE(is_possible(state)) << "seed " << seed;
            ASSERT_LT(ticks, 2 * 60 * 60) << "seed " << seed;
        }
    }
}

/// Of 200 matches, half from each end.
int wins_of(const Skill& skill, const Skill& rival) {
    int wins = 0;
    for (uint32_t seed = 0; seed < 200; ++seed) {
        const auto own = static_cast<Side>(seed % 2);
        State state = start({.seed = seed, .opponent = 0});
        Random random{~seed};
        std::array<Mind, 2> minds{};
        while (state.phase != Phase::over) {
            const Push left = think(minds[0], random, own == 0 ? skill : rival, state, 0);
            tick(state, {left, think(minds[1], random, own == 1 ? skill : rival, state, 1)});
        }
        wins += state.winner() == own ? 1 : 0;
    }
    return wins;
}

TEST(Opponents, TheSecondBeatsTheFirst) { EXPECT_GE(wins_of(skills[1], skills[0]), 140); }
TEST(Opponents, TheThirdBeatsTheSecond) { EXPECT_GE(wins_of(skills[2], skills[1]), 140); }
TEST(Opponents, TheBotAlwaysBeatsTheFirst) { EXPECT_EQ(wins_of(flawless, skills[0]), 200); }

TEST(Opponents, OnlyTheThirdForeseesACurve) {
    for (size_t rank = 0; rank < skills.size(); ++rank) {
        State state = rally({dots(-60), dots(-60)}, {dots(3), {}});
        state.gravity = Gravity::down;
        Mind mind{.forecast = state.ball};
        Random random;
        for (int ticks = 0; ticks < 8; ++ticks) think(mind, random, skills[rank], state, 1);
        while (state.ball.place.x < dots(131)) fly(state.ball, pull_of(state.gravity), state.pace);
        EXPECT_EQ(abs(mind.goal_y - state.ball.place.y) < dots(2), rank == 2);
    }
}

}  // namespace
}  // namespace fixie::puck
