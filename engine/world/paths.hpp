// The way to one goal from the cells around it, searched a little at a time in fixed memory.
#pragma once

#include <array>
#include <cstdint>

#include "engine/world/body.hpp"
#include "engine/world/world.hpp"

namespace fixie {

/// A breadth-first search spreads from the goal and leaves a signpost in each cell: the edge to leave it by. Cells
/// share the 512 signposts, so a search ends where it meets its own, 11 squares away at the least. Then the next one
/// begins. Older signposts stay until they are needed again, and lead along the trail of a goal that has moved.
class Paths {
public:
    void clear();
    /// Spreads from at most `cells` more cells. Doors that open to anyone count as open.
    void search(const World& world, const Body& body, Cell goal, int32_t cells);

    /// The edge of `cell` that leads towards the goal, or -1.
    [[nodiscard]] int32_t way_out(const World& world, Cell cell) const;
    /// Whether the signposts lead to the goal within `most_cells`, with no shut door on the way.
    [[nodiscard]] bool has_open_way(const World& world, Cell cell, int32_t most_cells) const;

    [[nodiscard]] bool is_possible(const World& world) const;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("signposts", self.signposts_);
        visit("frontier", self.frontier_);
        visit("goal", self.goal_);
        visit("first", self.first_);
        visit("waiting", self.waiting_);
    }

private:
    static constexpr uint32_t frontier_size = 64;

    void spread_from(const World& world, const Body& body, Cell cell);
    void visit_later(Cell cell);

    std::array<uint8_t, 512> signposts_{};
    std::array<uint16_t, frontier_size> frontier_{};  // a ring
    uint16_t goal_ = 0;
    uint8_t first_ = 0, waiting_ = 0;
};

}  // namespace fixie
