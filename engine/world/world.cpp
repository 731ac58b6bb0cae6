#include "engine/world/world.hpp"

#include <array>

namespace fixie {
namespace {

using square_edge::east, square_edge::north, square_edge::south, square_edge::west;

struct SquareSide {
    int8_t start_x, start_y, along_x, along_y;
};

/// South, east, north, west.
constexpr std::array<SquareSide, 4> square_sides{{{0, 0, 1, 0}, {1, 0, 0, 1}, {1, 1, -1, 0}, {0, 1, 0, -1}}};

}  // namespace

Fixed clearance(const Wall& wall, const Vec2& point) {
    // Whole map points and the rest apart, so that the products fit 32 bits.
    const int32_t x = -wall.along_y;
    const int32_t y = wall.along_x;
    const int32_t whole = ((point.x.raw >> 10) - wall.start.x) * x + ((point.y.raw >> 10) - wall.start.y) * y;
    return {(whole + (((point.x.raw & 1023) * x + (point.y.raw & 1023) * y) >> 10)) >> 4};
}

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
    if (index == south) return square_y(cell) > 0 ? cell - square_cell(0, 1) : no_cell;
    if (index == east) return square_x(cell) + 1 < level_.header().width ? cell + 1 : no_cell;
    if (index == north) return square_y(cell) + 1 < level_.header().height ? cell + square_cell(0, 1) : no_cell;
    return square_x(cell) > 0 ? cell - 1 : no_cell;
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

int32_t World::edge_towards(Cell cell, Cell beyond) const {
    if (level_.is_grid()) {
        if (beyond == cell + 1 || beyond == cell - 1) return beyond > cell ? east : west;
        return beyond > cell ? north : south;
    }
    for (int32_t index = edge_count(cell) - 1; index >= 0; --index) {
        if (neighbour(cell, index) == beyond) return index;
    }
    return -1;
}

int32_t World::edge_near(const Place& place, Fixed distance, int32_t first) const {
    if (level_.is_grid()) {
        const int32_t x = place.point.x.raw - Fixed::whole(square_x(place.cell)).raw;
        const int32_t y = place.point.y.raw - Fixed::whole(square_y(place.cell)).raw;
        if (first <= south && y < distance.raw) return south;
        if (first <= east && Fixed::one - x < distance.raw) return east;
        if (first <= north && Fixed::one - y < distance.raw) return north;
        return first <= west && x < distance.raw ? west : -1;
    }
    const std::span<const Wall> all = walls(place.cell);
    for (int32_t index = first; index < static_cast<int32_t>(all.size()); ++index) {
        if (clearance(all[index], place.point) < distance) return index;
    }
    return -1;
}

bool World::has_cell(Cell cell) const {
    if (cell < 0) return false;
    if (!level_.is_grid()) return cell < cell_count();
    return square_x(cell) < level_.header().width && square_y(cell) < level_.header().height;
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
