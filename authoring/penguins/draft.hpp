// A level of Penguins while it is being read, checked or edited.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "authoring/baker/asset.hpp"
#include "authoring/common/bitmap.hpp"
#include "games/penguins/rules/rules.hpp"

namespace fixie::penguins {

inline constexpr int32_t shortest_side = 4, longest_side = 255;  // cells

/// In a pack, a tile set's pictures are a sprite and its tiles a blank map, both of this name and then its own.
inline constexpr std::string_view tile_set_prefix = "tiles/";

struct TileSet {
    std::string name;
    std::vector<Tile> tiles{Tile{}};
    uint8_t scenery = 0;
};

struct Draft {
    std::string title, hint;
    std::vector<std::string> comments;
    TileSet tile_set;
    int32_t gravity_x = 0, gravity_y = 100;
    Bitmap<uint8_t> cells;
    std::vector<Placement> things;
};

/// A `TileMap`'s bytes.
Blob bake(const Draft& draft);
Draft draft_of(const TileMap& map);

/// How many things of its sort a level can have, and how many this one has.
struct Quota {
    int32_t used, most;
    std::string_view sort;
};
Quota quota_for(const Draft& draft, Thing thing);

struct Flaw {
    std::string cause;
    int32_t thing = -1;       // the index of the one at fault, if any
    bool is_warning = false;  // otherwise the level cannot be played, or cannot be won
};

/// The errors come first.
std::vector<Flaw> find_flaws(const Draft& draft);

}  // namespace fixie::penguins
