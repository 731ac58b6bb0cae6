#include "authoring/levels/plan/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <vector>

#include "authoring/levels/check/survey.hpp"
#include "authoring/levels/patches.hpp"
#include "authoring/levels/plan/symbols.hpp"
#include "engine/world/polygon.hpp"
#include "games/shooter/rules/abilities.hpp"

namespace fixie {
namespace {

using plan::Dot;
using plan::Marking;

class Draughtsman {
public:
    Draughtsman(Level level, std::span<const CellSource> sources, const Font* font, ScreenSize size)
        : level_{level},
          world_{level, nullptr},
          sources_{sources},
          size_{size},
          style_{.font = font, .scale = std::max(1, std::min(size.width / 800, size.height / 520))},
          paper_{size, plan::page},
          floors_shown_{size, plan::page},
          reached_{check::survey(level, shooter::difficulty_count - 1).reached_cells} {
        for (int32_t ordinal = 0; ordinal < world_.cell_count(); ++ordinal) {
            const Cell cell = world_.cell_at_ordinal(ordinal);
            if (gap(cell).ceiling > gap(cell).floor) cells_.push_back(cell);
        }
        std::ranges::sort(cells_, {}, [this](Cell cell) { return std::pair{gap(cell).floor, cell}; });
    }

    RgbaBitmap draw() {
        list_contents();
        lay_out();
        draw_cells();
        draw_things();
        draw_labels();
        return paper_.bitmap();
    }

private:
    [[nodiscard]] Gap gap(Cell cell) const { return widest_gap(level_, world_.type(cell)); }
    [[nodiscard]] bool is_reached(Cell cell) const { return reached_[world_.ordinal(cell)]; }
    [[nodiscard]] int32_t dots(int32_t count) const { return count * style_.scale; }
    [[nodiscard]] Dot at(double x, double y) const { return {origin_.x + x * zoom_, origin_.y - y * zoom_}; }
    [[nodiscard]] Dot at(Vec2 point) const { return at(in_squares(point.x), in_squares(point.y)); }

    [[nodiscard]] std::vector<Marking> markings(Cell cell) const {
        const CellType& type = world_.type(cell);
        std::vector<Marking> found;
        const Machine machine = machine_of(level_, type);
        if (machine == Machine::door) {
            const Mover& door = level_.movers()[type.mover];
            found.push_back(door.waits_for != 0 ? Marking::signal_door : static_cast<Marking>(door.lock));
        }
        if (machine == Machine::lift) found.push_back(Marking::lift);
        if (machine == Machine::crusher) found.push_back(Marking::crusher);
        if (type.sends != 0) found.push_back(Marking::trigger);
        if (type.secret != 0) found.push_back(Marking::secret);
        if (type.damage != 0) found.push_back(Marking::hazard);
        return found;
    }

    /// The colours are spread over the floors that can be reached.
    void list_contents() {
        for (const Cell cell : cells_) {
            for (const Marking marking : markings(cell)) key_.markings[static_cast<size_t>(marking)] = true;
            key_.has_unreached = key_.has_unreached || !is_reached(cell);
            const bool is_new_height = key_.floors.empty() || key_.floors.back() != gap(cell).floor;
            if (is_reached(cell) && is_new_height) key_.floors.push_back(gap(cell).floor);
        }
        for (const Thing& thing : level_.things()) key_.things[thing.kind] += is_carried(thing) ? 0 : 1;
    }

