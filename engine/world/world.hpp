// The questions that both kinds of world answer. Movement, sight, paths and maps are written once, on these.
#pragma once

#include <cstdint>
#include <span>

#include "engine/profile.hpp"
#include "engine/world/level.hpp"

namespace fixie {

/// Rooms may overlap in plan, so coordinates mean something only together with their cell.
struct Place {
    Vec2 point;
    Cell cell = 0;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("point", self.point);
        visit("cell", self.cell);
    }
};

/// A cell's floor and ceiling at this moment.
struct Gap {
    int32_t floor, ceiling;  // as `Height`
};

/// One side of a cell. Sides run anticlockwise, so the cell lies to the left.
struct Edge {
    Vec2 start, end;
    Direction along;
    Cell beyond;  // `no_cell` behind a solid wall or the edge of the grid
};

/// How far `point` is on the inner side of the wall's line.
Fixed clearance(const Wall& wall, const Vec2& point);

/// The edges of a grid square.
namespace square_edge {
inline constexpr int32_t south = 0, east = 1, north = 2, west = 3;
}  // namespace square_edge

constexpr Cell square_cell(int32_t x, int32_t y) { return y * 256 + x; }
constexpr int32_t square_x(Cell cell) { return cell & 255; }
constexpr int32_t square_y(Cell cell) { return cell >> 8; }

/// A level with its movers where they are now.
class World {
public:
    World() = default;
    World(Level level, const Height* mover_offsets) : level_{level}, mover_offsets_{mover_offsets} {}

    [[nodiscard]] const Level& level() const { return level_; }

    [[nodiscard]] uint32_t type_index(Cell cell) const {
        if (!level_.is_grid()) return level_.sectors()[static_cast<size_t>(cell)].type;
        const auto index = static_cast<size_t>(level_.square_index(square_x(cell), square_y(cell)));
        if (profile.cell_types > 256 && level_.has_wide_squares()) return level_.wide_squares()[index];
        return level_.squares()[index];
    }
    [[nodiscard]] const CellType& type(Cell cell) const { return level_.types()[type_index(cell)]; }

    [[nodiscard]] Gap gap(const CellType& type) const {
        if (type.motion == Motion::none) return {type.floor, type.ceiling};
        return gap_at_offset(type, mover_offsets_[type.mover]);
    }
    static constexpr Gap gap_at_offset(const CellType& type, int32_t offset) {
        Gap gap{type.floor, type.ceiling};
        if (type.motion == Motion::floor_up) gap.floor += offset;
        if (type.motion == Motion::floor_down) gap.floor -= offset;
        if (type.motion == Motion::ceiling_up) gap.ceiling += offset;
        if (type.motion == Motion::ceiling_down) gap.ceiling -= offset;
        return gap;
    }
    [[nodiscard]] Gap gap(Cell cell) const { return gap(type(cell)); }

    /// Cells numbered without holes, for tables with an entry for each.
    [[nodiscard]] int32_t cell_count() const;
    [[nodiscard]] int32_t ordinal(Cell cell) const;
    [[nodiscard]] Cell cell_at_ordinal(int32_t ordinal) const;

    [[nodiscard]] int32_t edge_count(Cell cell) const;
    [[nodiscard]] Edge edge(Cell cell, int32_t index) const;
    /// `edge(cell, index).beyond`, for less work.
    [[nodiscard]] Cell neighbour(Cell cell, int32_t index) const;

    /// The edge of `cell` that leads to its neighbour `beyond`, or -1 if their portal is one-way.
    [[nodiscard]] int32_t edge_towards(Cell cell, Cell beyond) const;
    /// The first edge, from `first` on, whose line is nearer to `place` than `distance`, or -1.
    [[nodiscard]] int32_t edge_near(const Place& place, Fixed distance, int32_t first) const;

    /// Whether this is a cell of the level at all.
    [[nodiscard]] bool has_cell(Cell cell) const;
    /// A point well inside.
    [[nodiscard]] Vec2 centre(Cell cell) const;

    /// Of a sector.
    [[nodiscard]] std::span<const Wall> walls(Cell cell) const;

private:
    Level level_;
    const Height* mover_offsets_ = nullptr;
};

}  // namespace fixie
