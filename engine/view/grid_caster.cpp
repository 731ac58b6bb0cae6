// Ray casting over squares.
#include <algorithm>

#include "engine/view/casters.hpp"
#include "engine/view/column_painter.hpp"

namespace fixie {
namespace {

/// A ray's way over the grid lines of one axis.
struct Lines {
    Reach next, apart;
    int32_t square_step;
};

[[gnu::always_inline]] inline Lines lines_ahead(Fixed eye, Fixed ray, int32_t stride) {
    const Reach apart = quick_inverse(static_cast<uint32_t>(abs(ray).raw));
    const auto to_first = static_cast<uint32_t>(ray.raw < 0 ? eye.fraction().raw : Fixed::one - eye.fraction().raw);
    return {(apart >> 16) * to_first + (((apart & 0xFFFF) * to_first) >> 16), apart, ray.raw < 0 ? -stride : stride};
}

/// Where along the other axis the ray is, modulo a square; reversed so that textures read from left to right.
constexpr uint32_t across(Fixed eye, Fixed ray, Reach reach, bool reversed) {
    const uint32_t position = (static_cast<uint32_t>(eye.raw) << 16) + reach * static_cast<uint32_t>(ray.raw);
    return reversed ? ~position : position;
}

/// The border of the grid is solid, so the walk needs no test for leaving it.
template <class Square>
void cast_ray(const View& view, ColumnPainter& painter, const Square* square) {
    const Level level = view.world.level();
    const CellType* const types = level.types().data();
    const Vec2 eye = view.eye.point;
    const Vec2 ray = painter.ray();
    Lines x = lines_ahead(eye.x, ray.x, 1);
    Lines y = lines_ahead(eye.y, ray.y, level.square_stride());
    for (uint32_t type = *square;; type = *square) {
        Crossing crossing;
        while (true) {
            if (x.next < y.next) {
                square += x.square_step;
                x.next += x.apart;
                if (*square == type) continue;
                const Reach reach = std::max(x.next - x.apart, nearest_reach);
                crossing = {reach, across(eye.y, ray.y, reach, ray.x.raw >= 0), side_shading};
            } else {
                square += y.square_step;
                y.next += y.apart;
                if (*square == type) continue;
                const Reach reach = std::max(y.next - y.apart, nearest_reach);
                crossing = {reach, across(eye.x, ray.x, reach, ray.y.raw < 0), 0};
            }
            break;
        }
        if (!painter.enter(crossing, types[*square])) return;
    }
}

}  // namespace

Place eye_in_grid(Place place) {
    const auto inside = [](Fixed coordinate, int32_t square) {
        constexpr Fixed margin = Fixed::ratio(1, 4096);  // enough to tell which side of a corner a ray passes
        return std::clamp(coordinate, Fixed::whole(square) + margin, Fixed::whole(square + 1) - margin);
    };
    return {{inside(place.point.x, square_x(place.cell)), inside(place.point.y, square_y(place.cell))}, place.cell};
}

void cast_grid(const View& view, const Canvas& canvas) {
    const Level level = view.world.level();
    const int32_t start = level.square_index(square_x(view.eye.cell), square_y(view.eye.cell));
    for (ColumnPainter painter{view, canvas}; painter.next_column();) {
        if (profile.cell_types > 256 && level.has_wide_squares()) {
            cast_ray(view, painter, &level.wide_squares()[start]);
        } else {
            cast_ray(view, painter, &level.squares()[start]);
        }
    }
}

}  // namespace fixie
