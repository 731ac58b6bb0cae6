// A world of tiles seen from the side, as it lies in a pack. A tile is 1 wide; x runs right and y down.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/data/bytes.hpp"
#include "engine/math/vector.hpp"

namespace fixie {

/// A quarter of a tile. A slope is named after its half that is open.
enum class Quadrant : uint8_t { empty, open_upper_left, open_upper_right, open_lower_left, open_lower_right, solid };

struct Tile {
    /// A tile that `has_edges` has this many pictures, and shows the one that suits its neighbours.
    static constexpr int32_t edge_pictures = 24;
    static constexpr uint8_t hurts = 1, has_edges = 2;

    std::array<Quadrant, 4> quadrants{};  // upper left, upper right, lower left, lower right
    uint8_t picture = 0;                  // the first of its frames, from 0
    uint8_t frames = 1;
    uint8_t ticks_per_frame = 1;
    uint8_t flags = 0;
};

/// Something that stands in a cell at the start. What the numbers mean is for the game to say.
struct Placement {
    uint8_t kind = 0, x = 0, y = 0, parameter = 0;

    friend constexpr bool operator==(Placement, Placement) = default;
};

/// After this come the tiles, the placements, the cells row by row, and the three texts.
struct TileMapHeader {
    uint8_t width, height;
    uint8_t last_tile;  // tile 0 is empty
    uint8_t placement_count;
    Little<int16_t> gravity_x, gravity_y;  // percent of the game's usual pull
    uint8_t scenery;
    uint8_t tile_set_length, title_length, hint_length;
};

class TileMap {
public:
    TileMap() = default;
    /// `bytes` have passed `is_valid_tile_map`, and outlive this.
    explicit TileMap(Bytes bytes);

    [[nodiscard]] const TileMapHeader& header() const { return *header_; }
    [[nodiscard]] int32_t width() const { return header_->width; }
    [[nodiscard]] int32_t height() const { return header_->height; }
    [[nodiscard]] std::span<const Tile> tiles() const {
        return {record_at<Tile>(header_, sizeof(TileMapHeader)), header_->last_tile + 1U};
    }
    [[nodiscard]] std::span<const Placement> placements() const {
        return {record_at<Placement>(tiles().data(), tiles().size_bytes()), header_->placement_count};
    }
    [[nodiscard]] Bytes cells() const { return {cells_, static_cast<size_t>(width() * height())}; }

    /// The name of the sprite that holds the tiles' pictures.
    [[nodiscard]] std::string_view tile_set() const { return text(0, header_->tile_set_length); }
    [[nodiscard]] std::string_view title() const { return text(header_->tile_set_length, header_->title_length); }
    [[nodiscard]] std::string_view hint() const {
        return text(size_t{header_->tile_set_length} + header_->title_length, header_->hint_length);
    }

    [[nodiscard]] bool contains(int32_t x, int32_t y) const { return x >= 0 && y >= 0 && x < width() && y < height(); }
    /// Outside the map, the nearest cell's.
    [[nodiscard]] uint8_t cell(int32_t x, int32_t y) const {
        return cells_[std::clamp<int32_t>(y, 0, height() - 1) * width() + std::clamp<int32_t>(x, 0, width() - 1)];
    }
    [[nodiscard]] const Tile& tile(int32_t x, int32_t y) const { return tiles()[cell(x, y)]; }

    /// `column` and `row` count half tiles. All round the map is solid.
    [[nodiscard]] Quadrant quadrant(int32_t column, int32_t row) const {
        if (!contains(column >> 1, row >> 1)) return Quadrant::solid;
        return tile(column >> 1, row >> 1).quadrants[static_cast<size_t>((row & 1) * 2 + (column & 1))];
    }

private:
    [[nodiscard]] std::string_view text(size_t offset, size_t length) const {
        return {record_at<char>(cells_, cells().size() + offset), length};
    }

    const TileMapHeader* header_ = nullptr;
    const uint8_t* cells_ = nullptr;
};

constexpr Vec2 centre_of_cell(int32_t x, int32_t y) {
    return {Fixed::whole(x) + Fixed::ratio(1, 2), Fixed::whole(y) + Fixed::ratio(1, 2)};
}

/// Whether bytes from outside, aligned to 4, are safe to use as a `TileMap`.
bool is_valid_tile_map(Bytes bytes);

}  // namespace fixie
