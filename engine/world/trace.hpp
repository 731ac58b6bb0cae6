// Following a straight line through the world, for sight and for shots.
#pragma once

#include <cstdint>

#include "engine/world/position.hpp"

namespace fixie {

/// Visits the cells under a line in plan, whatever their heights.
///
///     for (Walk walk{world, from, to}; walk.finds_edge() && is_open(walk.beyond());) walk.cross();
class Walk {
public:
    Walk(const World& world, const Position& from, const Vec2& to);

    /// Looks for the edge by which the line leaves `cell()`. False if it ends there.
    bool finds_edge();
    /// Steps over that edge, which is not solid.
    void cross() {
        previous_ = cell_;
        cell_ = beyond_;
    }

    [[nodiscard]] Cell cell() const { return cell_; }
    [[nodiscard]] Cell beyond() const { return beyond_; }
    [[nodiscard]] Edge edge() const { return world_->edge(cell_, edge_); }

private:
    void aim(const Vec2& from);
    /// For a point in `MapPoint` units.
    [[nodiscard]] bool is_on_left(int32_t x, int32_t y) const { return x * left_x_ + y * left_y_ > line_; }
    [[nodiscard]] int32_t square_exit() const;
    [[nodiscard]] int32_t sector_exit() const;

    const World* world_;
    Vec2 end_;
    int32_t left_x_ = 0, left_y_ = 0;  // at right angles to the line, in at most 14 bits
    int32_t line_ = 0;                 // how far the line itself is that way
    Cell cell_;
    Cell beyond_ = no_cell, previous_ = no_cell;
    int32_t edge_ = -1;
    int32_t edges_left_ = 2048;  // ends the walk even in a level whose portals make no sense
};

/// Moves in plan, over any step. If a solid wall is in the way, stays and returns false.
bool shift(const World& world, Position& position, const Vec2& travel);

enum class Surface : uint8_t { none, wall, floor, ceiling };

struct Trace {
    Unit reached{Unit::one};  // the part of the way that is clear
    Surface surface = Surface::none;
    bool is_sky = false;        // that surface is
    Direction normal;           // of a wall
    Cell cell = 0;              // at the end of the way, if all of it is clear
    int32_t steepest_step = 0;  // between two floors under the line, up or down
};

/// Finds the first surface on the way. `rise` is in `Height` units.
Trace trace(const World& world, const Position& from, Vec2 travel, int32_t rise);

inline Trace trace(const World& world, const Position& from, const Position& to) {
    return trace(world, from, to.point - from.point, to.z - from.z);
}
bool can_see(const World& world, const Position& from, const Position& to);

}  // namespace fixie
