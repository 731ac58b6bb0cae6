#include "engine/world/first_sight.hpp"

#include <algorithm>
#include <array>

#include "engine/world/polygon.hpp"
#include "engine/world/trace.hpp"

namespace fixie {
namespace {

// In `Height` units.
constexpr int32_t cramped = height_per_square * 3 / 2;  // narrower or lower than this
constexpr int32_t roomy_width = 3 * height_per_square;
constexpr int32_t roomy_height = 2 * height_per_square;
constexpr int32_t highest_climb = height_per_square * 15 / 16;
constexpr int32_t eye_level = height_per_square * 3 / 4;

constexpr int32_t largest_scale = 8;
constexpr Height no_offset = 0;  // these levels have no movers

/// The extremes of a level: `farthest` in map points, and the others in `Height` units.
struct Extremes {
    int32_t narrowest = roomy_width, lowest_room = roomy_height;
    int32_t farthest = 0, highest = 0, steepest_climb = 0;

    [[nodiscard]] bool allow(int32_t scale) const {
        return scale <= largest_scale && farthest * scale <= INT16_MAX && highest * scale <= highest_height &&
               steepest_climb * scale <= highest_climb;
    }
};

void measure_sector(const World& world, Cell cell, Extremes& extremes) {
    const auto [floor, ceiling] = world.gap(cell);
    extremes.highest = std::max({extremes.highest, ceiling, -floor});
    if (ceiling > floor) extremes.lowest_room = std::min(extremes.lowest_room, ceiling - floor);

    const std::span<const Wall> walls = world.walls(cell);
    const auto is_solid = [&](size_t index) { return walls[index % walls.size()].beyond == Wall::solid; };
    for (size_t index = 0; index < walls.size(); ++index) {
        const MapPoint start = walls[index].start;
        extremes.farthest = std::max<int32_t>({extremes.farthest, start.x, -start.x, start.y, -start.y});
        if (is_solid(index)) continue;
        const int32_t rise = world.gap(Cell{walls[index].beyond}).floor - floor;
        if (rise <= highest_climb) extremes.steepest_climb = std::max(extremes.steepest_climb, rise);
        // A portal beside another is only part of an opening.
        if (!is_solid(index + 1) || !is_solid(index + walls.size() - 1)) continue;
        const Fixed width = rough_length(end_of(walls, index).position() - start.position());
        extremes.narrowest = std::min(extremes.narrowest, to_height(width));
    }
}

Extremes extremes_of(const Level& level) {
    const World world{level, &no_offset};
    Extremes extremes;
    for (Cell cell = 0; cell < world.cell_count(); ++cell) measure_sector(world, cell, extremes);
    const Thing& start = level.header().start;
    for (const Wall& wall : world.walls(start.cell)) {
        if (wall.beyond != Wall::solid) continue;
        extremes.narrowest = std::min(extremes.narrowest, 2 * to_height(clearance(wall, start.point.position())));
    }
    return extremes;
}

}  // namespace

int32_t roomy_scale(const Level& level) {
    const Extremes extremes = extremes_of(level);
    if (std::min(extremes.narrowest, extremes.lowest_room) >= cramped) return 1;
    int32_t scale = 1;
    while ((extremes.narrowest * scale < roomy_width || extremes.lowest_room * scale < roomy_height) &&
           extremes.allow(scale * 2)) {
        scale *= 2;
    }
    return scale;
}

uint8_t longest_view(const Level& level) {
    constexpr int32_t directions = 64;
    constexpr int32_t half_fan = 4;  // directions to either side
    constexpr Fixed range = Fixed::whole(48);

    const World world{level, &no_offset};
    Position eye = position_of(world, level.header().start);
    eye = eye.raised(std::min(eye_level, (world.gap(eye.cell).ceiling - eye.z) / 2));
    std::array<int32_t, directions> depths{};  // of the fan round each direction
    for (int32_t direction = 0; direction < directions; ++direction) {
        const Angle angle = Angle::wrap(direction * (65536 / directions));
        const int32_t depth = trace(world, eye, direction_of(angle) * range, 0).reached.raw;
        for (int32_t side = -half_fan; side <= half_fan; ++side) {
            depths[(direction + side + directions) % directions] += depth;
        }
    }
    return static_cast<uint8_t>((std::ranges::max_element(depths) - depths.begin()) * (256 / directions));
}

}  // namespace fixie
