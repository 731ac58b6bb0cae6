// The ways of giving a room its shape: corners, boxes, regular polygons and arcs, with steps and copies.
#pragma once

#include <cstdint>
#include <vector>

#include "authoring/common/toml.hpp"
#include "authoring/levels/native/outlines.hpp"

namespace fixie::native {

/// A room is one part, unless it has steps or is an arc.
struct ShapePart {
    Outline outline;  // anticlockwise, and not crossing itself
    int32_t step = 0;
};

using Shape = std::vector<ShapePart>;

/// One shape for each copy of the room.
std::vector<Shape> read_shapes(const TomlValue& room);

}  // namespace fixie::native
