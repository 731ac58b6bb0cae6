// Portal traversal. Walls are found one at a time, from the eye's sector outwards, each only within the columns of
// the portal that leads to it. A stack holds the walls that the present column looks through or at, and a wall stays
// there for its whole run of columns.
#include <algorithm>
#include <array>

#include "engine/view/casters.hpp"
#include "engine/view/column_painter.hpp"

namespace fixie {
namespace {

constexpr int32_t raw_per_map_unit = Fixed::one / MapPoint::per_square;

/// Tells exactly on which side of a ray's line a corner is. Two walls that share a corner therefore always agree
/// on which of them a column belongs to, and no ray can slip between them or go round in a ring.
class Sightline {
public:
    Sightline(Vec2 eye, Vec2 ray)
        : ray_x_{ray.x.raw},
          ray_y_{ray.y.raw},
          eye_x_{eye.x.raw >> 10},
          eye_y_{eye.y.raw >> 10},
          eye_offset_{(ray_x_ * (eye.y.raw & 1023) - ray_y_ * (eye.x.raw & 1023)) >> 10} {}

    /// The sign of a 37-bit cross product, from 32-bit pieces.
    [[nodiscard]] bool has_on_left(const MapPoint& corner) const {
        const int32_t x = corner.x - eye_x_;
        const int32_t y = corner.y - eye_y_;
        const int32_t high = (ray_x_ >> 10) * y - (ray_y_ >> 10) * x;
        const int32_t low = (ray_x_ & 1023) * y - (ray_y_ & 1023) * x - eye_offset_;
        return high + (low >> 10) >= 0;
    }

private:
    static_assert(raw_per_map_unit == 1024);
    int32_t ray_x_, ray_y_, eye_x_, eye_y_, eye_offset_;
};

/// A wall at which something changes, with all that is the same for its columns.
struct SeenWall {
    const Wall* wall;
    uint32_t distance;  // from the eye to its line, 16.16
    Reach farthest;
    uint16_t across;  // where in its texture the eye would be, 0.16
    int16_t end_x;    // its run of columns ends before this one
};

class SectorCaster {
public:
    SectorCaster(const View& view, const Canvas& canvas)
        : view_{view},
          sectors_{view.world.level().sectors()},
          walls_{view.world.level().walls().data()},
          types_{view.world.level().types().data()},
          strip_end_{canvas.strip.right},
          painter_{view, canvas} {}

    void cast() {
        while (painter_.next_column()) {
            while (depth_ > 0 && stack_[depth_ - 1].end_x <= painter_.x()) --depth_;
            cast_column();
        }
    }

private:
    /// Deeper walls are still drawn, but are found again for each column.
    static constexpr int32_t stack_size = std::min<int32_t>(profile.screen_width / 12, 128);

    void cast_column() {
        Cell cell = view_.eye.cell;
        int32_t window_end = strip_end_;
        Reach reach = nearest_reach;
        portals_left_ = static_cast<int32_t>(sectors_.size());
        for (int32_t level = 0;; ++level) {
            SeenWall& seen = stack_[std::min(level, stack_size)];
            if (level >= depth_) {
                if (!find_wall(seen, cell, window_end)) {
                    painter_.fade();
                    return;
                }
                depth_ = std::min(level + 1, stack_size);
            }
            const Crossing crossing = cross_wall(seen, reach);
            cell = seen.wall->beyond;
            if (cell == Wall::solid) {
                painter_.hit(crossing, seen.wall->texture);
                return;
            }
            if (!painter_.enter(crossing, types_[sectors_[cell].type])) return;
            reach = crossing.reach;
            window_end = seen.end_x;
        }
    }

