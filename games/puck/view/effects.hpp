// What a match leaves behind for the eye: the trail, sparks and fading lights. None of it affects play.
#pragma once

#include <array>
#include <cstdint>

#include "engine/data/fixed_list.hpp"
#include "engine/gfx/palette.hpp"
#include "engine/runtime/settings.hpp"
#include "games/puck/rules/rules.hpp"

namespace fixie::puck {

/// Each side's colour.
constexpr Ramp ramp_of(Side side) { return side == 0 ? Ramp::glow_cyan : Ramp::glow_amber; }

struct Spark {
    Body body;
    Ramp ramp = Ramp::grey;
    uint8_t ticks_left = 0;
};

/// Something that happened, which shows for a while.
struct Moment {
    Point place;
    uint8_t age = UINT8_MAX;  // ticks
};

struct Effects {
    static constexpr size_t trail_ticks = 14;

    /// Where things were a tick ago, and the ball for longer, the latest first.
    std::array<Point, trail_ticks> trail{};
    std::array<Point, 2> paddles_before{};
    Ramp trail_ramp = Ramp::grey;  // of whoever hit it last

    FixedList<Spark, is_roomy ? 160 : 24> sparks;
    Moment bounce, hit, shift, goal;

    /// The dust that shows gravity all over the court: how far it has drifted, which wraps, and how fast.
    uint16_t dust_x = 0, dust_y = 0;
    Point dust_velocity;
    uint16_t ticks = 0;
    Random random;

    /// Forgets all that came before this state.
    void begin(const State& state);
    /// Before each tick.
    void remember(const State& state);
    /// After it.
    void follow(const State& state, Events events);

private:
    void burst(Point place, Point drift, Dots spread, int32_t count, Ramp ramp);
    void move_sparks(Point pull);
};

}  // namespace fixie::puck
