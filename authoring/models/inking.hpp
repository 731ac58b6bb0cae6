// Turns lit texels into pixel art: a few tones to a material, dark creases and an outline.
#pragma once

#include <optional>

#include "authoring/models/lighting.hpp"

namespace fixie::models {

struct Inking {
    bool small = false;  // has its outermost texels darkened in place of an outline, which would make it bigger
    bool held = false;   // is seen from near, so few ramps share an image and it can have every shade
    float flash = 0;     // shades added to all that does not glow
};

/// Transparent where there is no colour.
Grid<std::optional<Colour>> ink(const Scene& scene, const Grid<LitTexel>& texels, Inking inking);

}  // namespace fixie::models
