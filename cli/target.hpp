// What a TARGET on the command line stands for: a game's name, a level file or a pack.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "authoring/levels/load.hpp"
#include "engine/data/pack.hpp"
#include "engine/world/level.hpp"

namespace fixie::cli {

class Target {
public:
    /// Lays `mods`, then a pack or level file, over the default pack. A level file, or a pack that has levels, takes
    /// the place of the campaign. With `endless_seed` the levels are generated instead.
    /// Throws if a file is missing or bad.
    explicit Target(const std::string& name, const std::vector<std::string>& mods = {},
                    std::optional<uint32_t> endless_seed = {});

    [[nodiscard]] Pack pack() const;
    [[nodiscard]] bool is_level_file() const { return is_level_file_; }
    /// A name for the file that levels were last taken from; empty if they are all built in.
    [[nodiscard]] const std::string& levels_source() const { return levels_source_; }
    /// Where a level file has each of its cells; empty for any other target.
    [[nodiscard]] const std::vector<CellSource>& cell_sources() const { return cell_sources_; }
    /// Those that a command takes when it is given no --level: of endless levels, only the first.
    [[nodiscard]] int32_t level_count() const;
    /// Counts from 1. Throws `UsageError` past the last.
    [[nodiscard]] Bytes level_bytes(int32_t number) const;
    [[nodiscard]] Level level(int32_t number) const { return Level{level_bytes(number)}; }

private:
    void lay_over(const std::vector<uint8_t>& pack_bytes, const std::string& file, bool replaces_campaign);

    std::string levels_source_;
    std::vector<CellSource> cell_sources_;
    std::vector<uint8_t> overlaid_;  // empty if the default pack serves as it is
    std::optional<uint32_t> endless_seed_;
    mutable std::map<int32_t, std::vector<uint8_t>> generated_;  // by number
    bool is_level_file_ = false;
};

}  // namespace fixie::cli