    void lay_out() {
        Box area{0, 0, size_.width, size_.height};
        const bool has_margins = size_.width >= 240 && size_.height >= 160;
        if (has_margins) {
            area = {dots(26), dots(22), size_.width - dots(10), size_.height - dots(18)};
        }
        const int32_t key_width = key_width_for(area);
        area.right -= key_width;

        Dot low{0, 0};
        Dot high{1.0 * level_.header().width, 1.0 * level_.header().height};
        if (!level_.is_grid()) {
            const auto [west, east] =
                std::ranges::minmax(level_.walls(), {}, [](const Wall& wall) { return +wall.start.x; });
            const auto [south, north] =
                std::ranges::minmax(level_.walls(), {}, [](const Wall& wall) { return +wall.start.y; });
            const Dot first{in_squares(west.start.position().x), in_squares(south.start.position().y)};
            const Dot last{in_squares(east.start.position().x), in_squares(north.start.position().y)};
            const double rim = 0.03 * std::max(last.x - first.x, last.y - first.y);
            low = {first.x - rim, first.y - rim};
            high = {last.x + rim, last.y + rim};
        }
        zoom_ = std::min((area.right - area.left) / (high.x - low.x), (area.bottom - area.top) / (high.y - low.y));
        if (level_.is_grid() && zoom_ > 6) zoom_ = std::floor(zoom_);
        origin_ = {std::round((area.left + area.right - (low.x + high.x) * zoom_) / 2),
                   std::round((area.top + area.bottom + (low.y + high.y) * zoom_) / 2)};
        paper_.fill_convex(std::array{at(low.x, low.y), at(high.x, low.y), at(high.x, high.y), at(low.x, high.y)},
                           plan::rock);
        if (!has_margins) return;
        draw_axes(low, high);
        paper_.text(style_, {at(low.x, high.y).x, at(low.x, high.y).y - dots(10)}, level_.text(LevelText::title),
                    plan::ink);
        if (key_width == 0) return;
        draw_key(paper_, key_, style_,
                 {static_cast<int32_t>(at(high.x, 0).x) + dots(10), area.top, size_.width, area.bottom});
    }

    [[nodiscard]] int32_t key_width_for(Box area) const {
        const int32_t width = plan::key_width(key_, style_, area.bottom - area.top);
        return width <= size_.width * 2 / 5 ? width : 0;
    }

    /// On a grid the numbers stand at the middles of their squares.
    void draw_axes(Dot low, Dot high) {
        int32_t step = 1;
        for (const int32_t coarser : {2, 5, 10, 20, 50, 100, 200}) step = step * zoom_ < dots(28) ? coarser : step;
        const double shift = level_.is_grid() ? 0.5 : 0;
        const Dot corner = at(low.x, low.y);
        for (int32_t value = -1000; value <= 1000; value += step) {
            const std::string number = std::to_string(value);
            const double width = text_width(style_, number);
            const Dot mark = at(value + shift, value + shift);
            if (value >= low.x && value + shift <= high.x) {
                paper_.line({mark.x, corner.y}, {mark.x, corner.y + dots(3)}, dots(1), plan::faint_ink);
                paper_.text(style_, {mark.x - width / 2, corner.y + dots(10)}, number, plan::faint_ink);
            }
            if (value >= low.y && value + shift <= high.y) {
                paper_.line({corner.x, mark.y}, {corner.x - dots(3), mark.y}, dots(1), plan::faint_ink);
                paper_.text(style_, {corner.x - dots(5) - width, mark.y}, number, plan::faint_ink);
            }
        }
    }

    [[nodiscard]] std::vector<Dot> corners(Cell cell) const {
        std::vector<Dot> found(world_.edge_count(cell));
        for (int32_t index = 0; index < world_.edge_count(cell); ++index)
            found[index] = at(world_.edge(cell, index).start);
        return found;
    }

    [[nodiscard]] Rgba height_code(Cell cell) const { return rgba_from_argb(0xFF010000 | (gap(cell).floor & 0xFFFF)); }

    /// Whether the floor that shows at both ends and the middle of a label is as high as this cell's.
    [[nodiscard]] bool shows_floor_of(Cell cell, Dot centre, double width) const {
        return std::ranges::all_of(std::array{-width / 2, 0.0, width / 2}, [&](double offset) {
            const auto x = static_cast<int32_t>(centre.x + offset);
            const auto y = static_cast<int32_t>(centre.y);
            return floors_shown_.bitmap().contains(x, y) && floors_shown_.bitmap().at(x, y) == height_code(cell);
        });
    }

