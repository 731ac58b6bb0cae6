#include "engine/tiles/circle.hpp"

namespace fixie {
namespace {

constexpr int32_t quadrant_bits = 15;
constexpr int32_t quadrant_side = 1 << quadrant_bits;

/// Well under the least radius, so that no step can carry a circle's centre into the terrain.
constexpr Fixed longest_step = Fixed::ratio(1, 8);
/// In a corner, each push out of one side goes a little way into the other.
constexpr int32_t most_pushes = 8;

/// A place within a quadrant, mirrored so that a slope's solid corner is at 0, 0.
struct Local {
    int32_t u, v;
};

/// Its own inverse.
Local mirrored_for(Quadrant quadrant, Local point) {
    if (quadrant == Quadrant::open_upper_left || quadrant == Quadrant::open_lower_left)
        point.u = quadrant_side - point.u;
    if (quadrant == Quadrant::open_upper_left || quadrant == Quadrant::open_upper_right)
        point.v = quadrant_side - point.v;
    return point;
}

/// The point of a quadrant's solid part that is nearest to `point`. Both are from its upper left corner.
Local nearest_in(Quadrant quadrant, Local point) {
    const auto [u, v] = mirrored_for(quadrant, point);
    if (quadrant != Quadrant::solid && u + v > quadrant_side) {
        const int32_t along = std::clamp<int32_t>((u - v + quadrant_side) / 2, 0, quadrant_side);
        return mirrored_for(quadrant, {along, quadrant_side - along});
    }
    return mirrored_for(quadrant, {std::clamp<int32_t>(u, 0, quadrant_side), std::clamp<int32_t>(v, 0, quadrant_side)});
}

struct Overlap {
    bool exists = false;
    bool hurts = false;
    Vec2 away;  // from the terrain's nearest point to the centre
};

Overlap find_overlap(const TileMap& map, Vec2 centre, Fixed radius) {
    const int32_t reach = (radius - circle_tolerance).raw;
    int32_t least_square = reach * reach;
    Overlap overlap;
    for (int32_t row = (centre.y.raw - reach) >> quadrant_bits; row <= (centre.y.raw + reach) >> quadrant_bits; ++row) {
        const int32_t last_column = (centre.x.raw + reach) >> quadrant_bits;
        for (int32_t column = (centre.x.raw - reach) >> quadrant_bits; column <= last_column; ++column) {
            const Quadrant quadrant = map.quadrant(column, row);
            if (quadrant == Quadrant::empty) continue;
            const Local point{centre.x.raw - column * quadrant_side, centre.y.raw - row * quadrant_side};
            const Local nearest = nearest_in(quadrant, point);
            const Vec2 away{{point.u - nearest.u}, {point.v - nearest.v}};
            if (abs(away.x).raw > reach || abs(away.y).raw > reach) continue;  // which also keeps the sum in range
            const int32_t square = away.x.raw * away.x.raw + away.y.raw * away.y.raw;
            if (square >= least_square) continue;
            least_square = square;
            const bool is_inside = map.contains(column >> 1, row >> 1);
            overlap = {true, is_inside && (map.tile(column >> 1, row >> 1).flags & Tile::hurts) != 0, away};
        }
    }
    return overlap;
}

void bounce_off(Direction normal, Circle& circle, const Rebound& rebound, Touch& touch) {
    const Fixed knock = -dot(circle.velocity, normal);
    touch.happened = true;
    touch.normal = normal;
    touch.impact = std::max(touch.impact, knock);
    if (knock.raw <= 0) return;
    circle.velocity += normal * (knock < rebound.resting_speed ? knock : knock + knock * rebound.bounce);
}

/// False if there is no room here.
bool push_out(const TileMap& map, Circle& circle, const Rebound& rebound, Touch& touch) {
    for (int32_t push = 0; push < most_pushes; ++push) {
        const Overlap overlap = find_overlap(map, circle.centre, rebound.radius);
        if (!overlap.exists) return true;
        if (overlap.away == Vec2{}) return false;
        const Direction normal = direction_along(overlap.away);
        circle.centre += normal * (rebound.radius - dot(overlap.away, normal));
        touch.hurts = touch.hurts || overlap.hurts;
        bounce_off(normal, circle, rebound, touch);
    }
    return false;
}

int32_t steps_in(Vec2 way, Fixed step) { return rough_length(way).raw / step.raw + 1; }

/// Whether `is_free` holds at points along the line, no more than a quarter of a tile apart.
bool holds_along(Vec2 from, Vec2 to, const auto& is_free) {
    const int32_t steps = steps_in(to - from, Fixed::ratio(1, 4));
    const Vec2 step = (to - from) / steps;
    for (int32_t taken = 0; taken < steps; ++taken) {
        from += step;
        if (!is_free(from)) return false;
    }
    return true;
}

}  // namespace

Touch sweep(const TileMap& map, Circle& circle, const Rebound& rebound) {
    Touch touch;
    const int32_t steps = steps_in(circle.velocity, longest_step);  // a bounce never adds speed
    for (int32_t taken = 0; taken < steps; ++taken) {
        const Vec2 before = circle.centre;
        circle.centre += circle.velocity / steps;
        if (!push_out(map, circle, rebound, touch)) circle.centre = before;
    }
    return touch;
}

bool fits(const TileMap& map, Vec2 centre, Fixed radius) { return !find_overlap(map, centre, radius).exists; }

bool fits_along(const TileMap& map, Vec2 from, Vec2 to, Fixed radius) {
    return holds_along(from, to, [&](Vec2 point) { return fits(map, point, radius); });
}

bool is_solid(const TileMap& map, Vec2 point) {
    const Quadrant quadrant = map.quadrant(point.x.raw >> quadrant_bits, point.y.raw >> quadrant_bits);
    if (quadrant == Quadrant::empty || quadrant == Quadrant::solid) return quadrant == Quadrant::solid;
    const auto [u, v] = mirrored_for(quadrant, {point.x.raw & (quadrant_side - 1), point.y.raw & (quadrant_side - 1)});
    return u + v <= quadrant_side;
}

bool is_clear_between(const TileMap& map, Vec2 from, Vec2 to) {
    return holds_along(from, to, [&](Vec2 point) { return !is_solid(map, point); });
}

Direction direction_along(Vec2 vector) {
    // The true length is rounded down, so one more keeps the result from being longer than 1.
    const int64_t size = int64_t{length(vector).raw} + 1;
    if (size == 1) return {{Unit::one}, {}};
    return {{static_cast<int16_t>(int64_t{vector.x.raw} * Unit::one / size)},
            {static_cast<int16_t>(int64_t{vector.y.raw} * Unit::one / size)}};
}

}  // namespace fixie
