#include "authoring/levels/native/shapes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "authoring/levels/native/reading.hpp"

namespace fixie::native {
namespace {

/// In squares. Multiplying by `heading(degrees)` turns a point round the origin.
using Point = std::complex<double>;

constexpr int32_t most_steps = 256;
constexpr double usual_segment_degrees = 15;

Point heading(double degrees) { return std::polar(1.0, degrees * std::numbers::pi / 180); }

double coordinate(const TomlValue& value) { return value.number(-farthest_coordinate, farthest_coordinate); }

Point point_of(const TomlValue& value) {
    const auto pair = value.items(2, 2);
    return {coordinate(pair[0]), coordinate(pair[1])};
}

/// A corner before rounding, with what `Side` says of the wall that starts there.
struct Corner {
    Point at;
    const TomlValue* options = nullptr;
    std::optional<double> distance;  // squares
};

struct Figure {
    std::vector<Corner> corners;
    int32_t step = 0;
};

int32_t segments_for(double degrees) {
    return std::max(1, static_cast<int32_t>(std::ceil(std::abs(degrees) / usual_segment_degrees - 1e-9)));
}

/// Adds `from` and the corners of a curve to `to`, which bulges to the right for positive `degrees`.
void add_curve(std::vector<Corner>& corners, const Corner& from, Point to, double degrees) {
    const int32_t segments = from.options->integer_or("segments", segments_for(degrees), 1, 64);
    const Point centre = from.at + (to - from.at) / (1.0 - heading(degrees));
    const double chord = std::abs((from.at - centre) * (1.0 - heading(degrees / segments)));
    for (int32_t segment = 0; segment < segments; ++segment) {
        const Point at = segment == 0 ? from.at : centre + (from.at - centre) * heading(degrees * segment / segments);
        corners.push_back({at, from.options, chord * segment});
    }
}

std::vector<Corner> listed_corners(const TomlValue& list) {
    std::vector<Corner> listed;
    for (const TomlValue& item : list.items(3, most_corners)) {
        if (is_table(item)) item.allow_keys({"at", "wall", "closed", "leads_to", "bend", "segments"});
        listed.push_back(is_table(item) ? Corner{point_of(item["at"]), &item} : Corner{point_of(item)});
    }
    const auto after = [&](size_t index) { return listed[(index + 1) % listed.size()].at; };
    double area = 0;
    for (size_t index = 0; index < listed.size(); ++index) area += (std::conj(listed[index].at) * after(index)).imag();

    std::vector<Corner> corners;
    for (size_t index = 0; index < listed.size(); ++index) {
        const Corner& corner = listed[index];
        const double bend = corner.options ? corner.options->number_or("bend", 0, -270, 270) : 0;
        if (std::abs(bend) >= 1) {
            add_curve(corners, corner, after(index), area < 0 ? -bend : bend);
        } else {
            if (corner.options && corner.options->find("segments")) corner.options->fail("'segments' needs a 'bend'");
            corners.push_back(corner);
        }
    }
    if (std::ssize(corners) > most_corners) list.fail(fmt::format("a room has at most {} corners", most_corners));
    return corners;
}

/// The first wall is the one that stairs start from.
std::vector<Corner> box_corners(const TomlValue& room) {
    const auto numbers = room["box"].items(4, 4);
    const auto [west, east] = std::minmax({coordinate(numbers[0]), coordinate(numbers[2])});
    const auto [south, north] = std::minmax({coordinate(numbers[1]), coordinate(numbers[3])});
    std::vector<Corner> corners{{{west, south}}, {{east, south}}, {{east, north}}, {{west, north}}};
    if (room.find("steps")) {
        constexpr std::array<std::string_view, 4> ways{"north", "west", "south", "east"};
        std::ranges::rotate(corners, corners.begin() + static_cast<int32_t>(room["towards"].choice(ways)));
    }
    return corners;
}

std::vector<Corner> polygon_corners(const TomlValue& polygon) {
    polygon.allow_keys({"centre", "radius", "sides", "turn"});
    const int32_t sides = polygon["sides"].integer(3, 128);
    const double radius = polygon["radius"].number(1.0 / 16, farthest_coordinate);
    const double half_wall = radius * std::tan(std::numbers::pi / sides);
    const Point first = Point{radius, -half_wall} * heading(polygon.number_or("turn", 0, -360, 360));
    std::vector<Corner> corners;
    corners.reserve(sides);
    for (int32_t side = 0; side < sides; ++side) {
        corners.push_back(
            {point_of(polygon["centre"]) + first * heading(360.0 * side / sides), nullptr, 2 * half_wall * side});
    }
    return corners;
}

/// A piece for each segment, so that an arc may go round more than once.
std::vector<Figure> arc_figures(const TomlValue& arc, int32_t steps) {
    arc.allow_keys({"centre", "inner", "outer", "from", "to", "segments"});
    const Point centre = point_of(arc["centre"]);
    const double inner = arc.number_or("inner", 0, 0, farthest_coordinate);
    const double outer = arc["outer"].number(inner + 1.0 / 16, farthest_coordinate);
    const double from = read_direction(arc["from"]);
    const double sweep = read_direction(arc["to"]) - from;
    const int32_t segments = arc.integer_or("segments", steps > 1 ? steps : segments_for(sweep), 1, 2 * most_steps);
    if (segments % steps != 0) arc.fail("'segments' must be a multiple of 'steps'");
    const double each = sweep / segments;
    if (std::abs(each) > 120) arc.fail("a step or segment of an arc turns at most 120 degrees");

    const double chord = std::abs(1.0 - heading(each));  // at a radius of 1
    std::vector<Figure> figures;
    for (int32_t segment = 0; segment < segments; ++segment) {
        const Point first = heading(from + each * segment);
        const Point second = heading(from + each * (segment + 1));
        Figure& figure = figures.emplace_back();
        figure.step = segment * steps / segments;
        figure.corners = {{centre + first * inner},
                          {centre + first * outer, nullptr, chord * outer * segment},
                          {centre + second * outer}};
        if (inner > 0) figure.corners.push_back({centre + second * inner, nullptr, -chord * inner * (segment + 1)});
    }
    return figures;
}

/// From the first wall to the third.
std::vector<Figure> stair_figures(const std::vector<Corner>& corners, int32_t steps) {
    const auto across = [&](size_t from, size_t to, int32_t step) {
        return corners[from].at + (corners[to].at - corners[from].at) * (1.0 * step / steps);
    };
    std::vector<Figure> figures;
    figures.reserve(steps);
    for (int32_t step = 0; step < steps; ++step) {
        figures.push_back({{{across(0, 3, step), step == 0 ? corners[0].options : nullptr},
                            {across(1, 2, step), corners[1].options},
                            {across(1, 2, step + 1), step + 1 == steps ? corners[2].options : nullptr},
                            {across(0, 3, step + 1), corners[3].options}},
                           step});
    }
    return figures;
}

std::vector<Corner> corners_for(const TomlValue& room) {
    if (room.find("box")) return box_corners(room);
    return room.find("polygon") ? polygon_corners(room["polygon"]) : listed_corners(room["corners"]);
}

std::vector<Figure> figures_of(const TomlValue& room) {
    const std::array kinds{"corners", "box", "polygon", "arc"};
    if (std::ranges::count_if(kinds, [&](const char* key) { return room.find(key) != nullptr; }) != 1) {
        room.fail("a room needs one shape: 'corners', 'box', 'polygon' or 'arc'");
    }
    if (room.find("rise") && !room.find("steps")) room["rise"].fail("'rise' needs 'steps'");
    if (room.find("towards") && !(room.find("steps") && room.find("box"))) {
        room["towards"].fail("'towards' is for a 'box' with 'steps'");
    }
    const int32_t steps = room.integer_or("steps", 1, 1, most_steps);
    if (room.find("arc")) return arc_figures(room["arc"], steps);
    const std::vector<Corner> corners = corners_for(room);
    if (steps == 1) return {{corners}};
    if (corners.size() != 4) room["steps"].fail("only an arc, a box or a room of four corners can have 'steps'");
    return stair_figures(corners, steps);
}

/// The nudge makes points that two rooms work out in different ways round to the same side of a half.
MapPoint rounded(Point point, const TomlValue& room) {
    if (std::max(std::abs(point.real()), std::abs(point.imag())) > farthest_coordinate) {
        room.fail("the room reaches more than 512 squares from the origin");
    }
    constexpr double nudge = -1e-7;
    return {to_map_unit(point.real() + nudge), to_map_unit(point.imag() + nudge)};
}

Outline outline_from(const std::vector<Corner>& corners, const TomlValue& room) {
    Outline outline;
    for (size_t index = 0; index < corners.size(); ++index) {
        const Corner& corner = corners[index];
        Side side{rounded(corner.at, room), rounded(corners[(index + 1) % corners.size()].at, room), corner.options};
        if (corner.distance) side.distance = *corner.distance * MapPoint::per_square;
        if (side.start != side.end) outline.push_back(side);
    }
    const std::vector<Wall> walls = corners_of(outline);
    if (const int32_t crossing = find_crossing(walls); crossing >= 0 && outline.size() > 2) {
        room.fail(
            fmt::format("the room crosses or touches itself, on the wall from {}", point_text(walls[crossing].start)));
    }
    if (doubled_area(walls) == 0) room.fail("the room, or one of its steps, has no area");
    if (doubled_area(walls) > 0) return outline;
    std::ranges::reverse(outline);
    for (Side& side : outline) side = side.reversed();
    return outline;
}

}  // namespace

std::vector<Shape> read_shapes(const TomlValue& room) {
    const std::vector<Figure> figures = figures_of(room);
    const TomlValue* repeat = room.find("repeat");
    if (repeat) {
        repeat->allow_keys({"count", "by", "around"});
        if ((repeat->find("by") == nullptr) == (repeat->find("around") == nullptr))
            repeat->fail("'repeat' needs either 'by' or 'around'");
    }
    const int32_t count = repeat ? (*repeat)["count"].integer(1, 64) : 1;
    const Point shift = repeat && repeat->find("by") ? point_of((*repeat)["by"]) : Point{};
    const TomlValue* around = repeat ? repeat->find("around") : nullptr;

    std::vector<Shape> shapes(count);
    for (int32_t copy = 0; copy < count; ++copy) {
        for (Figure figure : figures) {
            for (Corner& corner : figure.corners) {
                corner.at += shift * static_cast<double>(copy);
                if (around)
                    corner.at = point_of(*around) + (corner.at - point_of(*around)) * heading(360.0 * copy / count);
            }
            shapes[copy].push_back({outline_from(figure.corners, room), figure.step});
        }
    }
    return shapes;
}

}  // namespace fixie::native
