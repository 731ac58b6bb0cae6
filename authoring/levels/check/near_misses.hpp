// Finds walls that were probably meant to run together and make an opening, but lie a little apart.
#pragma once

#include <vector>

#include "engine/world/world.hpp"

namespace fixie::check {

struct NearMiss {
    Cell unreached, reached;
    MapPoint point;  // on the unreached sector's wall
    double apart;    // squares
};

/// Among sectors. `reached` is by sector.
std::vector<NearMiss> near_misses(const World& world, const std::vector<bool>& reached);

}  // namespace fixie::check
