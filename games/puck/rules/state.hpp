// A match of Puck as one plain value, and the measures of its court.
#pragma once

#include <array>
#include <cstdint>

#include "engine/math/random.hpp"
#include "games/puck/rules/dots.hpp"

namespace fixie::puck {

// Half of each one's width and height.
inline constexpr Point court_half{dots(160), dots(100)};
inline constexpr Point ball_half{dots(4), dots(4)};
inline constexpr Point paddle_half{dots(3), dots(16)};
inline constexpr Dots zone_width = dots(64);

inline constexpr uint8_t stun_ticks = 30;
inline constexpr uint8_t hits_per_shift = 3;
inline constexpr uint8_t serve_ticks = 80, goal_ticks = 70, cheer_ticks = 130;
inline constexpr uint8_t most_goals_to_win = 9;
inline constexpr uint8_t opponent_count = 3;

/// 0 is the left end and 1 the right.
using Side = uint8_t;
constexpr Side side_of(Dots x) { return x.raw < 0 ? 0 : 1; }

/// Clockwise from the right.
enum class Gravity : uint8_t { right, down_right, down, down_left, left, up_left, up, up_right, none };

struct Body {
    Point place;  // of its centre
    Point velocity;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("place", self.place);
        visit("velocity", self.velocity);
    }
};

struct Paddle {
    Body body;
    uint8_t stun_ticks = 0;  // left before it obeys again

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("body", self.body);
        visit("stun_ticks", self.stun_ticks);
    }
};

/// What a computer player has in mind.
struct Mind {
    Body forecast;           // the ball, some ticks ahead
    Dots goal_y;             // where it means to be
    Dots error;              // by which it misjudges this approach
    uint8_t idle_ticks = 0;  // until it looks at the ball again

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("forecast", self.forecast);
        visit("goal_y", self.goal_y);
        visit("error", self.error);
        visit("idle_ticks", self.idle_ticks);
    }
};

struct Setup {
    uint32_t seed = 0;
    uint8_t opponent = 1;  // at the right end: 0 for a second player, or from 1, the easiest
    uint8_t goals_to_win = 3;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("seed", self.seed);
        visit("opponent", self.opponent);
        visit("goals_to_win", self.goals_to_win);
    }
};

enum class Phase : uint8_t { serve, rally, goal, cheer, over };

struct State {
    Setup setup;
    Random random;
    Body ball;
    std::array<Paddle, 2> paddles{};
    Mind mind;
    Dots pace;  // the least speed of the ball along the court; every hit raises it
    std::array<uint8_t, 2> goals{};
    Gravity gravity = Gravity::none;
    uint8_t hits_to_shift = hits_per_shift;
    Phase phase = Phase::serve;
    uint8_t phase_ticks = serve_ticks;  // left, in a phase that ends by itself

    /// Of a match that has been decided.
    [[nodiscard]] constexpr Side winner() const { return goals[1] > goals[0] ? 1 : 0; }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("setup", self.setup);
        visit("random", self.random);
        visit("ball", self.ball);
        visit("paddles", self.paddles);
        visit("mind", self.mind);
        visit("pace", self.pace);
        visit("goals", self.goals);
        visit("gravity", self.gravity);
        visit("hits_to_shift", self.hits_to_shift);
        visit("phase", self.phase);
        visit("phase_ticks", self.phase_ticks);
    }
};

/// How hard a player pushes a paddle, from -127 to 127, to the right and down.
struct Push {
    int8_t x = 0, y = 0;
};

}  // namespace fixie::puck
