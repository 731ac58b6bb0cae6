// A level while it is being put together, in lists that grow.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/levels/load.hpp"
#include "authoring/levels/meaning.hpp"

namespace fixie {

/// The smallest upright rectangle round some points.
struct Bounds {
    int32_t west = INT32_MAX, south = INT32_MAX, east = INT32_MIN, north = INT32_MIN;  // map points

    void include(int32_t x, int32_t y);
    void include(const Bounds& other);
};

struct DraftCell {
    CellType type{};
    CellSource source;
    std::vector<Wall> walls;  // of a sector
};

struct LevelDraft {
    std::string file;
    int32_t width = 0, height = 0;  // 0 for a level of sectors
    uint8_t fog = 0, fog_limit = 0, secrets = 0;
    TextureId border = sky_texture;
    Thing start{};
    std::vector<DraftCell> cells;  // by `World::ordinal`
    std::vector<Mover> movers;
    std::vector<Thing> things;
    std::vector<std::string> textures;
    std::vector<std::string> texts{static_cast<size_t>(LevelText::first_message)};
    std::vector<std::string> warnings;

    /// Each of these three adds its argument unless an equal one is there, and returns the index.
    size_t texture(std::string_view name);
    size_t message(std::string_view text);
    uint16_t shared_mover(const Mover& mover);

    std::string& text(LevelText which) { return texts[static_cast<size_t>(which)]; }
    void warn(FilePlace place, const std::string& cause) { warnings.push_back(located(file, place, cause)); }

    [[nodiscard]] Bounds bounds(size_t cell) const;
    [[nodiscard]] std::vector<size_t> neighbours(size_t cell) const;

    /// Throws if the level is more than the desktop profile holds.
    [[nodiscard]] LoadedLevel bake() const;
};

bool operator==(const Mover& a, const Mover& b);

/// Makes a door open for anyone within `reach` map points of `bounds`, at any height.
void set_door_reach(Mover& door, const Bounds& bounds, int32_t reach);

/// Puts a thing in the middle of a grid's square.
void place_on_square(Thing& thing, int32_t x, int32_t y);

}  // namespace fixie
