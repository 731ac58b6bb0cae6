#include "authoring/levels/profiles.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/shooter/things.hpp"

namespace fixie {

int32_t monster_count(Level level) {
    return static_cast<int32_t>(std::ranges::count_if(
        level.things(), [](const Thing& thing) { return shooter::is_monster(shooter::ThingKind{thing.kind}); }));
}

std::string excess_over(const Profile& limits, Level level) {
    std::string excess;
    const auto compare = [&](const char* what, int64_t count, int32_t most) {
        if (count > most)
            excess += fmt::format("{}{} {} (the most is {})", excess.empty() ? "" : ", ", count, what, most);
    };
    const LevelHeader& header = level.header();
    int32_t textures = 0;
    while (!level.texture_name(textures).empty()) ++textures;
    compare("squares to a side", std::max<int32_t>(header.width, header.height), limits.grid_side);
    compare("sectors", header.sectors.count, limits.sectors);
    compare("different kinds of cell", header.types.count, limits.cell_types);
    compare("doors, lifts and crushers", header.movers.count, limits.movers);
    compare("things", header.things.count, limits.things);
    compare("monsters", monster_count(level), limits.monsters);
    compare("textures", textures, limits.textures);
    return excess;
}

}  // namespace fixie
