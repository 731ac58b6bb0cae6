// fixie autoplay: the bot plays a level, without a display.
#include <fmt/core.h>

#include "authoring/common/words.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/games/findings.hpp"
#include "cli/target.hpp"
#include "hosts/common/recording_file.hpp"

namespace fixie::cli {
namespace {

struct Options {
    std::string target;
    int32_t level = 1;
    std::optional<uint32_t> seed;
    int32_t difficulty = 0;  // the usual one
    bool endless = false;
    bool invulnerable = false;
    std::string recording;
    bool trace = false;
    bool json = false;
};

void run(const Options& options) {
    refuse_overwriting(options.recording, options.target);
    const Target target{options.target, {}, endless_seed(options.endless, options.seed)};
    target.require_level(options.level);
    std::optional<RecordingOutput> recording;
    if (!options.recording.empty()) recording.emplace(options.recording, !target.levels_source().empty());
    const Findings findings =
        target.tools().autoplay(target, {.level = options.level,
                                         .seed = options.seed.value_or(0),
                                         .difficulty = options.difficulty,
                                         .invulnerable = options.invulnerable,
                                         .trace = options.trace,
                                         .recorder = recording ? &recording->recorder() : nullptr});
    if (recording) recording->finish();
    fmt::print("{}", options.json ? findings.json.dump() + "\n" : findings.text);
    if (findings.errors.empty()) return;
    throw std::runtime_error{fmt::format("{}: the bot {}", printable(options.target), findings.errors[0])};
}

void declare(Command command) {
    const auto options = std::make_shared<Options>();
    command.required("TARGET", options->target, "A game, a level file or a pack");
    command.level(options->level);
    command.endless(options->endless);
    command.seed(options->seed);
    command.option("--difficulty", options->difficulty, 1, shooter::difficulty_count,
                   "Of the shooter: from 1, the easiest; usually 3");
    command.flag("--invulnerable", options->invulnerable, "Nothing hurts the bot");
    command.option("--record", options->recording, "Record the play to this file");
    command.flag("--trace", options->trace, "Say each second where the bot is and what it is doing");
    command.json(options->json);
    command.run(options, run);
}

const Subcommand autoplay{"autoplay", "Let the bot play a level", declare};

}  // namespace
}  // namespace fixie::cli
