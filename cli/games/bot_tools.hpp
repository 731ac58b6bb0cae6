// `shot`, `bench` and `autoplay` for any game that has a `Play` (engine/runtime/session.hpp) and a bot.
#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <memory>
#include <vector>

#include "cli/games/findings.hpp"
#include "cli/games/tools.hpp"
#include "cli/target.hpp"
#include "engine/runtime/session.hpp"

namespace fixie::cli {

/// A `Bot` is made afresh for each level, and has `Input operator()(const Play&, Bytes level)`.
template <class Play, class Bot>
class BotTools : public Tools {
public:
    BotTools() noexcept : Tools{Play::info} {}

    [[nodiscard]] Findings autoplay(const Target& target, const Trial& trial) const override {
        if (trial.difficulty != 0) refuse("--difficulty");
        if (trial.invulnerable) refuse("--invulnerable");
        Findings findings;
        play_through(target.pack(), trial, [&](const Play& play, int32_t ticks, bool is_last) {
            if (trial.trace && ticks % ticks_per_second == 0)
                fmt::print(stderr, "{} {}\n", clock_text(ticks), summary(play));
            if (is_last) findings = report(play, ticks);
        });
        return findings;
    }

    [[nodiscard]] std::unique_ptr<Frames> shot(const Target& target, int32_t number, uint32_t seed,
                                               const std::optional<Viewpoint>& at) const override {
        if (at) refuse("--at");
        auto frames = std::make_unique<Moments>(target.pack(), target.level_bytes(number));
        play_through(target.pack(), {number, seed}, [&](const Play& play, int32_t ticks, bool is_last) {
            if (frames->plays.empty() && (is_last || is_worth_showing(play, ticks))) frames->plays.push_back(play);
        });
        return frames;
    }

    /// The bot's game, one frame a second.
    [[nodiscard]] std::unique_ptr<Frames> tour(const Target& target, int32_t number, uint32_t seed) const override {
        auto frames = std::make_unique<Moments>(target.pack(), target.level_bytes(number));
        play_through(target.pack(), {number, seed}, [&](const Play& play, int32_t ticks, bool /*is_last*/) {
            if (ticks % ticks_per_second == 0) frames->plays.push_back(play);
        });
        return frames;
    }

protected:
    static constexpr int32_t most_ticks = 30 * 60 * ticks_per_second;

    /// How things stand, in a few words.
    [[nodiscard]] virtual std::string summary(const Play& play) const = 0;
    /// `fixie shot` draws the first such moment of the bot's game.
    [[nodiscard]] virtual bool is_worth_showing(const Play& /*play*/, int32_t /*ticks*/) const { return true; }

    /// Calls `watch(play, ticks, is_last)` at the start and after each tick.
    static void play_through(Pack pack, const Trial& trial, const auto& watch) {
        const Platform platform{.pack = pack, .recorder = trial.recorder};
        const auto session = std::make_unique<Session<Play>>();
        const auto bot = std::make_unique<Bot>();
        session->start(platform, trial.level, Play::setup_for(trial.level, trial.seed));
        const Bytes level = session->level(pack);
        for (int32_t ticks = 0;; ++ticks) {
            const bool is_last = session->play().standing() != Standing::playing || ticks == most_ticks;
            watch(session->play(), ticks, is_last);
            if (is_last) break;
            SoundEvents unheard;
            session->tick(platform, (*bot)(session->play(), level), unheard);
        }
        session->rest(platform);
    }

private:
    struct Moments final : Frames {
        Moments(Pack assets, Bytes bytes) : pack{assets}, level{bytes} {}

        [[nodiscard]] int32_t count() const override { return static_cast<int32_t>(plays.size()); }
        void prepare(int32_t frame, const FrameRequest& request) override {
            plays[static_cast<size_t>(frame)].prepare(scene, pack, level, request);
        }
        void draw(const Canvas& canvas) const override { draw_scene(scene, canvas); }

        Pack pack;
        Bytes level;
        std::vector<Play> plays;
        typename Play::Scene scene;
    };

    static void draw_scene(const typename Play::Scene& scene, const Canvas& canvas) { draw(scene, canvas); }

    [[nodiscard]] Findings report(const Play& play, int32_t ticks) const {
        const bool has_won = play.standing() == Standing::won;
        const char* failure = play.standing() == Standing::lost ? "lost" : "gave up";
        const std::string hash = fmt::format("{:08x}", hash_fields(play.state()));
        Findings findings{{{"won", has_won}, {"ticks", ticks}, {"hash", hash}, {"summary", summary(play)}},
                          fmt::format("{} after {}: {} ticks, hash {}\n  {}\n", has_won ? "won" : failure,
                                      clock_text(ticks), ticks, hash, summary(play))};
        if (!has_won) findings.errors.emplace_back(play.standing() == Standing::lost ? "lost" : "ran out of time");
        return findings;
    }
};

}  // namespace fixie::cli
