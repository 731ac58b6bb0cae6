#include "games/shooter/view/automap.hpp"

#include <algorithm>

#include "engine/gfx/shapes.hpp"
#include "games/shooter/rules/looks.hpp"

namespace fixie::shooter {
namespace {

constexpr int32_t fewest_squares = 12, most_squares = 36;  // from the top of the view to the bottom
constexpr int32_t highest_step = height_ratio(3, 4);
constexpr int32_t same_storey = height_ratio(2, 1);
constexpr int32_t farthest_pixel = 15000;
constexpr std::array<Ramp, 4> lock_ramps{Ramp::sand, Ramp::red, Ramp::yellow, Ramp::blue};

/// In squares; for sectors, only as far as it decides the scale.
int32_t extent_of(Level level) {
    int32_t extent = std::max<int32_t>(level.header().width, level.header().height);
    for (const Wall& wall : level.walls()) {
        extent = std::max(extent, rough_length(wall.start.position() - level.walls().front().start.position()).floor());
        if (extent >= most_squares) break;
    }
    return extent;
}

class MapPainter {
public:
    MapPainter(const Automap& map, const View& view, const Canvas& canvas)
        : map_{map}, view_{view}, world_{view.world}, canvas_{canvas}, pen_{1 + map.square_size / 12} {
        const Pixel eye = scaled(view.eye.point);
        origin_ = {view.lens.size.width / 2 - eye.x, view.lens.size.height / 2 - eye.y};
    }

    void paint() const {
        fill_box(canvas_, {0, 0, view_.lens.size.width, view_.lens.size.height}, colour(Ramp::steel, 1));
        // Where rooms overlap, the player's own storey is drawn over the others.
        for (const bool own_storey : {false, true}) {
            for (const auto paint_part : {&MapPainter::paint_floor, &MapPainter::paint_edges}) {
                if (own_storey || !world_.level().is_grid()) paint_cells(paint_part, own_storey);
            }
        }
        paint_things();
        paint_player();
    }

private:
    [[nodiscard]] Pixel scaled(Vec2 point) const {
        return {((point.x.raw >> 8) * map_.square_size) >> 8, ((-point.y.raw >> 8) * map_.square_size) >> 8};
    }

    [[nodiscard]] Pixel pixel(Vec2 point) const {
        const Pixel unmoved = scaled(point);
        return {std::clamp(unmoved.x + origin_.x, -farthest_pixel, farthest_pixel),
                std::clamp(unmoved.y + origin_.y, -farthest_pixel, farthest_pixel)};
    }

    [[nodiscard]] const Mover* door_of(const CellType& type) const {
        if (type.motion == Motion::none) return nullptr;
        const Mover& mover = world_.level().movers()[type.mover];
        return mover.kind == MoverKind::door ? &mover : nullptr;
    }

    /// A door that is disguised as a wall stays one on the map until it moves.
    [[nodiscard]] bool is_wall(Cell cell) const {
        if (cell == no_cell) return true;
        const CellType& type = world_.type(cell);
        const Gap gap = world_.gap(type);
        const Mover* const door = door_of(type);
        return gap.ceiling <= gap.floor && (type.motion == Motion::none || (door != nullptr && door->lock == 0));
    }

    [[nodiscard]] int32_t floor_above_feet(Cell cell) const {
        return world_.gap(cell).floor - (view_.eye_height - eye_height);
    }

    void paint_cells(void (MapPainter::*paint_part)(Cell) const, bool own_storey) const {
        const auto visit = [&](Cell cell) {
            if (has_seen(*map_.state, world_.level(), cell) && !is_wall(cell)) (this->*paint_part)(cell);
        };
        if (!world_.level().is_grid()) {
            for (Cell cell = 0; cell < world_.cell_count(); ++cell) {
                const int32_t height = floor_above_feet(cell);
                if ((std::max(height, -height) < same_storey) == own_storey && touches_strip(cell)) visit(cell);
            }
            return;
        }
        const LevelHeader& header = world_.level().header();
        const auto square = [&](int32_t pixels, int32_t count) {
            return std::clamp<int32_t>(pixels / map_.square_size, 0, count - 1);
        };
        const int32_t last_x = square(canvas_.strip.right + pen_ - origin_.x, header.width);
        const int32_t last_y = square(origin_.y + pen_, header.height);
        for (int32_t x = square(canvas_.strip.left - pen_ - 1 - origin_.x, header.width); x <= last_x; ++x) {
            for (int32_t y = square(origin_.y - view_.lens.size.height - pen_, header.height); y <= last_y; ++y)
                visit(square_cell(x, y));
        }
    }

    [[nodiscard]] bool touches_strip(Cell cell) const {
        const Sector& sector = world_.level().sectors()[cell];
        int32_t west = INT16_MAX;
        int32_t east = INT16_MIN;
        for (const Wall& wall : world_.level().walls().subspan(sector.first_wall, sector.wall_count)) {
            west = std::min<int32_t>(west, wall.start.x);
            east = std::max<int32_t>(east, wall.start.x);
        }
        const auto column = [&](int32_t x) { return x * map_.square_size / MapPoint::per_square + origin_.x; };
        return column(west) - pen_ <= canvas_.strip.right && column(east) + pen_ >= canvas_.strip.left;
    }

