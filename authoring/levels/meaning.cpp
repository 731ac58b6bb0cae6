#include "authoring/levels/meaning.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/world/polygon.hpp"

namespace fixie {

Machine machine_of(Level level, const CellType& type) {
    if (type.motion == Motion::none) return Machine::none;
    const Mover& mover = level.movers()[type.mover];
    if (mover.kind == MoverKind::door && mover.near_low != mover.near_high) return Machine::door;
    return type.motion == Motion::floor_up || type.motion == Motion::floor_down ? Machine::lift : Machine::crusher;
}

Gap widest_gap(const CellType& type, int32_t travel) {
    const Gap moved = World::gap_at_offset(type, travel);
    return {std::min<int32_t>(type.floor, moved.floor), std::max<int32_t>(type.ceiling, moved.ceiling)};
}

Gap widest_gap(Level level, const CellType& type) {
    return widest_gap(type, type.motion == Motion::none ? 0 : int32_t{level.movers()[type.mover].travel});
}

std::string point_text(MapPoint point) {
    return fmt::format("({:.5g}, {:.5g})", in_squares(point.position().x), in_squares(point.position().y));
}

}  // namespace fixie
