// Baking a whole folder of sources.
#pragma once

#include <filesystem>
#include <vector>

#include "authoring/baker/asset.hpp"
#include "authoring/levels/profiles.hpp"

namespace fixie {

/// The assets of every source under `folder`. `NAME.tiny.png` is for that profile only, where it takes the place of
/// `NAME.png`. A file that no converter reads is an `InputError`, unless it is hidden or ends in `.md`.
std::vector<Asset> bake_folder(const std::filesystem::path& folder, const Profile& target);

}  // namespace fixie
