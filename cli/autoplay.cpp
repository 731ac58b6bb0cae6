// fixie autoplay: the bot plays a level, without a display.
#include "authoring/bot/autoplay.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "authoring/common/words.hpp"
#include "cli/command.hpp"
#include "cli/target.hpp"
#include "games/shooter/game/play.hpp"
#include "hosts/common/recording_file.hpp"

namespace fixie::cli {
namespace {

using Json = nlohmann::ordered_json;

struct Options {
    std::string target;
    int32_t level = 1;
    std::optional<uint32_t> seed;
    int32_t difficulty = shooter::Setup{}.difficulty + 1;
    bool endless = false;
    bool invulnerable = false;
    std::string recording;
    bool trace = false;
    bool json = false;
};

Json ammunition_of(const shooter::Kit& kit) {
    Json rounds;
    for (size_t kind = 0; kind < shooter::ammo_kinds; ++kind)
        rounds[std::string{name_of(thing_of(static_cast<shooter::Ammo>(kind)))}] = kit.ammo[kind];
    return rounds;
}

Json to_json(const shooter::State& state, const std::string& failure) {
    const shooter::Tally& tally = state.tally;
    const shooter::Kit& kit = state.players[0].kit;
    return {{"won", failure.empty()},
            {"ticks", tally.ticks},
            {"hash", fmt::format("{:08x}", hash_fields(state))},
            {"damage_taken", tally.damage_taken},
            {"health", kit.health},
            {"armour", kit.armour},
            {"kills", tally.kills},
            {"monsters", tally.monsters},
            {"secrets_found", tally.secrets_found},
            {"secrets", tally.secrets},
            {"ammunition", ammunition_of(kit)},
            {"failure", failure.empty() ? Json{} : Json(failure)}};
}

std::string clock_text(const shooter::State& state) {
    const uint32_t seconds = state.tally.ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

void print_summary(const shooter::State& state) {
    const shooter::Tally& tally = state.tally;
    const shooter::Kit& kit = state.players[0].kit;
    fmt::print("{} after {}: {} ticks, hash {:08x}\n", state.outcome == shooter::Outcome::won ? "won" : "lost",
               clock_text(state), tally.ticks, hash_fields(state));
    fmt::print("  damage taken {}, health {}, armour {}, kills {}/{}, secrets {}/{}\n", tally.damage_taken, kit.health,
               kit.armour, tally.kills, tally.monsters, tally.secrets_found, tally.secrets);
    std::vector<std::string> rounds;
    for (size_t kind = 0; kind < shooter::ammo_kinds; ++kind)
        rounds.push_back(fmt::format("{} {}", name_of(thing_of(static_cast<shooter::Ammo>(kind))), kit.ammo[kind]));
    fmt::print("  {}\n", fmt::join(rounds, ", "));
}

void run(const Options& options) {
    const Target target{options.target, {}, endless_seed(options.endless, options.seed)};
    const Level level = target.level(options.level);
    const auto state = std::make_unique<shooter::State>();
    start(*state, level,
          {.seed = options.seed.value_or(0),
           .difficulty = static_cast<uint8_t>(options.difficulty - 1),
           .invulnerable = options.invulnerable});

    std::optional<RecordingOutput> recording;
    if (!options.recording.empty()) {
        recording.emplace(options.recording, !target.levels_source().empty());
        record_opening(recording->recorder(), target.level_bytes(options.level), options.level, *state, false);
    }
    const std::string failure = bot::autoplay(*state, level, [&](const Input& input, const bot::Bot& bot) {
        if (recording) recording->recorder().tick(input, *state);
        if (options.trace && state->tally.ticks % ticks_per_second == 0)
            fmt::print(stderr, "{} health {} {}\n", clock_text(*state), state->players[0].kit.health, whereabouts(bot));
    });
    if (recording) {
        recording->recorder().check(*state);
        recording->finish();
    }
    options.json ? fmt::print("{}\n", to_json(*state, failure).dump()) : print_summary(*state);
    if (!failure.empty()) throw std::runtime_error{fmt::format("{}: the bot {}", printable(options.target), failure)};
}

void declare(Command command) {
    const auto options = std::make_shared<Options>();
    command.required("TARGET", options->target, "A game, a level file or a pack");
    command.level(options->level);
    command.endless(options->endless);
    command.seed(options->seed);
    command.option("--difficulty", options->difficulty, 1, shooter::difficulty_count, "From 1, the easiest; usually 3");
    command.flag("--invulnerable", options->invulnerable, "Nothing hurts the bot");
    command.option("--record", options->recording, "Record the play to this file");
    command.flag("--trace", options->trace, "Say each second where the bot is and what it is doing");
    command.json(options->json);
    command.run(options, run);
}

const Subcommand autoplay{"autoplay", "Let the bot play a level", declare};

}  // namespace
}  // namespace fixie::cli
