// Groups of cells that hang together.
#pragma once

#include <functional>
#include <vector>

#include "engine/world/world.hpp"

namespace fixie {

/// Shares out the cells that are `wanted`. Two neighbours are in one patch if they are `alike`, or if that is empty.
std::vector<std::vector<Cell>> patches_of(const World& world, const std::function<bool(Cell)>& wanted,
                                          const std::function<bool(Cell, Cell)>& alike = {});

}  // namespace fixie
