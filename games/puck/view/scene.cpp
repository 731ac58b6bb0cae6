// What a frame of Puck shows, from the back to the front. Numbers are dots from the centre of the court.
#include "games/puck/view/scene.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/ui/texts.hpp"
#include "games/puck/rules/physics.hpp"
#include "games/puck/view/easel.hpp"

namespace fixie::puck {
namespace {

using Shape = Mark::Shape;

constexpr std::array<Side, 2> sides{0, 1};
constexpr Colour gravity_colour = colour(Ramp::green, 13);

/// By `Setup::opponent`, and then the first player.
constexpr auto portraits =
    std::to_array<std::string_view>({"puck/two", "puck/mop", "puck/ruler", "puck/kepler", "puck/one"});
enum class Mood : uint8_t { calm, glad, glum };  // a portrait's poses

std::string_view portrait_of(const Setup& setup, Side side) {
    return side == 0 ? portraits.back() : portraits[setup.opponent];
}
constexpr int32_t sign_of(Side side) { return side == 0 ? -1 : 1; }
constexpr Spot square(Fixed half) { return {half, half}; }

/// A distance in the raw units of `Dots`, on a loop of so many dots round the centre.
constexpr Fixed wrapped(uint32_t distance, int32_t loop) {
    const auto raw = static_cast<int32_t>(distance % static_cast<uint32_t>(loop * Dots::one));
    return Fixed{raw * (Fixed::one / Dots::one)} - Fixed::whole(loop / 2);
}

struct Composer {
    Easel easel;
    const State& state;
    const Effects& effects;
    Pack pack;
    Fixed blend;

    [[nodiscard]] Side scorer() const { return side_of(-state.ball.place.x); }
    [[nodiscard]] std::string_view text(std::string_view key) const { return find_text(pack, "puck", key); }
    /// In ticks, smoothly.
    [[nodiscard]] Fixed age_of(Moment moment) const { return Fixed::whole(moment.age) + blend; }
    [[nodiscard]] Spot drifted(Spot place, Point velocity) const {
        return mix(place + spot(Point{} - velocity), place, blend);
    }

    /// Motes that stream the way of gravity, each with a fainter tail. Every other one is nearer, and twice as fast.
    void add_dust() {
        for (uint32_t mote = 0; mote < (easel.is_detailed() ? 110U : 24U); ++mote) {
            const uint32_t start = scramble(mote + 1);
            const uint32_t speed = 1 + mote % 2;
            const Spot place{wrapped(start + effects.dust_x * speed, 512),
                             wrapped((start >> 16) + effects.dust_y * speed, 256)};
            if (abs(place.x) > Fixed::whole(154) || abs(place.y) > Fixed::whole(94)) continue;
            const Point velocity{effects.dust_velocity.x * static_cast<int>(speed),
                                 effects.dust_velocity.y * static_cast<int>(speed)};
            Spot head = drifted(place, velocity);
            for (int32_t part = 0; part < (easel.is_detailed() ? 4 : 1); ++part) {
                easel.blob(head, square(Fixed::ratio(1, 2)),
                           colour(Ramp::green, 6 + 2 * static_cast<int32_t>(speed) - 2 * part + part / 2));
                head = head + spot(Point{} - velocity);
            }
        }
    }

    void add_markings() {
        const Colour line = colour(Ramp::blue, 6);
        easel.box({-1, -100, 1, -44}, line);
        easel.box({-1, 44, 1, 100}, line);
        easel.ring({}, Fixed::whole(45), Fixed::whole(2), line);
        for (const Side side : sides) {
            const Ramp ramp = ramp_of(side);
            for (int32_t y = -97; y < 100; y += 20) easel.box(side, {95, y, 96, y + 14}, colour(ramp, 9));
            const bool is_struck = state.phase == Phase::goal && scorer() != side;
            const int32_t bands = easel.is_detailed() ? 6 : 2;
            const int32_t width = is_struck ? 2 + state.phase_ticks / 12 : 2;
            for (int32_t band = 0; band < bands; ++band) {
                easel.box(side, {160 - (band + 1) * width, -100, 160 - band * width, 100}, colour(ramp, 8),
                          Shape::stipple, 12 - 2 * band);
            }
        }
    }

    void add_rail(int32_t top, bool is_lit) {
        constexpr std::array<uint8_t, 5> shades{13, 9, 7, 6, 3};
        for (int32_t row = 0; row < 5; ++row) {
            easel.box({-162, top + row, 162, top + row + 1}, colour(Ramp::steel, shades[static_cast<size_t>(row)]));
        }
        if (!easel.is_detailed()) return;
        // A bounce sends a pulse along the lamps, both ways.
        const int32_t struck = spot(effects.bounce.place).x.floor();
        for (int32_t x = -150; x <= 150; x += 20) {
            const bool glows = is_lit && std::abs(std::abs(x - struck) - 6 * effects.bounce.age) < 22;
            easel.box({x - 5, top + 1, x + 5, top + 4}, colour(Ramp::steel, 2));
            easel.box({x - 4, top + 2, x + 4, top + 3},
                      glows ? colour(Ramp::yellow, 15) : colour(ramp_of(x < 0 ? 0 : 1), 9));
        }
    }

