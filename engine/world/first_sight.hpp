// What a map of sectors leaves open if it comes without a scale or a direction to start in.
#pragma once

#include <cstdint>

#include "engine/world/level.hpp"

namespace fixie {

/// The power of two by which a cramped level should grow; 1 if it has room. It keeps the level within the limits of
/// coordinates and heights, and leaves every step that could be climbed low enough.
[[nodiscard]] int32_t roomy_scale(const Level& level);

/// The `Thing::facing` in which the start sees farthest. A fan of lines is judged, so a mere chink does not win.
[[nodiscard]] uint8_t longest_view(const Level& level);

}  // namespace fixie
