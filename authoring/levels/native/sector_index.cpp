#include "authoring/levels/native/sector_index.hpp"

#include <algorithm>

#include "engine/world/polygon.hpp"

namespace fixie::native {

int32_t SectorIndex::box_along(int32_t value, int32_t lowest, int32_t highest) {
    return (std::clamp(value, lowest, highest) - lowest) * boxes_per_side / (highest - lowest + 1);
}

SectorIndex::SectorIndex(const LevelDraft& draft) : draft_{&draft}, boxes_(boxes_per_side * boxes_per_side) {
    for (size_t sector = 0; sector < draft.cells.size(); ++sector) bounds_.include(draft.bounds(sector));
    const auto column = [this](int32_t x) { return box_along(x, bounds_.west, bounds_.east); };
    const auto row = [this](int32_t y) { return box_along(y, bounds_.south, bounds_.north); };
    for (size_t sector = 0; sector < draft.cells.size(); ++sector) {
        const Bounds own = draft.bounds(sector);
        for (int32_t y = row(own.south); y <= row(own.north); ++y) {
            for (int32_t x = column(own.west); x <= column(own.east); ++x) {
                boxes_[y * boxes_per_side + x].push_back(static_cast<uint16_t>(sector));
            }
        }
    }
}

std::vector<size_t> SectorIndex::sectors_at(MapPoint point) const {
    std::vector<size_t> found;
    if (draft_->cells.empty()) return found;
    const int32_t x = box_along(point.x, bounds_.west, bounds_.east);
    const int32_t y = box_along(point.y, bounds_.south, bounds_.north);
    for (const uint16_t sector : boxes_[y * boxes_per_side + x]) {
        if (contains(draft_->cells[sector].walls, point)) found.push_back(sector);
    }
    return found;
}

}  // namespace fixie::native