    void add_frame() {
        const bool is_lit = effects.bounce.age < 18;
        add_rail(-105, is_lit && effects.bounce.place.y.raw < 0);
        add_rail(100, is_lit && effects.bounce.place.y.raw > 0);
        for (const Side side : sides) {
            easel.box(side, {160, -100, 165, 100}, colour(ramp_of(side), 8));
            easel.box(side, {160, -100, 163, 100}, colour(ramp_of(side), 13));
            easel.box(side, {161, -100, 162, 100}, white);
            for (const int32_t top : {-107, 96}) {
                easel.box(side, {158, top, 168, top + 11}, colour(Ramp::steel, 3));
                easel.box(side, {159, top, 167, top + 9}, colour(Ramp::steel, 12));
                easel.box(side, {159, top + 1, 167, top + 9}, colour(Ramp::steel, 8));
                easel.box(side, {161, top + 3, 165, top + 7}, colour(ramp_of(side), 14));
            }
        }
    }

    /// The arrow swells as it changes, and a lamp under it goes out for each hit until the next change.
    void add_dial() {
        const Fixed swell = std::max(Fixed::whole(14) - age_of(effects.shift), Fixed{}) / 28;
        if (swell.raw > 0) easel.ring({}, Fixed::whole(100) - swell * 130, swell * 6, colour(Ramp::green, 10));
        easel.sprite("puck/dial", 0, {});
        if (!easel.sprite("puck/arrow", static_cast<int32_t>(state.gravity), {}, Fixed::whole(1) + swell)) {
            // A pack without Puck's art still shows the way, as a row of discs that narrows.
            const Point pull = pull_of(state.gravity);
            for (int step = -3; step <= 3; ++step) {
                easel.blob(spot(Point{pull.x * (step * 256), pull.y * (step * 256)}), square(Fixed::whole(4 - step)),
                           gravity_colour, Shape::disc);
            }
        }
        for (int32_t lamp = 0; lamp < hits_per_shift; ++lamp) {
            const Spot place = spot(10 * lamp - 10, lamp == 1 ? 38 : 37);
            easel.blob(place, square(Fixed::whole(3)), colour(Ramp::steel, 4), Shape::disc);
            easel.blob(place, square(Fixed::whole(2)), lamp < state.hits_to_shift ? gravity_colour : black,
                       Shape::disc);
        }
    }

    void add_paddle(Side side) {
        const Paddle& paddle = state.paddles[side];
        const Spot place = mix(spot(effects.paddles_before[side]), spot(paddle.body.place), blend);
        const bool is_stunned = paddle.stun_ticks > 0;
        const int32_t pose = is_stunned ? 2 + paddle.stun_ticks / 4 % 2 : side;
        if (easel.is_detailed() && easel.sprite("puck/paddle", pose, place)) return;
        easel.blob(place, spot(paddle_half), is_stunned ? colour(Ramp::red, 9) : colour(ramp_of(side), 14));
    }

    void add_trail(Spot ball) {
        constexpr auto length = static_cast<int32_t>(Effects::trail_ticks) - 1;
        const int32_t parts = easel.is_detailed() ? 4 : 1;
        const auto at = [&](int32_t age) {
            const auto index = static_cast<size_t>(age);
            return age == 0 ? ball : mix(spot(effects.trail[index]), spot(effects.trail[index - 1]), blend);
        };
        for (int32_t step = length * parts - 1; step > 0; --step) {
            const Spot place = mix(at(step / parts), at(step / parts + 1), Fixed::whole(step % parts) / parts);
            const Fixed left = Fixed::whole(1) - Fixed::whole(step) / (length * parts);
            easel.blob(place, square(left * 4), colour(effects.trail_ramp, 3 + (left * 11).floor()), Shape::disc);
        }
    }

    /// Dots run out from the waiting ball, the way that it will go.
    void add_serve_hint() {
        for (int32_t dot = 0; dot < 5; ++dot) {
            const Spot place = mix(Spot{}, spot(state.ball.velocity), Fixed::whole(20 + 5 * dot));
            const bool is_lit = effects.ticks / 4 % 5 == dot;
            easel.blob(place, square(Fixed::ratio(3, 2)), is_lit ? white : colour(Ramp::grey, 9), Shape::disc);
        }
        easel.ring({}, Fixed::whole(5) + (Fixed::whole(state.phase_ticks) - blend) / 3, Fixed::whole(1), white);
    }

    void add_ball() {
        if (state.phase > Phase::rally) return;
        const Spot place = mix(spot(effects.trail[0]), spot(state.ball.place), blend);
        state.phase == Phase::serve ? add_serve_hint() : add_trail(place);
        if (easel.is_detailed() && easel.sprite("puck/ball", 0, place)) return;
        easel.blob(place, spot(ball_half), white, Shape::disc);
    }

