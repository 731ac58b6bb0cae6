// Recordings as the demos behind a title.
#pragma once

#include <vector>

#include "authoring/baker/asset.hpp"

namespace fixie {

/// Keeps the first half minute, for the desktop profile only.
std::vector<Asset> bake_demo(const Source& source);

}  // namespace fixie
