// The pictures that a level names, looked up once.
#pragma once

#include <array>

#include "engine/data/pack.hpp"
#include "engine/gfx/image.hpp"
#include "engine/profile.hpp"
#include "engine/world/level.hpp"

namespace fixie {

/// What the pack lacks is null, and is drawn in a plain colour.
struct LevelArt {
    std::array<const Image*, profile.textures> textures{};
    std::array<bool, profile.textures> is_narrow{};
    const Picture* sky = nullptr;
};

void resolve_level_art(LevelArt& art, Pack pack, Level level);

}  // namespace fixie
