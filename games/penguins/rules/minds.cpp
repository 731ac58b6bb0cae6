#include "games/penguins/rules/minds.hpp"

namespace fixie::penguins {
namespace {

constexpr Vec2 above(Vec2 place, Fixed height) { return {place.x, place.y - height}; }

constexpr bool is_overhead(const Sighting& target, Fixed width, Fixed height) {
    return target.is_seen && abs(target.offset.x) < width && target.offset.y.raw > 0 && target.offset.y < height;
}

/// Circles the sphere and shoots at it.
Action hunter(const Senses& senses) {
    if (!senses.sphere.is_seen) return {senses.sphere.offset};
    return {senses.sphere.offset + direction_of(senses.whim) * Fixed::whole(5), Deed::fire};
}

/// Bombs penguins from a height, and the sphere if that gets under it.
Action bomber(const Senses& senses) {
    const Fixed ceiling = Fixed::whole(7);
    const bool has_target =
        is_overhead(senses.penguin, milli(900), ceiling) || is_overhead(senses.sphere, milli(600), ceiling);
    const Fixed height = senses.penguin.is_seen ? Fixed::whole(5) : Fixed::whole(1);
    return {above(senses.penguin.offset, height), has_target ? Deed::bomb : Deed::none};
}

/// Beams up a penguin, and keeps away from the sphere until it can make off with it.
Action abductor(const Senses& senses) {
    if (senses.is_carrying) return {{Fixed::whole(senses.sphere.offset.x.raw > 0 ? -3 : 3), Fixed::whole(-2)}};
    const Fixed height = senses.penguin.is_seen ? milli(2300) : milli(700);
    return {above(senses.penguin.offset, height),
            is_overhead(senses.penguin, milli(500), beam_length) ? Deed::beam : Deed::none};
}

/// Looms over the penguins and launches hunters. With none left, it fights for itself.
Action carrier(const Senses& senses) {
    const Vec2 goal = above(senses.penguin.offset, Fixed::whole(7)) + direction_of(senses.whim) * Fixed::whole(2);
    if (senses.has_stock) return {goal, Deed::launch};
    return {goal, senses.sphere.is_seen ? Deed::fire : Deed::none};
}

}  // namespace

Action decide(Thing ship, const Senses& senses) {
    switch (ship) {
        case Thing::bomber: return bomber(senses);
        case Thing::abductor: return abductor(senses);
        case Thing::carrier: return carrier(senses);
        default: return hunter(senses);
    }
}

}  // namespace fixie::penguins