    /// Follows the ray from `cell` to the next solid wall or sector of another type. Only a damaged level has none.
    bool find_wall(SeenWall& seen, Cell cell, int32_t window_end) {
        const Sightline line{view_.eye.point, painter_.ray()};
        const uint16_t type = sectors_[cell].type;
        while (portals_left_-- > 0) {
            // The way out of a convex sector is the one wall that runs from the line's right to its left.
            const Wall* const first = &walls_[sectors_[cell].first_wall];
            const Wall* wall = first + sectors_[cell].wall_count;
            const Wall* next = first;
            bool ends_on_left = line.has_on_left(next->start);
            while (true) {
                if (wall-- == first) return false;
                const bool starts_on_left = line.has_on_left(wall->start);
                if (ends_on_left && !starts_on_left) break;
                ends_on_left = starts_on_left;
                next = wall;
            }
            window_end = end_of_run(wall->start, window_end);
            cell = wall->beyond;
            if (cell == Wall::solid || sectors_[cell].type != type) {
                seen = measure(*wall, next->start, window_end);
                return true;
            }
        }
        return false;
    }

    /// The first column whose ray passes to the right of `corner`, if that is before `window_end`.
    [[nodiscard]] int32_t end_of_run(const MapPoint& corner, int32_t window_end) const {
        int32_t inside = painter_.x();
        int32_t trial = window_end - 1;  // most walls outlast the window
        while (trial > inside) {
            if (Sightline{view_.eye.point, view_.lens.ray(trial)}.has_on_left(corner)) {
                window_end = trial;
            } else {
                inside = trial;
            }
            trial = (inside + window_end) >> 1;
        }
        return window_end;
    }

    [[nodiscard]] SeenWall measure(const Wall& wall, const MapPoint& wall_end, int32_t end_x) const {
        const Vec2 start = wall.start.position() - view_.eye.point;
        const Vec2 end = wall_end.position() - view_.eye.point;
        const Fixed to_start = abs(start.x) + abs(start.y);
        const Fixed to_end = abs(end.x) + abs(end.y);
        // The direction is rounded, so its line is laid through the nearer corner, where an error would show most.
        const Fixed distance = -dot(to_start < to_end ? start : end, wall.along().left());
        return {.wall = &wall,
                .distance = static_cast<uint32_t>(std::max<int32_t>(distance.raw, 0)),
                .farthest = static_cast<Reach>(std::max(to_start, to_end).raw),
                .across = static_cast<uint16_t>(wall.texture_offset * 256 + dot(start, wall.along()).raw),
                .end_x = static_cast<int16_t>(end_x)};
    }

    /// No nearer than the wall before it, whatever rounding does to a ray that grazes it.
    [[nodiscard]] Crossing cross_wall(const SeenWall& seen, Reach previous) const {
        const Direction along = seen.wall->along();
        const int32_t approach = std::max<int32_t>(-dot(painter_.ray(), along.left()).raw, 1);
        const Reach reach =
            std::max(std::min(quick_quotient(seen.distance, static_cast<uint32_t>(approach)), seen.farthest), previous);
        return {reach, (uint32_t{seen.across} << 16) - reach * static_cast<uint32_t>(dot(painter_.ray(), along).raw),
                (std::max<int32_t>(along.y.raw, -along.y.raw) * side_shading) >> 14};
    }

    const View& view_;
    std::span<const Sector> sectors_;
    const Wall* walls_;
    const CellType* types_;
    int32_t strip_end_;
    int32_t depth_ = 0;
    int32_t portals_left_ = 0;
    ColumnPainter painter_;
    std::array<SeenWall, stack_size + 1> stack_;  // the last is for whatever does not fit
};

bool is_well_inside(const World& world, Place place) {
    // In 32.32 per square of wall: 1/4096 of a square, which outweighs the rounding in `Sightline`.
    constexpr int64_t margin = 16;
    for (int32_t index = 0; index < world.edge_count(place.cell); ++index) {
        const Edge edge = world.edge(place.cell, index);
        const Vec2 side = edge.end - edge.start;
        if (cross(side, place.point - edge.start) < margin * rough_length(side).raw) return false;
    }
    return true;
}

}  // namespace

Place eye_in_sector(const World& world, Place place) {
    const Vec2 inwards = world.centre(place.cell) - place.point;
    Place eye = place;
    for (int32_t shift = 14; shift >= 0 && !is_well_inside(world, eye); --shift) {
        eye.point = place.point + Vec2{{inwards.x.raw >> shift}, {inwards.y.raw >> shift}};
    }
    return eye;
}

void cast_sectors(const View& view, const Canvas& canvas) { SectorCaster{view, canvas}.cast(); }

}  // namespace fixie
