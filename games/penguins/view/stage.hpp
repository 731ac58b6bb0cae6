// The part of the picture that needs no game in play: backdrop, weather and tiles. The editor draws it too.
#pragma once

#include <array>
#include <cstdint>

#include "engine/data/pack.hpp"
#include "engine/gfx/draw.hpp"
#include "engine/gfx/shapes.hpp"
#include "engine/tiles/tile_map.hpp"

namespace fixie::penguins {

inline constexpr auto scenery_names = std::to_array<std::string_view>({"snow", "lava"});

/// Our own art has this many texels to a tile.
inline constexpr int32_t tile_texels = 24;

/// How the level lies on the screen.
struct Lens {
    int32_t tile = tile_texels;  // pixels
    Pixel origin{};              // where the level's upper left corner is

    [[nodiscard]] Pixel pixel_of(Vec2 place) const {
        return {origin.x + pixels_in(place.x), origin.y + pixels_in(place.y)};
    }
    [[nodiscard]] Vec2 place_of(Pixel pixel) const {
        return {tiles_in(pixel.x - origin.x), tiles_in(pixel.y - origin.y)};
    }
    [[nodiscard]] int32_t pixels_in(Fixed tiles) const {
        return static_cast<int32_t>((int64_t{tiles.raw} * tile) >> 16);
    }
    [[nodiscard]] Fixed tiles_in(int32_t pixels) const {
        return {static_cast<int32_t>((int64_t{pixels} * Fixed::one + Fixed::one / 2) / tile)};
    }
    /// The whole pixels that stand for one texel, at least 1.
    [[nodiscard]] int32_t dot() const { return std::max<int32_t>(tile / tile_texels, 1); }
};

/// Centres the view on `camera`, as far as the level's edges allow.
Lens lens_for(const TileMap& map, ScreenSize screen, Vec2 camera);

struct Stage {
    struct Layer {
        PlacedFrame frame;  // at the screen's left edge
        int32_t shift = 0;  // pixels to the left
        int32_t hidden_from = 0;
        Colour ground = black;  // below the frame
        bool is_ground = false;
    };

    TileMap map;
    Lens lens;
    ScreenSize screen;
    int32_t clock = 0;
    const Sheet* tiles = nullptr;
    std::array<Layer, 4> backdrop{};  // the farthest first
};

Stage set_stage(Pack pack, const TileMap& map, const Lens& lens, ScreenSize screen, int32_t clock);
void draw_stage(const Stage& stage, const Canvas& canvas);

/// Null if the pack has no such sprite.
const Sheet* find_sheet(Pack pack, std::string_view name);

/// A pose with its anchor at `pixel`, when a tile is `tile` pixels wide. Without a sheet it covers nothing.
PlacedFrame place_pose(const Sheet* sheet, int32_t pose, Pixel pixel, int32_t tile, bool mirrored = false);

}  // namespace fixie::penguins
