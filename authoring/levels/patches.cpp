#include "authoring/levels/patches.hpp"

namespace fixie {

std::vector<std::vector<Cell>> patches_of(const World& world, const std::function<bool(Cell)>& wanted,
                                          const std::function<bool(Cell, Cell)>& alike) {
    std::vector<std::vector<Cell>> patches;
    std::vector<bool> taken(world.cell_count());
    const auto take = [&](Cell cell) {
        if (taken[world.ordinal(cell)] || !wanted(cell)) return false;
        taken[world.ordinal(cell)] = true;
        return true;
    };
    for (int32_t first = 0; first < world.cell_count(); ++first) {
        if (!take(world.cell_at_ordinal(first))) continue;
        std::vector<Cell>& patch = patches.emplace_back(1, world.cell_at_ordinal(first));
        for (size_t next = 0; next < patch.size(); ++next) {
            for (int32_t index = 0; index < world.edge_count(patch[next]); ++index) {
                const Cell beyond = world.neighbour(patch[next], index);
                if (beyond != no_cell && (!alike || alike(patch[next], beyond)) && take(beyond))
                    patch.push_back(beyond);
            }
        }
    }
    return patches;
}

}  // namespace fixie
