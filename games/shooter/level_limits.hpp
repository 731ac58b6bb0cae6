// Whether the shooter, built for some profile, can hold a level.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/profile.hpp"
#include "engine/world/level.hpp"
#include "games/shooter/things.hpp"

namespace fixie::shooter {

struct Usage {
    const char* what;
    int64_t count;
    int32_t most;
};

inline int32_t monster_count(Level level) {
    return static_cast<int32_t>(
        std::ranges::count_if(level.things(), [](const Thing& thing) { return is_monster(ThingKind{thing.kind}); }));
}

inline std::array<Usage, 7> usage_of(Level level, const Profile& limits) {
    const LevelHeader& header = level.header();
    int32_t textures = 0;
    while (!level.texture_name(textures).empty()) ++textures;
    return {{{"squares to a side", std::max<int32_t>(header.width, header.height), limits.grid_side},
             {"sectors", header.sectors.count, limits.sectors},
             {"different cells", header.types.count, limits.cell_types},
             {"doors, lifts and crushers", header.movers.count, limits.movers},
             {"things", header.things.count, limits.things},
             {"enemies", monster_count(level), limits.monsters},
             {"textures", textures, limits.textures}}};
}

/// What a level from outside must pass after `find_level_fault`.
inline bool can_play(Level level) {
    return std::ranges::all_of(level.things(), [](const Thing& thing) { return thing.kind < thing_names.size(); }) &&
           std::ranges::all_of(usage_of(level, profile), [](const Usage& usage) { return usage.count <= usage.most; });
}

}  // namespace fixie::shooter
