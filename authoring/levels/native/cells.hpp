// From a style to a cell's heights, textures and machinery.
#pragma once

#include <cstdint>
#include <span>

#include "authoring/levels/native/reading.hpp"
#include "authoring/levels/native/style.hpp"

namespace fixie::native {

inline constexpr int32_t full_light = 15;

/// A cell's type, and what can be settled only once its neighbours are known.
struct CellPlan {
    CellType type{};
    TextureId wall = 0;  // of a room's solid walls
    Mover mover{};       // if the type has a motion
    bool is_solid = false;
    bool is_door = false;
    bool opens_alone = false;
    int32_t reach = 0;  // map points
    const TomlValue* secret = nullptr;
};

/// `raised` is added to the floor's height. `entry` is blamed for what no one key is at fault for.
CellPlan plan_cell(Reading& reading, const Style& style, const TomlValue& entry, int32_t raised = 0);

/// Gives the draft's cells their types, with one mover for each group of door cells and one number for each secret.
void settle_cells(Reading& reading, std::span<const CellPlan> plans);

}  // namespace fixie::native
