// From pictures, fonts and texts to assets. docs/assets.md describes their files.
#pragma once

#include <vector>

#include "authoring/baker/asset.hpp"

namespace fixie {

std::vector<Asset> bake_texture(const Source& source);
std::vector<Asset> bake_sky(const Source& source);

/// A sprite for the screen: one frame, placed by its top left corner.
std::vector<Asset> bake_picture(const Source& source);

/// A sprite for the world, from a PNG of frames and the TOML file beside it, if there is one.
std::vector<Asset> bake_sprite(const Source& source);
/// Gives no asset: it only makes sure that such a TOML file has its PNG.
std::vector<Asset> check_sprite_layout(const Source& source);

std::vector<Asset> bake_font(const Source& source);
std::vector<Asset> bake_texts(const Source& source);

}  // namespace fixie
