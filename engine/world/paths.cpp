#include "engine/world/paths.hpp"

#include <algorithm>

#include "engine/world/movers.hpp"

namespace fixie {
namespace {

constexpr uint8_t of_this_search = 0x80;
constexpr int32_t most_edges = 64;

/// Squares that share a signpost are at least 22 apart.
size_t slot_of(const World& world, Cell cell) {
    return static_cast<size_t>(world.level().is_grid() ? square_x(cell) + 23 * square_y(cell) : cell) & 511U;
}

/// Added to the edge in a signpost, so that one meant for another cell mostly reads as no edge at all.
int32_t signature_of(Cell cell) {
    return 1 + static_cast<int32_t>((static_cast<uint32_t>(cell) * 0x9E3779B9U) >> 28) * 4;
}

Gap gap_once_opened(const World& world, Cell cell) {
    const CellType& type = world.type(cell);
    if (type.motion == Motion::none) return world.gap(type);
    const Mover& mover = world.level().movers()[type.mover];
    return opens_to_anyone(mover) ? World::gap_at_offset(type, mover.travel) : world.gap(type);
}

bool is_wide_enough(const World& world, const Body& body, Cell cell, int32_t index) {
    if (world.level().is_grid()) return true;
    const Edge edge = world.edge(cell, index);
    return rough_length(edge.end - edge.start) >= body.radius * 2;
}

}  // namespace

void Paths::clear() {
    signposts_.fill(0);
    frontier_.fill(0);
    goal_ = first_ = waiting_ = 0;
}

void Paths::search(const World& world, const Body& body, Cell goal, int32_t cells) {
    if (waiting_ == 0) {
        for (uint8_t& signpost : signposts_) signpost &= of_this_search - 1U;
        goal_ = static_cast<uint16_t>(goal);
        signposts_[slot_of(world, goal)] = of_this_search;
        visit_later(goal);
        return;
    }
    for (; cells > 0 && waiting_ > 0; --cells) {
        const Cell cell = frontier_[first_];
        first_ = (first_ + 1U) % frontier_size;
        --waiting_;
        spread_from(world, body, cell);
    }
}

void Paths::spread_from(const World& world, const Body& body, Cell cell) {
    const Gap gap = gap_once_opened(world, cell);
    for (int32_t index = world.edge_count(cell) - 1; index >= 0; --index) {
        const Cell beyond = world.neighbour(cell, index);
        if (beyond == no_cell) continue;
        uint8_t& signpost = signposts_[slot_of(world, beyond)];
        if (signpost >= of_this_search) continue;
        const Gap from = gap_once_opened(world, beyond);
        if (from.ceiling - from.floor < body.height || !can_pass(body, from.floor, from, gap)) continue;
        const int32_t way_back = world.edge_towards(beyond, cell);
        if (way_back < 0 || way_back >= most_edges || !is_wide_enough(world, body, cell, index)) continue;
        signpost = static_cast<uint8_t>(of_this_search + signature_of(beyond) + way_back);
        visit_later(beyond);
    }
}

void Paths::visit_later(Cell cell) {
    if (waiting_ < frontier_size) frontier_[(first_ + waiting_++) % frontier_size] = static_cast<uint16_t>(cell);
}

int32_t Paths::way_out(const World& world, Cell cell) const {
    const int32_t edge = (signposts_[slot_of(world, cell)] & (of_this_search - 1)) - signature_of(cell);
    return edge >= 0 && edge < world.edge_count(cell) && world.neighbour(cell, edge) != no_cell ? edge : -1;
}

bool Paths::has_open_way(const World& world, Cell cell, int32_t most_cells) const {
    for (int32_t cells = 0; cells < most_cells && cell != goal_; ++cells) {
        const int32_t edge = way_out(world, cell);
        const Gap gap = world.gap(cell);
        if (edge < 0 || gap.floor >= gap.ceiling) return false;
        cell = world.neighbour(cell, edge);
    }
    return cell == goal_;
}

bool Paths::is_possible(const World& world) const {
    return first_ < frontier_size && waiting_ <= frontier_size &&
           std::ranges::all_of(frontier_, [&](Cell cell) { return world.has_cell(cell); });
}

}  // namespace fixie
