// Reads `NAME.tiles` and its bitmap.
#include <fmt/core.h>

#include <array>
#include <stdexcept>

#include "authoring/baker/fitting.hpp"
#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/common/png.hpp"
#include "authoring/common/words.hpp"
#include "authoring/penguins/files.hpp"
#include "authoring/sound/script.hpp"
#include "games/penguins/view/stage.hpp"

namespace fixie::penguins {
namespace {

namespace fs = std::filesystem;
using sound::Statement;
using sound::Word;

constexpr int32_t most_pictures = 255;

Tile read_tile(Statement& line) {
    Tile tile{.picture = static_cast<uint8_t>(line.keyword().integer(1, most_pictures) - 1),
              .frames = static_cast<uint8_t>(line.take("the number of frames").integer(1, most_pictures))};
    // A still tile has no use for a rate, so 0 will do there.
    tile.ticks_per_frame = static_cast<uint8_t>(std::max(line.take("a rate").integer(tile.frames > 1 ? 1 : 0, 255), 1));
    if (const Word dashes = line.take("'--'"); dashes.text != "--")
        dashes.fail("expected '--', not " + in_quotes(dashes.text));
    for (Quadrant& quadrant : tile.quadrants) quadrant = static_cast<Quadrant>(line.take("a quadrant").integer(0, 5));
    constexpr auto flags = std::to_array<std::string_view>({"hurts", "edges"});
    while (!line.is_done()) tile.flags |= static_cast<uint8_t>(1U << line.take("").choice(flags, "property"));
    if ((tile.flags & Tile::has_edges) != 0 && tile.frames > 1) line.keyword().fail("a tile with edges has 1 frame");
    return tile;
}

/// Square pictures, side by side.
std::vector<Drawing> read_pictures(const fs::path& file) {
    const IndexedBitmap bitmap = to_indexed(read_png(file));
    const int32_t side = bitmap.height;
    if (bitmap.width % side != 0 || bitmap.width / side > most_pictures) {
        throw InputError{file.string(),
                         {},
                         fmt::format("the bitmap is {}x{}, but it must be one row of at most {} squares", bitmap.width,
                                     side, most_pictures)};
    }
    std::vector<Drawing> pictures;
    for (int32_t left = 0; left < bitmap.width; left += side)
        pictures.push_back({cropped(bitmap, {left, 0, left + side, side})});
    return pictures;
}

}  // namespace

std::vector<Asset> read_tile_set(const fs::path& file) {
    const std::string name = file.string();
    const Blob text = read_file(file, file_limit);
    Draft blank{.tile_set = {file.stem().string()}, .cells = {1, 1}};
    std::vector<Tile>& tiles = blank.tile_set.tiles;
    std::vector<Word> first_words{{}};
    fs::path bitmap = fs::path{file}.replace_extension(".png");
    for (Statement& line : sound::read_lines(as_text(text), name)) {
        constexpr auto keywords = std::to_array<std::string_view>({"bitmap", "scenery"});
        if (line.keyword().starts_as_number()) {
            if (tiles.size() > 255) line.keyword().fail("a tile set has at most 255 tiles");
            tiles.push_back(read_tile(line));
            first_words.push_back(line.keyword());
        } else if (line.keyword().choice(keywords, "keyword") == 0) {
            bitmap = file.parent_path() / line.take_rest("a file's name");
            if (!fs::exists(bitmap)) line.keyword().fail("there is no file " + in_quotes(bitmap.string()));
        } else {
            blank.tile_set.scenery = static_cast<uint8_t>(line.take("a scenery").choice(scenery_names, "scenery"));
        }
        line.expect_end();
    }
    if (tiles.size() == 1) throw InputError{name, {}, "there are no tiles"};

    const std::vector<Drawing> pictures = read_pictures(bitmap);
    for (size_t index = 1; index < tiles.size(); ++index) {
        const Tile& tile = tiles[index];
        const int32_t last = tile.picture + ((tile.flags & Tile::has_edges) != 0 ? Tile::edge_pictures : tile.frames);
        if (last <= std::ssize(pictures)) continue;
        first_words[index].fail(fmt::format("the tile needs picture {}, but the bitmap has {}", last, pictures.size()));
    }
    const std::string asset_name = std::string{tile_set_prefix} + blank.tile_set.name;
    try {
        return {{AssetKind::sprite, asset_name, fit_sheet(pictures, 1, pictures[0].bitmap.height)},
                {AssetKind::tile_map, asset_name, bake(blank)}};
    } catch (const std::invalid_argument& too_big) {
        throw InputError{bitmap.string(), {}, too_big.what()};
    }
}

std::vector<TileSet> tile_sets_in(Pack pack) {
    std::vector<TileSet> sets;
    if (pack.bytes().empty()) return sets;
    for (const PackEntry& entry : pack.entries(AssetKind::tile_map)) {
        if (pack.name(entry).starts_with(tile_set_prefix)) sets.push_back(draft_of(TileMap{pack.data(entry)}).tile_set);
    }
    return sets;
}

}  // namespace fixie::penguins
