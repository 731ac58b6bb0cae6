#include "engine/tiles/tile_map.hpp"

namespace fixie {
namespace {

size_t offset_of_cells(const TileMapHeader& header) {
    return sizeof(TileMapHeader) + (header.last_tile + size_t{1}) * sizeof(Tile) +
           header.placement_count * sizeof(Placement);
}

bool is_valid_tile(const Tile& tile) {
    return tile.frames > 0 && tile.ticks_per_frame > 0 &&
           std::ranges::all_of(tile.quadrants, [](Quadrant quadrant) { return quadrant <= Quadrant::solid; });
}

}  // namespace

TileMap::TileMap(Bytes bytes)
    : header_{record_at<TileMapHeader>(bytes.data(), 0)}, cells_{bytes.data() + offset_of_cells(*header_)} {}

bool is_valid_tile_map(Bytes bytes) {
    if (!holds<TileMapHeader>(bytes, 0)) return false;
    const TileMapHeader& header = *record_at<TileMapHeader>(bytes.data(), 0);
    const size_t cells = size_t{header.width} * header.height;
    const size_t texts = size_t{header.tile_set_length} + header.title_length + header.hint_length;
    if (cells == 0 || bytes.size() != offset_of_cells(header) + cells + texts) return false;

    const TileMap map{bytes};
    return std::ranges::all_of(map.tiles(), is_valid_tile) &&
           std::ranges::all_of(map.cells(), [&](uint8_t cell) { return cell <= header.last_tile; }) &&
           std::ranges::all_of(map.placements(), [&](Placement thing) { return map.contains(thing.x, thing.y); });
}

}  // namespace fixie
