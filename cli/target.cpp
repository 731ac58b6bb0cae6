#include "cli/target.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "authoring/baker/pack_file.hpp"
#include "authoring/baker/pack_writer.hpp"
#include "authoring/common/files.hpp"
#include "authoring/common/words.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/runtime/pack_validator.hpp"
#include "games/arcade/games.hpp"

namespace fixie::cli {
namespace {

bool has_levels(Pack pack, const GameInfo& game) { return game.coded_levels == 0 && game.level_count(pack) > 0; }

std::optional<size_t> first_game(const auto& fits) {
    for (size_t game = 0; game < arcade::games.size(); ++game) {
        if (fits(Tools::of(game))) return game;
    }
    return std::nullopt;
}

}  // namespace

std::optional<size_t> find_game(std::string_view id) {
    return first_game([&](const Tools& tools) { return tools.info().id == id; });
}

size_t game_of_level_file(const std::string& file) {
    const std::string extension = extension_of(file);
    return first_game([&](const Tools& tools) { return tools.level_extension() == extension; }).value_or(0);
}

Target::Target(const std::string& name, const std::vector<std::string>& mods, std::optional<uint32_t> endless_seed)
    : name_{name}, game_{find_game(name).value_or(0)}, endless_seed_{endless_seed} {
    for (const std::string& mod : mods) lay_over(read_pack(mod), mod, false);
    if (find_game(name)) return;

    refuse_unknown_word(name);
    const Blob content = read_file(name);
    is_level_file_ = !looks_like_pack(content) && extension_of(name) != ".pack";
    if (is_level_file_ && endless_seed) throw UsageError{"--endless makes its own levels, so it takes no level file"};
    if (is_level_file_) {
        game_ = game_of_level_file(name);
        LoadedLevel loaded = tools().read_level(as_text(content), name, pack());
        for (const std::string& warning : loaded.warnings) fmt::print(stderr, "{}\n", warning);
        lay_over(tools().pack_of(loaded, pack()), name, true);
        cell_sources_ = std::move(loaded.sources);
    } else {
        check_pack(content, name);
        game_ = first_game([&](const Tools& each) { return has_levels(Pack{content}, each.info()); }).value_or(0);
        lay_over(content, name, true);
    }
}

Pack Target::pack() const { return overlaid_.empty() ? default_pack() : Pack{overlaid_}; }

int32_t Target::level_count() const { return endless_seed_ ? 1 : tools().info().level_count(pack()); }

Bytes Target::level_bytes(int32_t number) const {
    if (endless_seed_) {
        return generated_.try_emplace(number, tools().generate_level(pack(), *endless_seed_, number)).first->second;
    }
    if (number < 1 || number > level_count()) {
        throw UsageError{fmt::format("there is no level {}; the last is {}", number, level_count())};
    }
    return tools().info().level(pack(), number);
}

void Target::lay_over(const Blob& pack_bytes, const std::string& file, bool replaces_campaign) {
    const Pack top{pack_bytes};
    std::vector<Asset> base = assets_of(pack());
    for (const GameInfo& game : arcade::games) {
        if (!has_levels(top, game)) continue;
        levels_source_ = std::filesystem::path{file}.filename().string();
        const auto is_replaced = [&](const Asset& asset) {
            return replaces_campaign && asset.kind == game.level_kind && asset.name.starts_with(game.level_prefix);
        };
        std::erase_if(base, is_replaced);
    }
    overlaid_ = overlay(Pack{write_pack(std::move(base))}, top);
}

}  // namespace fixie::cli
