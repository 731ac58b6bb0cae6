// From a model to the sprites of a pack.
#pragma once

#include <vector>

#include "authoring/baker/asset.hpp"
#include "authoring/baker/fitting.hpp"
#include "authoring/models/model.hpp"

namespace fixie::models {

inline constexpr int32_t view_count = 8;

/// The frames of a sheet, pose by pose.
struct Frames {
    std::vector<Drawing> drawings;
    int32_t views = 1;  // as few as the listed ones need: 1, 2, 4 or `view_count`
    int32_t texels_per_square = 0;
};

Frames draw_sprite(const Model& model, const Sprite& sprite, const Profile& target);

/// A sprite asset for each `sprite` statement in a model file.
std::vector<Asset> bake_model(const Source& source);
/// Nothing: such a file is read by the models that include it.
inline std::vector<Asset> bake_parts(const Source& /*source*/) { return {}; }

}  // namespace fixie::models