    void fill(Cell cell) {
        const Rgba colour = plan::floor_colour(key_.floors, gap(cell).floor);
        floors_shown_.fill_convex(corners(cell), height_code(cell));
        paper_.fill_convex(corners(cell), is_reached(cell) ? colour : plan::unreached(colour));
        for (const Marking marking : markings(cell)) draw_marking(paper_, marking, corners(cell), dots(2));
        if (machine_of(level_, world_.type(cell)) == Machine::door)
            taken_.push_back(box_round(at(world_.centre(cell)), zoom_, zoom_));
    }

    void draw_edges(Cell cell, uint8_t alpha) {
        const double thick = std::clamp(zoom_ / 7, 0.8, 2.0 * style_.scale);
        for (int32_t index = 0; index < world_.edge_count(cell); ++index) {
            const Edge edge = world_.edge(cell, index);
            const bool is_wall = edge.beyond == no_cell || gap(edge.beyond).floor == gap(edge.beyond).ceiling;
            if (!is_wall && !is_reached(cell) && !is_reached(edge.beyond)) continue;
            const int32_t drop = is_wall ? INT32_MAX : gap(cell).floor - gap(edge.beyond).floor;
            if (drop > shooter::highest_ledge) {
                paper_.line(at(edge.start), at(edge.end), thick, plan::with_alpha(plan::ink, alpha));
            } else if (drop > 0 || (drop == 0 && !level_.is_grid() && room_of(cell) != room_of(edge.beyond))) {
                paper_.line(at(edge.start), at(edge.end), thick / 2,
                            plan::with_alpha(plan::ink, static_cast<uint8_t>(alpha / (drop > 0 ? 2 : 6))));
            }
        }
    }

    /// From the lowest floor up, so that a storey hides the one below; the hidden walls then show through faintly.
    void draw_cells() {
        for (auto first = cells_.begin(); first != cells_.end();) {
            const auto last =
                std::find_if(first, cells_.end(), [&](Cell cell) { return gap(cell).floor != gap(*first).floor; });
            for (const Cell cell : std::span{first, last}) fill(cell);
            for (const Cell cell : std::span{first, last}) draw_edges(cell, 255);
            first = last;
        }
        if (level_.is_grid()) return;
        for (const Cell cell : cells_) draw_edges(cell, 56);
    }

    void draw_things() {
        const double radius = std::clamp(zoom_ * 0.55, zoom_ < 6 ? 1.5 : 5.5, 6.5 * style_.scale);
        TextStyle letter = style_;
        while (letter.scale > 1 && radius * 1.5 < letter.height()) --letter.scale;
        const auto reserve = [&](Dot centre) { taken_.push_back(box_round(centre, 2 * radius, 2 * radius)); };
        for (const bool is_prop : {true, false}) {
            for (const Thing& thing : level_.things()) {
                if (is_carried(thing) || shooter::is_solid(kind_of(thing)) != is_prop) continue;
                draw_thing(paper_, letter, kind_of(thing), at(thing.point.position()), radius);
                reserve(at(thing.point.position()));
            }
        }
        const Thing& start = level_.header().start;
        draw_start(paper_, at(start.point.position()), start.angle(), std::max(radius, 3.0));
        reserve(at(start.point.position()));
    }

    static Box box_round(Dot centre, double width, double height) {
        return {static_cast<int32_t>(centre.x - width / 2), static_cast<int32_t>(centre.y - height / 2),
                static_cast<int32_t>(centre.x + width / 2) + 1, static_cast<int32_t>(centre.y + height / 2) + 1};
    }

    /// Empty on a grid. In a level without names, each sector is a room.
    [[nodiscard]] std::string room_of(Cell cell) const {
        if (level_.is_grid()) return {};
        return has_names_ ? sources_[cell].room : fmt::format("#{}", cell);
    }

    bool try_label(const TextStyle& style, const std::string& text, Dot centre) {
        const double width = text_width(style, text);
        const Box box = box_round(centre, width + 2 * style.scale, style.line_height());
        const auto overlaps = [&](const Box& other) {
            return box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom;
        };
        if (std::ranges::any_of(taken_, overlaps)) return false;
        taken_.push_back(box);
        const double half = width / 2 - 2 * style.scale;
        paper_.line({centre.x - half, centre.y}, {centre.x + half, centre.y}, style.line_height(),
                    plan::with_alpha(plan::page, 170));
        paper_.text(style, {centre.x - width / 2, centre.y}, text, plan::ink);
        return true;
    }

