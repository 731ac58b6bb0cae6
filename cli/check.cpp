// fixie check: validates a level or a pack, and works out whether each level can be finished.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "authoring/baker/pack_file.hpp"
#include "authoring/baker/pack_writer.hpp"
#include "authoring/common/files.hpp"
#include "authoring/common/words.hpp"
#include "authoring/levels/profiles.hpp"
#include "cli/command.hpp"
#include "cli/games/findings.hpp"
#include "cli/target.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/runtime/pack_validator.hpp"
#include "games/arcade/games.hpp"

namespace fixie::cli {
namespace {

struct Options {
    std::string file;
    int32_t level = 0;  // the whole file
    bool endless = false;
    std::optional<uint32_t> seed;
    bool json = false;
};

/// The sums of many levels' findings.
Findings no_levels(const char* kind, std::string heading) {
    Json json{{"kind", kind}};
    for (const char* count : {"monsters", "items", "secrets", "doors", "sectors", "area"}) json[count] = 0;
    json["finishable"] = true;
    for (const Profile* each : all_profiles) json["profiles"].push_back(each->name);
    for (const char* list : {"warnings", "errors", "levels"}) json[list] = Json::array();
    return {json, std::move(heading)};
}

void add(Findings& all, Findings one, std::string_view name) {
    for (const auto& [key, value] : one.json.items()) {
        if (value.is_number_integer() && all.json.contains(key))
            all.json[key] = all.json[key].get<int64_t>() + value.get<int64_t>();
    }
    all.json["finishable"] = all.json["finishable"].get<bool>() && one.json["finishable"].get<bool>();
    const Json profiles = one.json.value("profiles", all.json["profiles"]);
    std::erase_if(all.json["profiles"].get_ref<Json::array_t&>(),
                  [&](const Json& each) { return std::count(profiles.begin(), profiles.end(), each) == 0; });
    all.warnings.insert(all.warnings.end(), one.warnings.begin(), one.warnings.end());
    all.errors.insert(all.errors.end(), one.errors.begin(), one.errors.end());
    all.json["warnings"] = all.warnings;
    all.json["errors"] = all.errors;
    one.json["name"] = printable(name);
    all.json["levels"].push_back(one.json);
    all.text += one.text;
}

/// A pack may be a mod, so its levels may use the default pack's assets too.
Findings check_whole_pack(const Blob& bytes, const std::string& file) {
    check_pack(bytes, file);
    const Pack pack{bytes};
    const Blob assets = overlay(default_pack(), pack);
    Findings all =
        no_levels("pack", fmt::format("{}: a sound pack; assets {}\n", printable(file), pack.entries().size()));
    for (const PackEntry& entry : pack.entries()) {
        const auto* game = std::ranges::find_if(arcade::games, [&](const GameInfo& each) {
            return each.coded_levels == 0 && each.level_kind == entry.kind;
        });
        if (game == arcade::games.end()) continue;
        const Bytes level = pack.data(entry);
        const LoadedLevel loaded{fmt::format("{}:{}", file, pack.name(entry)), {level.begin(), level.end()}};
        add(all, Tools::of(game - arcade::games.begin()).check(loaded, 1, Pack{assets}), pack.name(entry));
    }
    return all;
}

Findings check_level_of(const Target& target, const std::string& name, int32_t number) {
    const Bytes level = target.level_bytes(number);
    return target.tools().check({fmt::format("{}, level {}", name, number), {level.begin(), level.end()}}, number,
                                target.pack());
}

Findings examine(const Options& options) {
    const std::string& name = options.file;
    if (options.endless || options.level != 0) {
        const Target target{name, {}, endless_seed(options.endless, options.seed)};
        return check_level_of(target, options.endless ? fmt::format("seed {}", options.seed.value_or(0)) : name,
                              std::max(options.level, 1));
    }
    if (find_game(name)) {
        const Target target{name};
        Findings all = no_levels("game", "");
        for (int32_t number = 1; number <= target.level_count(); ++number) {
            add(all, check_level_of(target, name, number), target.tools().title_of(target.pack(), number));
        }
        return all;
    }
    const Blob content = read_file(name, pack_file_limit);
    if (looks_like_pack(content) || extension_of(name) == ".pack") return check_whole_pack(content, name);
    const Tools& tools = Tools::of(game_of_level_file(name));
    return tools.check(tools.read_level(as_text(read_file(name)), name, default_pack()), 1, default_pack());
}

void run(const Options& options) {
    const Findings findings = examine(options);
    for (const std::string& warning : findings.warnings) fmt::print(stderr, "{}\n", warning);
    fmt::print("{}", options.json ? findings.json.dump(2) + "\n" : findings.text);

    const std::vector<std::string>& errors = findings.errors;
    if (errors.empty()) return;
    for (size_t index = 0; index + 1 < errors.size(); ++index) fmt::print(stderr, "{}\n", errors[index]);
    throw std::runtime_error{errors.back()};
}

void declare(Command command) {
    const auto options = std::make_shared<Options>();
    command.required("FILE", options->file, "A level file, a pack or a game");
    command.level(options->level);
    command.endless(options->endless);
    command.seed(options->seed);
    command.json(options->json);
    command.run(options, run);
}

const Subcommand check{"check", "Validate a level or pack", declare};

}  // namespace
}  // namespace fixie::cli
