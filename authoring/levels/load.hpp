// Levels from files of any format. Every failure is an `InputError`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/common/input_error.hpp"
#include "engine/data/pack.hpp"
#include "engine/world/level.hpp"

namespace fixie {

/// The assets that a native level may name. An empty list allows any name.
struct AssetNames {
    std::vector<std::string> textures, skies, music;
};

AssetNames asset_names(Pack pack);

/// Where a square or sector stands in its file.
struct CellSource {
    FilePlace place;
    std::string room;  // empty on a grid, and for a room without a name
};

struct LoadedLevel {
    std::string file;
    std::vector<uint8_t> bytes;
    std::vector<std::string> warnings;  // each as `FILE:LINE: cause`
    std::vector<CellSource> sources;    // by `World::ordinal`; empty for a level that came from a pack
    bool is_native = false;

    /// Valid for as long as `bytes` is.
    [[nodiscard]] Level level() const& { return Level{bytes}; }
    [[nodiscard]] Level level() const&& = delete;
};

/// A native level, a JSD map or an Anarch picture. They are known by their content, or else by their extension.
LoadedLevel load_level(const std::filesystem::path& file, const AssetNames& known = {});

/// The same for a file's content. `name` stands for the file's.
LoadedLevel parse_level(std::string_view content, const std::string& name = "level.toml", const AssetNames& known = {});

}  // namespace fixie
