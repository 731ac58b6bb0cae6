// The files of Penguins: levels, level lists and tile sets. docs/penguins.md gives the formats.
// Every failure is an `InputError`.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/penguins/draft.hpp"

namespace fixie::penguins {

inline constexpr size_t file_limit = size_t{4} << 20;  // bytes

struct LevelFile {
    std::filesystem::path file;
    Draft draft;
    std::vector<int32_t> thing_lines;
    std::vector<Asset> own_tile_set;  // if that lies beside the file

    /// `FILE:LINE: cause` for each warning. Throws for the first flaw that is not one.
    [[nodiscard]] std::vector<std::string> check() const;
};

/// The tile set comes from beside the file, or else from the pack. The level may still have flaws.
LevelFile parse_level(std::string_view text, const std::filesystem::path& file, Pack pack);
LevelFile read_level(const std::filesystem::path& file, Pack pack);
std::string level_text(const Draft& draft);

bool is_level_list(const std::filesystem::path& file);
/// The levels of a list, in order, or the one level of any other file.
std::vector<LevelFile> read_levels(const std::filesystem::path& file, Pack pack);

/// The levels, checked and named by `prefix` and their number, and the tile sets that came with them.
std::vector<Asset> assets_of(const std::vector<LevelFile>& levels, const std::string& prefix);

/// Its pictures, and then its blank map. Its name is the file's.
std::vector<Asset> read_tile_set(const std::filesystem::path& file);
std::vector<TileSet> tile_sets_in(Pack pack);

/// A list bakes all that it names; the other files in its folder give nothing by themselves.
std::vector<Asset> bake_tile_maps(const Source& source);

}  // namespace fixie::penguins