    /// The room's name and its floor's height, in the cell nearest to the middle of the patch that has room for them.
    bool label(std::vector<Cell> patch, const std::string& name) {
        Dot middle;
        for (const Cell cell : patch) {
            middle = {middle.x + at(world_.centre(cell)).x / static_cast<double>(patch.size()),
                      middle.y + at(world_.centre(cell)).y / static_cast<double>(patch.size())};
        }
        std::ranges::sort(patch, {}, [&](Cell cell) {
            const Dot centre = at(world_.centre(cell));
            return std::pair{level_.is_grid() ? std::hypot(centre.x - middle.x, centre.y - middle.y) : -area(cell),
                             cell};
        });
        const std::string height = plan::height_text(gap(patch[0]).floor);
        const std::string text = name.empty() ? height : fmt::format("{} ({})", name, height);
        const TextStyle style{.font = style_.font, .scale = name.empty() ? (style_.scale + 1) / 2 : style_.scale};
        for (const Cell cell : std::span{patch}.first(std::min<size_t>(patch.size(), 64))) {
            for (const int32_t down : {0, 15, -15}) {
                const Dot centre{at(world_.centre(cell)).x, at(world_.centre(cell)).y + dots(down)};
                const double width = name.empty() ? text_width(style, text) : 0;
                if (shows_floor_of(cell, centre, width) && try_label(style, text, centre)) return true;
            }
        }
        return false;
    }

    /// In pixels.
    [[nodiscard]] double area(Cell cell) const {
        if (level_.is_grid()) return zoom_ * zoom_;
        return static_cast<double>(doubled_area(outline_of(level_, cell))) / 2 *
               std::pow(zoom_ / MapPoint::per_square, 2);
    }

    /// The largest patches of level floor come first. Each name is written once.
    void draw_labels() {
        auto patches = patches_of(
            world_, [this](Cell cell) { return is_reached(cell) || !level_.is_grid(); },
            [this](Cell a, Cell b) { return gap(a).floor == gap(b).floor && room_of(a) == room_of(b); });
        const auto total_area = [this](const std::vector<Cell>& patch) {
            return std::accumulate(patch.begin(), patch.end(), 0.0,
                                   [this](double sum, Cell cell) { return sum + area(cell); });
        };
        std::vector<std::pair<double, size_t>> by_area;
        by_area.reserve(patches.size());
        for (size_t index = 0; index < patches.size(); ++index)
            by_area.emplace_back(-total_area(patches[index]), index);
        std::ranges::sort(by_area);
        std::set<std::string> written{""};
        for (const auto& [negative_area, index] : by_area) {
            const std::string name = room_of(patches[index][0]);
            const bool is_new = !written.contains(name);
            const bool is_small = -negative_area < 700.0 * style_.scale;
            if (is_small && !(is_new && has_names_)) continue;
            if (label(patches[index], is_new ? name : "")) written.insert(name);
        }
    }

    Level level_;
    World world_;
    std::span<const CellSource> sources_;
    bool has_names_ = std::ranges::any_of(sources_, [](const CellSource& source) { return !source.room.empty(); });
    ScreenSize size_;
    TextStyle style_;
    plan::Paper paper_;
    plan::Paper floors_shown_;  // each pixel's `height_code`
    std::vector<bool> reached_;
    std::vector<Cell> cells_;  // those that are not solid, from the lowest floor up
    plan::KeyContents key_;
    double zoom_ = 1;         // pixels to a square
    Dot origin_;              // where (0, 0) is drawn
    std::vector<Box> taken_;  // by doors, things and labels
};

}  // namespace

RgbaBitmap draw_plan(Level level, std::span<const CellSource> sources, const Font* font, ScreenSize size) {
    return Draughtsman{level, sources, font, size}.draw();
}

}  // namespace fixie
