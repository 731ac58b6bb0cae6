// fixie check: validates a level or a pack, and works out whether each level can be finished.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "authoring/baker/pack_file.hpp"
#include "authoring/baker/pack_writer.hpp"
#include "authoring/common/files.hpp"
#include "authoring/common/words.hpp"
#include "authoring/levels/check/report.hpp"
#include "authoring/levels/profiles.hpp"
#include "cli/command.hpp"
#include "cli/target.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/runtime/pack_validator.hpp"

namespace fixie::cli {
namespace {

using Json = nlohmann::ordered_json;

struct Options {
    std::string file;
    int32_t level = 0;  // the whole file
    bool endless = false;
    std::optional<uint32_t> seed;
    bool json = false;
};

struct Findings {
    Json json;
    std::string text;
    LevelReport total;
};

Json to_json(const char* kind, const LevelReport& report) {
    return {{"kind", kind},
            {"monsters", report.monsters},
            {"items", report.items},
            {"secrets", report.secrets},
            {"doors", report.doors},
            {"sectors", report.sectors},
            {"area", report.area},
            {"finishable", report.finishable},
            {"profiles", report.profiles},
            {"warnings", report.warnings},
            {"errors", report.errors}};
}

Findings check_one(const LoadedLevel& loaded, Pack assets) {
    const LevelReport report = check_level(loaded, asset_names(assets));
    const LevelHeader& header = loaded.level().header();
    const std::string size = report.is_grid ? fmt::format("{}x{} grid", int{header.width}, int{header.height})
                                            : fmt::format("sectors {}", report.sectors);
    const char* unfinishable = report.has_exit ? "CANNOT be finished" : "has no exit";
    const char* verdict = report.finishable ? "can be finished" : unfinishable;
    std::string text =
        fmt::format("{}: {}\n  {}, area {}, enemies {}, items {}, secrets {}, doors {}, bytes {}\n  fits {}\n",
                    printable(loaded.file), verdict, size, report.area, report.monsters, report.items, report.secrets,
                    report.doors, loaded.bytes.size(), fmt::join(report.profiles, ", "));
    for (const std::string& excess : report.excesses) text += fmt::format("  too big for {}\n", excess);
    return {to_json(report.is_grid ? "grid" : "sectors", report), text, report};
}

void add(LevelReport& total, const LevelReport& report) {
    total.monsters += report.monsters;
    total.items += report.items;
    total.secrets += report.secrets;
    total.doors += report.doors;
    total.area += report.area;
    total.sectors += report.sectors;
    total.finishable = total.finishable && report.finishable;
    std::erase_if(total.profiles,
                  [&](std::string_view name) { return std::ranges::count(report.profiles, name) == 0; });
    total.warnings.insert(total.warnings.end(), report.warnings.begin(), report.warnings.end());
    total.errors.insert(total.errors.end(), report.errors.begin(), report.errors.end());
}

/// A pack may be a mod, so its levels may use the default pack's assets too.
Findings check_whole_pack(const Blob& bytes, const std::string& file) {
    check_pack(bytes, file);
    const Pack pack{bytes};
    const Blob assets = overlay(default_pack(), pack);
    Findings all{.text = fmt::format("{}: a sound pack; assets {}\n", printable(file), pack.entries().size()),
                 .total = {.finishable = true}};
    for (const Profile* each : all_profiles) all.total.profiles.push_back(each->name);
    Json levels = Json::array();
    for (const PackEntry& entry : pack.entries(AssetKind::level)) {
        const Bytes level = pack.data(entry);
        Findings one =
            check_one({fmt::format("{}:{}", file, pack.name(entry)), {level.begin(), level.end()}}, Pack{assets});
        one.json["name"] = printable(pack.name(entry));
        levels.push_back(one.json);
        all.text += one.text;
        add(all.total, one.total);
    }
    all.json = to_json("pack", all.total);
    all.json["levels"] = levels;
    return all;
}

Findings examine(const Options& options) {
    if (options.endless || options.level != 0) {
        const Target target{options.file, {}, endless_seed(options.endless, options.seed)};
        const int32_t number = std::max(options.level, 1);
        const Bytes level = target.level_bytes(number);
        const std::string name = options.endless ? fmt::format("seed {}", options.seed.value_or(0)) : options.file;
        return check_one({fmt::format("{}, level {}", name, number), {level.begin(), level.end()}}, target.pack());
    }
    const Blob content = read_file(options.file, pack_file_limit);
    if (looks_like_pack(content) || extension_of(options.file) == ".pack")
        return check_whole_pack(content, options.file);
    return check_one(load_level(options.file, asset_names(default_pack())), default_pack());
}

void run(const Options& options) {
    const Findings findings = examine(options);
    for (const std::string& warning : findings.total.warnings) fmt::print(stderr, "{}\n", warning);
    fmt::print("{}", options.json ? findings.json.dump(2) + "\n" : findings.text);

    const std::vector<std::string>& errors = findings.total.errors;
    if (errors.empty()) return;
    for (size_t index = 0; index + 1 < errors.size(); ++index) fmt::print(stderr, "{}\n", errors[index]);
    throw std::runtime_error{errors.back()};
}

void declare(Command command) {
    const auto options = std::make_shared<Options>();
    command.required("FILE", options->file, "A level or a pack; with --endless, the game");
    command.level(options->level);
    command.endless(options->endless);
    command.seed(options->seed);
    command.json(options->json);
    command.run(options, run);
}

const Subcommand check{"check", "Validate a level or pack", declare};

}  // namespace
}  // namespace fixie::cli