    /// A floor has its texture's hue, and higher ones are lighter.
    [[nodiscard]] Colour floor_colour(Cell cell) const {
        const CellType& type = world_.type(cell);
        if (const Mover* const door = door_of(type))
            return colour(lock_ramps[door->lock & 3], door->lock == 0 ? 7 : 12);
        const int32_t shade = std::clamp<int32_t>(6 + floor_above_feet(cell) / height_ratio(1, 2), 4, 9);
        if (type.motion != Motion::none) return colour(Ramp::violet, shade + 1);
        if (type.damage > 0) return colour(Ramp::orange, shade + 2);
        const Image* const texture =
            type.floor_texture < profile.textures ? map_.art->world.textures[type.floor_texture] : nullptr;
        return colour(texture != nullptr ? static_cast<Ramp>(texture->palette[0] >> 4) : Ramp::teal, shade);
    }

    void paint_floor(Cell cell) const {
        const Colour colour = floor_colour(cell);
        const Pixel first = pixel(world_.edge(cell, 0).start);
        if (world_.level().is_grid()) {
            fill_box(canvas_, {first.x, first.y - map_.square_size, first.x + map_.square_size, first.y}, colour);
            return;
        }
        for (int32_t index = 1; index + 1 < world_.edge_count(cell); ++index) {
            const Edge edge = world_.edge(cell, index);
            fill_triangle(canvas_, first, pixel(edge.start), pixel(edge.end), colour);
        }
    }

    void paint_edges(Cell cell) const {
        for (int32_t index = 0; index < world_.edge_count(cell); ++index) {
            const Cell beyond = world_.neighbour(cell, index);
            const bool walled = is_wall(beyond);
            if (!walled && world_.gap(beyond).floor - world_.gap(cell).floor <= highest_step) continue;
            const Edge edge = world_.edge(cell, index);
            draw_line(canvas_, pixel(edge.start), pixel(edge.end), pen_,
                      walled ? colour(Ramp::sand, 14) : colour(Ramp::steel, 11));
        }
    }

    /// Cards and what leads on are shown as they look, and supplies as dots.
    void paint_things() const {
        int32_t index = -1;
        for (const Thing& thing : world_.level().things()) {
            if (!map_.state->present[++index] || !has_seen(*map_.state, world_.level(), thing.cell)) continue;
            const Pixel at = pixel(thing.point.position());
            const int32_t reach = 2 * map_.square_size + 4;
            if (at.x + reach < canvas_.strip.left || at.x - reach > canvas_.strip.right) continue;
            const auto kind = static_cast<ThingKind>(thing.kind);
            const Sheet* const sheet = map_.art->things[thing.kind];
            const bool is_landmark =
                kind >= ThingKind::terminal || (kind >= ThingKind::red_card && kind <= ThingKind::blue_card);
            if (is_landmark && sheet != nullptr) {
                const Frame frame = sheet->frame(0);
                const Fixed texel_size =
                    Fixed::whole(reach - 2) / std::max<int32_t>({frame.picture->width, frame.picture->height, 1});
                draw_frame(canvas_, place(frame, Fixed::whole(at.x),
                                          Fixed::whole(at.y) +
                                              texel_size * (frame.picture->anchor_y - frame.picture->height / 2),
                                          texel_size));
            } else if (is_pickup(kind)) {
                fill_box(canvas_, {at.x - pen_ + 1, at.y - pen_ + 1, at.x + pen_, at.y + pen_},
                         colour(Ramp::green, 14));
            }
        }
    }

    void paint_player() const {
        const int32_t size = map_.square_size + 2;
        const Pixel middle{view_.lens.size.width / 2, view_.lens.size.height / 2};
        const auto corner = [&](int32_t aside_degrees, int32_t distance) {
            const Angle angle = view_.lens.facing + degrees(aside_degrees);
            return Pixel{middle.x + (cos(angle) * distance).round(), middle.y - (sin(angle) * distance).round()};
        };
        fill_triangle(canvas_, corner(0, size), corner(140, size), corner(180, size / 3), white);
        fill_triangle(canvas_, corner(0, size), corner(220, size), corner(180, size / 3), colour(Ramp::yellow, 14));
    }

    const Automap& map_;
    const View& view_;
    const World& world_;
    const Canvas& canvas_;
    int32_t pen_;
    Pixel origin_{};  // where the world's is
};

}  // namespace

Automap open_automap(const View& view, const State& state, const Art& art) {
    const int32_t squares = std::clamp(2 * extent_of(art.level), fewest_squares, most_squares);
    return {&state, &art, std::max<int32_t>(view.lens.size.height / squares, 3)};
}

void draw(const Automap& map, const View& view, const Canvas& canvas) { MapPainter{map, view, canvas}.paint(); }

}  // namespace fixie::shooter
