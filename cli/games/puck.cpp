// Puck, for the subcommands.
#include "authoring/common/words.hpp"
#include "cli/games/bot_tools.hpp"
#include "engine/ui/texts.hpp"
#include "games/puck/play.hpp"

namespace fixie::cli {
namespace {

using puck::Play;

class PuckTools final : public BotTools<Play, puck::Bot> {
public:
    [[nodiscard]] std::string title_of(Pack pack, int32_t number) const override {
        return std::string{find_text(pack, info().texts, player_key(Play::setup_for(number, 0), 1))};
    }

    /// There is no file to read, so it plays matches against the opponent, and looks at every state.
    [[nodiscard]] Findings check(const LoadedLevel& level, int32_t number, Pack assets) const override {
        constexpr uint32_t matches = 20;
        int32_t wins = 0;
        Findings findings;
        for (uint32_t seed = 0; seed < matches && findings.errors.empty(); ++seed) {
            play_through(assets, {number, seed}, [&](const Play& play, int32_t ticks, bool is_last) {
                if (play.standing() == Standing::won) ++wins;
                const bool is_sound = is_possible(play.state()) && (!is_last || play.standing() != Standing::playing);
                if (is_sound || !findings.errors.empty()) return;
                findings.errors.push_back(
                    fmt::format("{}: the match with seed {} goes wrong at tick {}", level.file, seed, ticks));
            });
        }
        const bool is_finishable = findings.errors.empty() && wins > 0;
        if (wins == 0) findings.errors.push_back(fmt::format("{}: the bot never wins", level.file));
        findings.json = {{"kind", "opponent"}, {"finishable", is_finishable},   {"matches", matches},
                         {"wins", wins},       {"warnings", findings.warnings}, {"errors", findings.errors}};
        findings.text = fmt::format("{}: {}\n  the bot wins {} of {} matches against {}\n", printable(level.file),
                                    is_finishable ? "can be finished" : "CANNOT be finished", wins, matches,
                                    printable(title_of(assets, number)));
        return findings;
    }

private:
    [[nodiscard]] std::string summary(const Play& play) const override {
        return fmt::format("goals {}-{}", play.state().goals[0], play.state().goals[1]);
    }

    /// Just after a hit, well into a rally.
    [[nodiscard]] bool is_worth_showing(const Play& play, int32_t ticks) const override {
        const puck::State& state = play.state();
        return ticks > 8 * ticks_per_second && state.phase == puck::Phase::rally &&
               state.gravity != puck::Gravity::none && state.paddles[0].stun_ticks == puck::stun_ticks / 2;
    }
};

const PuckTools tools;

}  // namespace
}  // namespace fixie::cli
