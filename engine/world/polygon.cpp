#include "engine/world/polygon.hpp"

#include <algorithm>

namespace fixie {
namespace {

bool straddles(MapPoint a, MapPoint b, MapPoint c, MapPoint d) {
    const int64_t first = turn(a, b, c);
    const int64_t second = turn(a, b, d);
    return (first < 0 && second > 0) || (first > 0 && second < 0);
}

/// True for just half of all directions.
bool heads_north(MapPoint from, MapPoint to) { return to.y != from.y ? to.y > from.y : to.x > from.x; }

}  // namespace

bool lines_meet(MapPoint a, MapPoint b, MapPoint c, MapPoint d) {
    return (straddles(a, b, c, d) && straddles(c, d, a, b)) || is_between(a, c, b) || is_between(a, d, b) ||
           is_between(c, a, d) || is_between(c, b, d);
}

void reverse_outline(std::span<Wall> outline) {
    const MapPoint first = outline.front().start;
    for (size_t index = 0; index + 1 < outline.size(); ++index) outline[index].start = outline[index + 1].start;
    outline.back().start = first;
    std::ranges::reverse(outline);
}

int64_t doubled_area(std::span<const Wall> outline) {
    int64_t area = 0;
    for (size_t index = 0; index < outline.size(); ++index) {
        area += turn({}, outline[index].start, end_of(outline, index));
    }
    return area;
}

bool is_convex(std::span<const Wall> outline) {
    int32_t half_turns = 0;
    for (size_t index = 0; index < outline.size(); ++index) {
        const MapPoint before = outline[(index == 0 ? outline.size() : index) - 1].start;
        const MapPoint corner = outline[index].start;
        const MapPoint after = end_of(outline, index);
        if (turn(before, corner, after) <= 0 && !is_between(before, corner, after)) return false;
        if (heads_north(before, corner) != heads_north(corner, after)) ++half_turns;
    }
    return half_turns == 2;
}

int32_t find_crossing(std::span<const Wall> outline) {
    for (size_t later = 1; later < outline.size(); ++later) {
        const MapPoint start = outline[later].start;
        for (size_t earlier = 0; earlier < later; ++earlier) {
            const MapPoint other = outline[earlier].start;
            if (start == other || lines_meet(start, end_of(outline, later), other, end_of(outline, earlier))) {
                return static_cast<int32_t>(later);
            }
        }
    }
    return -1;
}

bool contains(std::span<const Wall> outline, MapPoint point) {
    for (size_t index = 0; index < outline.size(); ++index) {
        if (turn(outline[index].start, end_of(outline, index), point) < 0) return false;
    }
    return true;
}

MapPoint middle_of(std::span<const Wall> outline) {
    // Counted from the lowest coordinate there is, so that dividing rounds the same way on both sides of 0.
    uint32_t sum_x = 0;
    uint32_t sum_y = 0;
    for (const Wall& wall : outline) {
        sum_x += static_cast<uint32_t>(wall.start.x - INT16_MIN);
        sum_y += static_cast<uint32_t>(wall.start.y - INT16_MIN);
    }
    const auto mean = [count = static_cast<uint32_t>(outline.size())](uint32_t sum) {
        return static_cast<int16_t>(static_cast<int32_t>((sum + count / 2) / count) + INT16_MIN);
    };
    return {mean(sum_x), mean(sum_y)};
}

int32_t find_wall(std::span<const Wall> outline, MapPoint start, MapPoint end) {
    for (size_t index = 0; index < outline.size(); ++index) {
        if (outline[index].start == start && end_of(outline, index) == end) return static_cast<int32_t>(index);
    }
    return -1;
}

}  // namespace fixie
