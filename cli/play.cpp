// fixie play
#include <random>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/target.hpp"
#include "hosts/common/user_folders.hpp"
#include "hosts/sdl/run.hpp"

namespace fixie::cli {
namespace {

struct Options {
    std::string target;
    int32_t level = 0;
    std::optional<uint32_t> seed;
    bool endless = false;
    ScreenSize size;
    std::vector<std::string> mods;
    std::string recording;
};

/// Levels from elsewhere have saves of their own, so that trying one never disturbs the campaign.
std::filesystem::path saves_folder_for(const Target& target) {
    const std::filesystem::path folder = saves_folder();
    return folder.empty() || target.levels_source().empty() ? folder : folder / "custom" / target.levels_source();
}

void run(const Options& options) {
    refuse_overwriting(options.recording, options.target, options.mods);
    const uint32_t seed = options.seed.value_or(std::random_device{}() % 1'000'000);  // short enough to pass on
    const Target target{options.target.empty() ? std::string{arcade::games[0].id} : options.target, options.mods,
                        endless_seed(options.endless, seed)};
    const int32_t level = options.level == 0 && (target.is_level_file() || options.endless) ? 1 : options.level;
    target.require_level(std::max(level, 1));
    const bool has_own_levels = target.levels_source().empty();

    std::optional<RecordingOutput> recording;
    if (!options.recording.empty()) recording.emplace(options.recording, !has_own_levels);
    const Launch launch{.level_number = static_cast<uint8_t>(level),
                        .seed = seed,
                        .is_endless = options.endless,
                        .tells_story = !target.is_level_file(),
                        .is_visit = options.level != 0 || options.endless};
    const auto show = target.tools().make_show(target, {.pack = target.pack(),
                                                        .game = target.game(),
                                                        .launch = launch,
                                                        .opens_launcher = options.target.empty() && level == 0,
                                                        .saves_folder = saves_folder_for(target),
                                                        .recording = recording ? &*recording : nullptr});
    sdl::run(*show, options.size);
}

void declare(Command command) {
    const auto options = std::make_shared<Options>();
    command.option("TARGET", options->target, "A game, a level file or a pack; without one, the launcher opens");
    command.level(options->level);
    command.seed(options->seed);
    command.endless(options->endless);
    command.size(options->size);
    command.option("--mod", options->mods, "A pack to lay over the built-in one; may be repeated");
    command.option("--record", options->recording, "Record the play to this file");
    command.run(options, run);
}

const Subcommand play{"play", "Play in a window", declare};

}  // namespace
}  // namespace fixie::cli
