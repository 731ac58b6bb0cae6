// The numbers in an Anarch level picture, checked but not yet given a meaning in Fixie.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "authoring/common/bitmap.hpp"
#include "authoring/common/input_error.hpp"

namespace fixie::anarch {

inline constexpr int32_t side = 64;  // squares
inline constexpr int32_t sky_slot = 7;
inline constexpr int32_t open_sky = 31;  // as a clearance

// Values in the panel of things.
inline constexpr int32_t first_lock = 16, blocker = 19, first_monster = 32, ender = 36, last_monster = 38;
inline constexpr int32_t first_start = 240;

/// Heights are in steps of a quarter of a square.
struct Tile {
    int32_t floor, clearance, floor_slot, ceiling_slot;
};

enum class Property : uint8_t { plain, elevator, squeezer, door };

struct Square {
    int32_t tile;
    Property property;
};

/// At a column and row of its panel, counted from the top left.
struct Element {
    int32_t value, column, row;
};

struct Contents {
    std::array<Tile, 64> tiles{};
    Bitmap<Square> map{side, side};
    std::vector<Element> things;  // in reading order
    Element start{};
    std::array<int32_t, sky_slot> slot_textures{};
    int32_t door_texture = 0, floor_colour = 0, ceiling_colour = 0, backdrop = 0;
    std::vector<std::string> warnings;
};

Contents read_contents(const RgbaBitmap& picture, const std::string& file);

FilePlace map_pixel(int32_t column, int32_t row);

}  // namespace fixie::anarch
