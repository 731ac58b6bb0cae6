#include "cli/target.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "authoring/baker/pack_file.hpp"
#include "authoring/baker/pack_writer.hpp"
#include "authoring/common/files.hpp"
#include "authoring/common/words.hpp"
#include "authoring/levels/load.hpp"
#include "cli/command.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/runtime/pack_validator.hpp"
#include "games/arcade/games.hpp"
#include "games/shooter/game/venue.hpp"

namespace fixie::cli {
namespace {

/// A bare word that is neither a game nor a file is most likely a misspelt game or command.
void refuse_unknown_word(const std::string& name) {
    std::error_code ignored;
    if (name.find_first_of("./\\") != std::string::npos || std::filesystem::exists(name, ignored)) return;
    std::vector<std::string> known = subcommand_names();
    for (const arcade::GameInfo& game : arcade::games) known.emplace_back(game.id);
    throw UsageError{in_quotes(name) + " is not a game, a command or a file" + did_you_mean(name, known)};
}

Blob pack_of_level(const LoadedLevel& loaded) {
    for (const std::string& warning : loaded.warnings) fmt::print(stderr, "{}\n", warning);
    return write_pack({{AssetKind::level, std::string{shooter::level_prefix} + "file", loaded.bytes}});
}

}  // namespace

Target::Target(const std::string& name, const std::vector<std::string>& mods, std::optional<uint32_t> endless_seed)
    : endless_seed_{endless_seed} {
    for (const std::string& mod : mods) lay_over(read_pack(mod), mod, false);
    if (std::ranges::count(arcade::games, name, &arcade::GameInfo::id) > 0) return;

    refuse_unknown_word(name);
    const Blob content = read_file(name);
    is_level_file_ = !looks_like_pack(content) && extension_of(name) != ".pack";
    if (is_level_file_ && endless_seed) throw UsageError{"--endless makes its own levels, so it takes no level file"};
    if (is_level_file_) {
        LoadedLevel loaded = parse_level(as_text(content), name, asset_names(pack()));
        lay_over(pack_of_level(loaded), name, true);
        cell_sources_ = std::move(loaded.sources);
    } else {
        check_pack(content, name);
        lay_over(content, name, true);
    }
}

Pack Target::pack() const { return overlaid_.empty() ? default_pack() : Pack{overlaid_}; }

int32_t Target::level_count() const { return endless_seed_ ? 1 : shooter::levels_in(pack()).count(); }

Bytes Target::level_bytes(int32_t number) const {
    if (endless_seed_) {
        const auto venue = std::make_unique<shooter::Venue>();
        venue->generate(pack(), *endless_seed_, number);
        const Bytes bytes = venue->bytes(pack());
        return generated_.try_emplace(number, bytes.begin(), bytes.end()).first->second;
    }
    if (number < 1 || number > level_count()) {
        throw UsageError{fmt::format("there is no level {}; the last is {}", number, level_count())};
    }
    return shooter::levels_in(pack()).bytes(number);
}

void Target::lay_over(const Blob& pack_bytes, const std::string& file, bool replaces_campaign) {
    const Pack top{pack_bytes};
    std::vector<Asset> base = assets_of(pack());
    if (shooter::levels_in(top).count() > 0) {
        levels_source_ = std::filesystem::path{file}.filename().string();
        const auto is_replaced = [&](const Asset& asset) {
            return replaces_campaign && asset.kind == AssetKind::level && asset.name.starts_with(shooter::level_prefix);
        };
        std::erase_if(base, is_replaced);
    }
    overlaid_ = overlay(Pack{write_pack(std::move(base))}, top);
}

}  // namespace fixie::cli
