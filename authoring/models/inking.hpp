// Turns lit texels into pixel art: a few tones to a material, dark creases and an outline.
#pragma once

#include <optional>

#include "authoring/models/lighting.hpp"

namespace fixie::models {

struct Inking {
    bool outline = true;  // otherwise the outermost texels are darkened, which makes a small picture no bigger
    float flash = 0;      // shades added to all that does not glow
};

/// Transparent where there is no colour.
Grid<std::optional<Colour>> ink(const Scene& scene, const Grid<LitTexel>& texels, Inking inking);

}  // namespace fixie::models
