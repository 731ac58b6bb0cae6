// From assets to a pack, and back.
#pragma once

#include <vector>

#include "authoring/baker/asset.hpp"

namespace fixie {

/// The order of the assets makes no difference. Throws `std::invalid_argument` if two of a kind share a name, or if
/// there are more assets or longer names than a pack can hold.
Blob write_pack(std::vector<Asset> assets);

std::vector<Asset> assets_of(Pack pack);

/// A pack of all that is in `mod`, and what `base` has under other names.
Blob overlay(Pack base, Pack mod);

}  // namespace fixie
