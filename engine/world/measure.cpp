#include "engine/world/measure.hpp"

#include <cstdlib>

namespace fixie {

Unit fraction(int32_t part, int32_t whole) {
    if (whole <= 0 || part == 0) return {};
    auto top = static_cast<uint32_t>(std::abs(part));
    auto bottom = static_cast<uint32_t>(whole);
    int32_t size = Unit::one;
    if (top < bottom) {
        for (; bottom >= 1U << 18; bottom >>= 1) top >>= 1;
        size = static_cast<int32_t>((top << 14) / bottom);
    }
    return {static_cast<int16_t>(part < 0 ? -size : size)};
}

Fixed quick_length(Vec2 v) {
    auto x = static_cast<uint32_t>(abs(v.x).raw);
    auto y = static_cast<uint32_t>(abs(v.y).raw);
    if (x == 0 || y == 0) return {static_cast<int32_t>(x | y)};
    auto guess = static_cast<uint32_t>(rough_length(v).raw);
    int32_t shift = 0;
    while (guess >> shift >= 1U << 15) ++shift;
    x >>= shift;
    y >>= shift;
    guess >>= shift;
    const uint32_t one_newton_step = (guess + (x * x + y * y) / guess) >> 1;
    return {static_cast<int32_t>(one_newton_step << shift)};
}

Vec2 at_most(Vec2 v, Fixed longest) {
    if (abs(v.x) + abs(v.y) <= longest) return v;
    return v * fraction(longest, quick_length(v));
}

}  // namespace fixie