    void add_sparks() {
        if (effects.hit.age < 9) {
            const Fixed age = age_of(effects.hit);
            easel.ring(spot(effects.hit.place), Fixed::whole(5) + age * 2, (Fixed::whole(10) - age) / 4,
                       colour(effects.trail_ramp, 15 - effects.hit.age));
        }
        if (effects.goal.age < 24) {
            const Fixed age = age_of(effects.goal);
            easel.ring(spot(effects.goal.place), Fixed::whole(8) + age * 6, (Fixed::whole(25) - age) / 4,
                       colour(ramp_of(scorer()), 15 - effects.goal.age / 3));
        }
        for (const Spark& spark : effects.sparks) {
            const Fixed half = spark.ticks_left > 12 ? Fixed::whole(1) : Fixed::ratio(1, 2);
            easel.blob(drifted(spot(spark.body.place), spark.body.velocity), square(half),
                       colour(spark.ramp, std::min<int32_t>(7 + spark.ticks_left / 2, 15)));
        }
    }

    [[nodiscard]] Mood mood_of(Side side) const {
        if (state.phase <= Phase::rally) return Mood::calm;
        return scorer() == side ? Mood::glad : Mood::glum;
    }

    void add_score(Side side) {
        const int32_t sign = sign_of(side);
        const Ramp ramp = ramp_of(side);
        constexpr std::string_view digits = "0123456789";
        easel.box(side, {1, -133, 27, -107}, colour(Ramp::steel, 6));
        easel.box(side, {2, -132, 26, -108}, colour(Ramp::steel, 1));
        easel.label({&digits[state.goals[side]], 1}, spot((easel.has_room_for_names() ? 14 : 30) * sign, -120), 17,
                    colour(ramp, 14));
        if (!easel.has_room_for_names()) return;
        if (!easel.is_detailed()) {
            easel.label(text(player_key(state.setup, side)), spot(36 * sign, -120), 8, colour(ramp, 13),
                        side == 0 ? Align::right : Align::left);
            return;
        }
        easel.box(side, {27, -131, 136, -109}, black, Shape::shadow, 3);
        easel.box(side, {27, -109, 136, -108}, colour(ramp, 7));
        easel.label(text(player_key(state.setup, side)), spot(128 * sign, -125), 7, colour(ramp, 14),
                    side == 0 ? Align::left : Align::right);
        for (int32_t goal = 0; goal < state.setup.goals_to_win; ++goal) {
            const int32_t right = 128 - 10 * goal;
            easel.box(side, {right - 8, -116, right, -112}, colour(ramp, 6));
            easel.box(side, {right - 7, -115, right - 1, -113}, goal < state.goals[side] ? colour(ramp, 15) : black);
        }
        easel.sprite(portrait_of(state.setup, side), static_cast<int32_t>(mood_of(side)), spot(148 * sign, -119));
    }

    void add_banner() {
        const bool is_match_point = state.goals[state.winner()] + 1 == state.setup.goals_to_win;
        if (state.phase == Phase::serve && is_match_point) easel.label(text("match_point"), spot(0, -66), 14, white);
        if (state.phase == Phase::goal) easel.label(text("goal"), spot(0, -68), 28, colour(ramp_of(scorer()), 14));
        if (state.phase < Phase::cheer) return;

        const Side winner = state.winner();
        const Ramp ramp = ramp_of(winner);
        easel.box({-160, -92, 160, -24}, black, Shape::shadow, 6);
        for (const int32_t y : {-93, -24}) easel.box({-160, y, 160, y + 1}, colour(ramp, 11));
        easel.sprite(portrait_of(state.setup, winner), static_cast<int32_t>(Mood::glad), spot(-84, -58),
                     Fixed::whole(2));
        easel.label(text(player_key(state.setup, winner)), spot(-42, -72), 21, colour(ramp, 14), Align::left);
        easel.label(text("wins"), spot(-42, -43), 14, white, Align::left);
    }
};

}  // namespace

std::string_view player_key(const Setup& setup, Side side) {
    std::string_view name = portrait_of(setup, side);
    name.remove_prefix(std::string_view{"puck/"}.size());
    return name;
}

void prepare(Scene& scene, const State& state, const Effects& effects, Pack pack, const FrameRequest& request) {
    Composer composer{{scene, pack, request.size, !request.scenery_only}, state, effects, pack, request.blend};
    composer.add_dust();
    composer.add_markings();
    if (state.phase < Phase::cheer && !request.scenery_only) composer.add_dial();
    composer.add_frame();
    for (const Side side : sides) composer.add_paddle(side);
    composer.add_ball();
    if (!request.scenery_only) {
        for (const Side side : sides) composer.add_score(side);
        composer.add_banner();
    }
    constexpr int32_t flash_ticks = 12;
    const int32_t flash = std::max<int32_t>(flash_ticks - effects.goal.age, 0) * request.comfort.flash / 100;
    composer.easel.tint_screen(colour(ramp_of(composer.scorer()), 14), flash);
    // Last, so that they are what is left out if the scene is full.
    composer.add_sparks();
}

}  // namespace fixie::puck
