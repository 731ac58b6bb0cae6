#include "engine/world/world.hpp"

#include <array>

namespace fixie {
namespace {

struct SquareSide {
    int8_t start_x, start_y, along_x, along_y;
};

/// South, east, north, west.
constexpr std::array<SquareSide, 4> square_sides{{{0, 0, 1, 0}, {1, 0, 0, 1}, {1, 1, -1, 0}, {0, 1, 0, -1}}};

}  // namespace

std::span<const Wall> World::walls(Cell cell) const {
    const Sector& sector = level_.sectors()[static_cast<size_t>(cell)];
    return level_.walls().subspan(sector.first_wall, sector.wall_count);
}

int32_t World::cell_count() const {
    if (level_.is_grid()) return level_.header().width * level_.header().height;
    return static_cast<int32_t>(level_.sectors().size());
}

int32_t World::ordinal(Cell cell) const {
    return level_.is_grid() ? square_y(cell) * level_.header().width + square_x(cell) : cell;
}

Cell World::cell_at_ordinal(int32_t ordinal) const {
    if (!level_.is_grid()) return ordinal;
    return square_cell(ordinal % level_.header().width, ordinal / level_.header().width);
}

int32_t World::edge_count(Cell cell) const { return level_.is_grid() ? 4 : static_cast<int32_t>(walls(cell).size()); }

Cell World::neighbour(Cell cell, int32_t index) const {
    if (!level_.is_grid()) {
        const uint16_t beyond = walls(cell)[static_cast<size_t>(index)].beyond;
        return beyond == Wall::solid ? no_cell : beyond;
    }
    const SquareSide& side = square_sides[static_cast<size_t>(index)];
    const int32_t x = square_x(cell) + side.along_y;
    const int32_t y = square_y(cell) - side.along_x;
    const bool inside = x >= 0 && y >= 0 && x < level_.header().width && y < level_.header().height;
    return inside ? square_cell(x, y) : no_cell;
}

Edge World::edge(Cell cell, int32_t index) const {
    const auto at = static_cast<size_t>(index);
    if (!level_.is_grid()) {
        const std::span<const Wall> all = walls(cell);
        const Wall& next = all[at + 1 == all.size() ? 0 : at + 1];
        return {all[at].start.position(), next.start.position(), all[at].along(), neighbour(cell, index)};
    }
    const SquareSide& side = square_sides[at];
    const Vec2 start{Fixed::whole(square_x(cell) + side.start_x), Fixed::whole(square_y(cell) + side.start_y)};
    const Direction along{{static_cast<int16_t>(side.along_x * Unit::one)},
                          {static_cast<int16_t>(side.along_y * Unit::one)}};
    return {start, start + Vec2{Fixed::whole(side.along_x), Fixed::whole(side.along_y)}, along, neighbour(cell, index)};
}

Vec2 World::centre(Cell cell) const {
    if (level_.is_grid()) {
        constexpr Fixed half = Fixed::ratio(1, 2);
        return {Fixed::whole(square_x(cell)) + half, Fixed::whole(square_y(cell)) + half};
    }
    int32_t sum_x = 0;
    int32_t sum_y = 0;
    for (const Wall& wall : walls(cell)) {
        sum_x += wall.start.x;
        sum_y += wall.start.y;
    }
    const auto mean = [count = edge_count(cell)](int32_t sum) {
        constexpr int32_t scale = Fixed::one / MapPoint::per_square;
        return Fixed{sum / count * scale + sum % count * scale / count};
    };
    return {mean(sum_x), mean(sum_y)};
}

}  // namespace fixie
