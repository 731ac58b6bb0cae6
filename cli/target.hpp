// What a TARGET on the command line stands for: a game's name, a level file or a pack.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/games/tools.hpp"
#include "engine/data/pack.hpp"

namespace fixie::cli {

// Games are known by their place in `arcade::games`.
std::optional<size_t> find_game(std::string_view id);
size_t game_of_level_file(const std::string& file);

class Target {
public:
    /// Lays `mods`, then a pack or level file, over the default pack. A level file, or a pack that has levels, takes
    /// the place of the campaign. With `endless_seed` the levels are generated instead.
    /// Throws if a file is missing or bad.
    explicit Target(const std::string& name, const std::vector<std::string>& mods = {},
                    std::optional<uint32_t> endless_seed = {});

    /// For a pack, the first game that it has levels for.
    [[nodiscard]] size_t game() const { return game_; }
    [[nodiscard]] const Tools& tools() const { return Tools::of(game_); }
    [[nodiscard]] Pack pack() const;
    /// As it was given.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool is_level_file() const { return is_level_file_; }
    /// A name for the file that levels were last taken from; empty if they are all built in.
    [[nodiscard]] const std::string& levels_source() const { return levels_source_; }
    /// Where a level file has each of its cells; empty for any other target.
    [[nodiscard]] const std::vector<CellSource>& cell_sources() const { return cell_sources_; }
    /// Those that a command takes when it is given no --level: of endless levels, only the first.
    [[nodiscard]] int32_t level_count() const;
    /// Counts from 1. Throws `UsageError` past the last.
    [[nodiscard]] Bytes level_bytes(int32_t number) const;
    void require_level(int32_t number) const { static_cast<void>(level_bytes(number)); }

private:
    void lay_over(const std::vector<uint8_t>& pack_bytes, const std::string& file, bool replaces_campaign);

    std::string name_;
    size_t game_ = 0;
    std::string levels_source_;
    std::vector<CellSource> cell_sources_;
    std::vector<uint8_t> overlaid_;  // empty if the default pack serves as it is
    std::optional<uint32_t> endless_seed_;
    mutable std::map<int32_t, std::vector<uint8_t>> generated_;  // by number
    bool is_level_file_ = false;
};

}  // namespace fixie::cli
