#include "games/puck/rules/physics.hpp"

namespace fixie::puck {
namespace {

constexpr Dots straight = dots(3, 128), slant = dots(2, 128);

/// By `Gravity`.
constexpr std::array<Point, 9> pulls{{{straight, {}},
                                      {slant, slant},
                                      {{}, straight},
                                      {-slant, slant},
                                      {-straight, {}},
                                      {-slant, -slant},
                                      {{}, -straight},
                                      {slant, -slant},
                                      {}}};

constexpr Dots least_bounce = dots(3, 4);  // so that the ball never comes to roll along a wall
constexpr Dots corner_size = dots(1);

/// Keeps the way that it points.
Dots paced(Dots speed, Dots pace) { return along(speed, at_most(at_least(abs(speed), pace), pace + most_over_pace)); }

/// A paddle along one axis, in a range round 0. Drag takes an eighth of its speed, but a stunned one slides.
void slide(Dots& place, Dots& speed, Dots force, Dots range, bool has_drag) {
    if (has_drag) speed -= (speed + along(speed, Dots{7})) / 8;
    speed = within(speed + force, top_paddle_speed);
    place += speed;
    if (abs(place) <= range) return;
    place = within(place, range);
    speed = -speed / 2;
}

/// At its strongest it balances the drag at top speed.
Dots thrust(int8_t push) { return Dots::from_raw(push * 5 / 16); }

/// The ball's offset from the paddle along one axis, through a tick.
struct Path {
    Dots from, to, reach;

    [[nodiscard]] Dots gap() const { return abs(from) - reach; }
    [[nodiscard]] Dots approach() const { return along(from, from - to); }
};

/// Whether the ball comes through the face that lies `across` its way, within the face's extent `beside`.
Contact cross(Path across, Path beside, Contact face) {
    const int32_t gap = across.gap().raw;
    const int32_t approach = across.approach().raw;
    if (gap < 0 || approach <= gap) return Contact::none;

    // It reaches the face at the time gap / approach. Lengths are multiplied by `approach`, in place of dividing.
    const int32_t offset = beside.from.raw * approach + (beside.to - beside.from).raw * gap;
    const int32_t margin = beside.reach.raw * approach - (offset < 0 ? -offset : offset);
    if (margin < 0) return Contact::none;
    const bool comes_inwards = beside.gap().raw >= 0 && beside.approach().raw > 0;
    return comes_inwards && margin < corner_size.raw * approach ? Contact::corner : face;
}

/// The ball bounces, and gains three quarters of the paddle's speed; the paddle recoils with half of the ball's.
void trade_momentum(Dots& ball, Dots& paddle, Dots outwards) {
    const Dots impact = abs(ball);
    ball = along(outwards, at_least(impact + along(outwards, paddle - paddle / 4), least_bounce));
    paddle = within(paddle / 4 - along(outwards, impact / 2), top_paddle_speed);
}

/// A ball that has no room beside a wall stays in the court, and the paddle gives way.
void part_vertically(Body& ball, Body& paddle, Dots outwards) {
    const Dots apart = along(outwards, reach.y);
    ball.place.y = within(paddle.place.y + apart, ball_range.y);
    paddle.place.y = ball.place.y - apart;
    trade_momentum(ball.velocity.y, paddle.velocity.y, outwards);
}

}  // namespace

Point pull_of(Gravity gravity) { return pulls[static_cast<uint8_t>(gravity)]; }

bool fly(Body& ball, Point pull, Dots pace) {
    ball.velocity = {paced(ball.velocity.x + pull.x, pace), within(ball.velocity.y + pull.y, top_ball_climb)};
    ball.place = ball.place + ball.velocity;
    if (abs(ball.place.y) <= ball_range.y) return false;
    ball.place.y = within(ball.place.y, ball_range.y);
    ball.velocity.y = -along(ball.place.y, at_least(abs(ball.velocity.y), least_bounce));
    return true;
}

void move(Paddle& paddle, Side side, Push push, Point pull) {
    const bool obeys = paddle.stun_ticks == 0;
    const Point force = obeys ? pull + pull + Point{thrust(push.x), thrust(push.y)} : pull;
    if (!obeys) --paddle.stun_ticks;
    Body& body = paddle.body;
    Dots in_zone = body.place.x - zone_centre(side);
    slide(in_zone, body.velocity.x, force.x, paddle_range.x, obeys);
    slide(body.place.y, body.velocity.y, force.y, paddle_range.y, obeys);
    body.place.x = in_zone + zone_centre(side);
}

Contact sweep(Point from, Point to) {
    const Path x{from.x, to.x, reach.x};
    const Path y{from.y, to.y, reach.y};
    const Contact upright = cross(x, y, Contact::upright);
    return upright != Contact::none ? upright : cross(y, x, Contact::level);
}

bool collide(Body& ball, Body& paddle, Point from, Dots pace) {
    const Contact contact = sweep(from, ball.place - paddle.place);
    if (contact == Contact::none) return false;
    if (contact == Contact::upright) {
        // The farther from the paddle's middle, the steeper the return.
        ball.velocity.y += paddle.velocity.y - paddle.velocity.y / 4 + (ball.place.y - paddle.place.y) / 16;
    } else {
        part_vertically(ball, paddle, from.y);
    }
    if (contact == Contact::level) {
        // It slides on, the way it was going.
        const Dots gain = along(ball.velocity.x, paddle.velocity.x - paddle.velocity.x / 4);
        ball.velocity.x = along(ball.velocity.x, at_least(abs(ball.velocity.x) + gain, pace));
    } else {
        ball.place.x = paddle.place.x + along(from.x, reach.x);
        trade_momentum(ball.velocity.x, paddle.velocity.x, from.x);
    }
    ball.velocity = {paced(ball.velocity.x, pace), within(ball.velocity.y, top_ball_climb)};
    return true;
}

}  // namespace fixie::puck
