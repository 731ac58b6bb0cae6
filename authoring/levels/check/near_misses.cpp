#include "authoring/levels/check/near_misses.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "authoring/levels/meaning.hpp"

namespace fixie::check {
namespace {

// In squares.
constexpr double least_miss = 0.004;  // walls that touch were closed on purpose
constexpr double widest_miss = 0.24;  // from a quarter on, it is taken for a thin wall
constexpr double shortest_opening = 0.5;

constexpr size_t most_pairs = 20'000'000;  // keeps the check of a huge level quick

struct SolidWall {
    Cell cell;
    Gap gap;
    Vec2 start, end;
    double length;
};

std::optional<NearMiss> miss_between(const SolidWall& lost, const SolidWall& found) {
    if (std::min(lost.gap.ceiling, found.gap.ceiling) <= std::max(lost.gap.floor, found.gap.floor)) return {};
    const double east = in_squares(lost.end.x - lost.start.x) / lost.length;
    const double north = in_squares(lost.end.y - lost.start.y) / lost.length;
    const auto along = [&](Vec2 offset) { return in_squares(offset.x) * east + in_squares(offset.y) * north; };
    const auto across = [&](Vec2 offset) { return in_squares(offset.x) * north - in_squares(offset.y) * east; };

    // Walls that face each other run opposite ways.
    const Vec2 first = found.end - lost.start;
    const Vec2 last = found.start - lost.start;
    const double from = std::max(along(first), 0.0);
    const double to = std::min(along(last), lost.length);
    if (to - from < shortest_opening) return {};
    const auto apart_at = [&](double place) {
        return std::abs(std::lerp(across(first), across(last), (place - along(first)) / along(last - first)));
    };
    const double apart = std::max(apart_at(from), apart_at(to));
    if (apart < least_miss || apart > widest_miss) return {};
    const auto middle = [&](Fixed start, double share) {
        return static_cast<int16_t>(std::lround((in_squares(start) + share * (from + to) / 2) * MapPoint::per_square));
    };
    return NearMiss{lost.cell, found.cell, {middle(lost.start.x, east), middle(lost.start.y, north)}, apart};
}

}  // namespace

std::vector<NearMiss> near_misses(const World& world, const std::vector<bool>& reached) {
    std::vector<SolidWall> lost;
    std::vector<SolidWall> found;
    for (Cell cell = 0; cell < world.cell_count(); ++cell) {
        const Gap gap = widest_gap(world.level(), world.type(cell));
        for (int32_t index = 0; index < world.edge_count(cell); ++index) {
            const Edge edge = world.edge(cell, index);
            if (edge.beyond != no_cell) continue;
            (reached[cell] ? found : lost).push_back({cell, gap, edge.start, edge.end, distance(edge.start, edge.end)});
        }
    }
    std::vector<NearMiss> misses;
    for (size_t index = 0; index < lost.size() && index * found.size() < most_pairs; ++index) {
        for (const SolidWall& other : found) {
            if (const auto miss = miss_between(lost[index], other)) misses.push_back(*miss);
        }
    }
    return misses;
}

}  // namespace fixie::check
