// Lights a scene from the upper left and front, and says what each texel of its picture shows.
#pragma once

#include <span>
#include <vector>

#include "authoring/models/model.hpp"
#include "authoring/models/tracing.hpp"

namespace fixie::models {

/// Posed solids, placed in front of a lens.
struct Scene {
    std::vector<Solid> solids;
    std::vector<Material> materials;
    Lens lens;              // its zoom counts texels
    float glow_weight = 1;  // lights count for this much more than their share of a texel, or small eyes would be lost
};

struct LitTexel {
    int32_t solid = -1;  // none
    int32_t material = 0;
    float depth = 0;
    float light = 0;  // shades above the material's own; if that glows, from 0 at the outline to 1 in the middle

    [[nodiscard]] bool empty() const { return solid < 0; }
};

/// Each texel shows one material of one solid, the one that fills most of it, so edges stay crisp.
Grid<LitTexel> light_scene(const Scene& scene, const Window& limit);

}  // namespace fixie::models
