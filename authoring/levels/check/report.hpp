// What `fixie check` says of a level (docs/checking.md).
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/levels/load.hpp"

namespace fixie {

struct Font;

struct LevelReport {
    bool is_grid = false;
    int32_t monsters = 0, items = 0, secrets = 0, sectors = 0;
    int32_t doors = 0;  // squares or sectors
    int32_t area = 0;   // of the floor that can be reached, in squares
    bool has_exit = false;
    bool finishable = false;                 // on every difficulty
    std::vector<std::string_view> profiles;  // those that it fits
    std::vector<std::string> excesses;       // why it does not fit each of the others
    std::vector<std::string> warnings;       // the loader's too; each as `FILE:LINE: cause`
    std::vector<std::string> errors;         // a level without an exit has none for that, but is not finishable
};

/// `known` is what the level's textures, sky and music are looked for in, and `font`, if any, the letters of its texts.
LevelReport check_level(const LoadedLevel& loaded, const AssetNames& known = {}, const Font* font = nullptr);

}  // namespace fixie
