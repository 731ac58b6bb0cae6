// Where the sphere can fly, on a lattice of quarter tiles. The level check and the bot both search it.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "authoring/common/bitmap.hpp"
#include "engine/tiles/tile_map.hpp"

namespace fixie::penguins {

class Airspace {
public:
    explicit Airspace(const TileMap& map);

    /// The shortest way to a goal, from its start; empty if there is none. A careful search keeps off whatever hurts.
    std::vector<Vec2> search(Vec2 from, bool is_careful, const std::function<bool(Vec2)>& is_goal);

    /// Whether the latest search came within half a tile.
    [[nodiscard]] bool has_reached(Vec2 place) const;
    [[nodiscard]] bool is_risky(Vec2 place) const;

private:
    enum class Air : uint8_t { blocked, risky, safe };

    void mark_risk(Vec2 centre, int32_t radius);

    Bitmap<Air> air_;
    Bitmap<int32_t> came_from_;  // the index of the point before, or -1
};

}  // namespace fixie::penguins
