// Finds the sectors at a point without looking at all of them.
#pragma once

#include <cstdint>
#include <vector>

#include "authoring/levels/draft.hpp"

namespace fixie::native {

/// A coarse grid over the level, whose boxes list the sectors that may reach into them.
class SectorIndex {
public:
    explicit SectorIndex(const LevelDraft& draft);

    /// In rising order. A sector's boundary counts as part of it.
    [[nodiscard]] std::vector<size_t> sectors_at(MapPoint point) const;

private:
    static constexpr int32_t boxes_per_side = 64;

    [[nodiscard]] static int32_t box_along(int32_t value, int32_t lowest, int32_t highest);

    const LevelDraft* draft_;
    Bounds bounds_;
    std::vector<std::vector<uint16_t>> boxes_;
};

}  // namespace fixie::native
