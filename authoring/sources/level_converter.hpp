// Level files as assets.
#pragma once

#include <vector>

#include "authoring/baker/asset.hpp"

namespace fixie {

/// Refuses a level that is too big for the source's profile.
std::vector<Asset> bake_level(const Source& source);

}  // namespace fixie
