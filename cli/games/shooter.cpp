// The shooter, for the subcommands.
#include <fmt/format.h>

#include <cmath>

#include "authoring/bot/autoplay.hpp"
#include "authoring/common/words.hpp"
#include "authoring/levels/check/report.hpp"
#include "authoring/levels/plan/plan.hpp"
#include "cli/command.hpp"
#include "cli/games/findings.hpp"
#include "cli/target.hpp"
#include "games/shooter/game/game.hpp"
#include "games/shooter/rules/looks.hpp"
#include "games/shooter/view/tour.hpp"

namespace fixie::cli {
namespace {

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
    const LevelReport report = check_level(loaded, asset_names(assets), find_font(assets, "regular"));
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
    return {to_json(report.is_grid ? "grid" : "sectors", report), text, report.warnings, report.errors};
}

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

const char* word_for(shooter::Outcome outcome) {
    if (outcome == shooter::Outcome::playing) return "gave up";
    return outcome == shooter::Outcome::won ? "won" : "lost";
}

std::string summary_of(const shooter::State& state) {
    const shooter::Tally& tally = state.tally;
    const shooter::Kit& kit = state.players[0].kit;
    std::vector<std::string> rounds;
    rounds.reserve(shooter::ammo_kinds);
    for (size_t kind = 0; kind < shooter::ammo_kinds; ++kind)
        rounds.push_back(fmt::format("{} {}", name_of(thing_of(static_cast<shooter::Ammo>(kind))), kit.ammo[kind]));
    return fmt::format("{} after {}: {} ticks, hash {:08x}\n", word_for(state.outcome), clock_text(tally.ticks),
                       tally.ticks, hash_fields(state)) +
           fmt::format("  damage taken {}, health {}, armour {}, kills {}/{}, secrets {}/{}\n  {}\n",
                       tally.damage_taken, kit.health, kit.armour, tally.kills, tally.monsters, tally.secrets_found,
                       tally.secrets, fmt::join(rounds, ", "));
}

Fixed to_fixed(double squares) { return {static_cast<int32_t>(std::lround(squares * Fixed::one))}; }

void move_to(shooter::State& state, Level level, const Viewpoint& at) {
    const World world = shooter::world_of(state, level);
    const Vec2 point{to_fixed(at.x), to_fixed(at.y)};
    const int32_t feet = at.eye_z ? to_height(to_fixed(*at.eye_z)) - shooter::eye_height : lowest_height;
    const Cell cell = find_cell(world, point, feet);
    if (cell == no_cell) throw UsageError{fmt::format("--at: ({}, {}) is outside the level", at.x, at.y)};
    const Gap gap = world.gap(cell);
    if (gap.ceiling <= gap.floor) throw UsageError{fmt::format("--at: ({}, {}) is inside a wall", at.x, at.y)};
    shooter::stand_at(state, level, {point, cell},
                      Angle::wrap(static_cast<int32_t>(std::lround(at.degrees * 65536 / 360))));
    if (at.eye_z)
        state.players[0].position.z = static_cast<Height>(std::clamp<int32_t>(feet, lowest_height, highest_height));
}

/// The level's tour, or the one view from wherever the player stands.
struct Views final : Frames {
    Views(Pack pack, Level level) { shooter::resolve_art(art, pack, level); }

    [[nodiscard]] int32_t count() const override { return tour_frames.value_or(1); }
    void prepare(int32_t frame, const FrameRequest& request) override {
        tour_frames ? shooter::prepare_tour_frame(scene, state, art, frame, request)
                    : shooter::prepare(scene, state, art, nullptr, request);
    }
    void draw(const Canvas& canvas) const override { shooter::draw(scene, canvas); }

    shooter::Art art;
    shooter::State state;
    shooter::Scene scene;
    std::optional<int32_t> tour_frames;
};

class ShooterTools final : public Tools {
public:
    ShooterTools() noexcept : Tools{shooter::Game::info} {}

    [[nodiscard]] LoadedLevel read_level(std::string_view content, const std::string& file,
                                         Pack assets) const override {
        return parse_level(content, file, asset_names(assets));
    }

    [[nodiscard]] std::vector<uint8_t> generate_level(Pack pack, uint32_t seed, int32_t number) const override {
        const auto venue = std::make_unique<shooter::Venue>();
        venue->generate(pack, seed, number);
        const Bytes bytes = venue->bytes(pack);
        return {bytes.begin(), bytes.end()};
    }

    [[nodiscard]] std::string title_of(Pack pack, int32_t number) const override {
        return std::string{Level{info().level(pack, number)}.text(LevelText::title)};
    }

    [[nodiscard]] Findings check(const LoadedLevel& level, int32_t /*number*/, Pack assets) const override {
        return check_one(level, assets);
    }

    [[nodiscard]] Findings autoplay(const Target& target, const Trial& trial) const override {
        const Bytes level = target.level_bytes(trial.level);
        shooter::Setup setup{.seed = trial.seed, .invulnerable = trial.invulnerable};
        if (trial.difficulty != 0) setup.difficulty = static_cast<uint8_t>(trial.difficulty - 1);
        const auto state = std::make_unique<shooter::State>();
        start(*state, Level{level}, setup);

        if (trial.recorder != nullptr) record_opening(*trial.recorder, level, trial.level, *state, false);
        const std::string failure = bot::autoplay(*state, Level{level}, [&](const Input& input, const bot::Bot& bot) {
            if (trial.recorder != nullptr) trial.recorder->tick(input, *state);
            if (!trial.trace || state->tally.ticks % ticks_per_second != 0) return;
            fmt::print(stderr, "{} health {} {}\n", clock_text(state->tally.ticks), state->players[0].kit.health,
                       whereabouts(bot));
        });
        if (trial.recorder != nullptr) trial.recorder->check(*state);
        Findings findings{to_json(*state, failure), summary_of(*state)};
        if (!failure.empty()) findings.errors.push_back(failure);
        return findings;
    }

    [[nodiscard]] std::unique_ptr<Frames> shot(const Target& target, int32_t number, uint32_t /*seed*/,
                                               const std::optional<Viewpoint>& at) const override {
        const Level level{target.level_bytes(number)};
        auto views = std::make_unique<Views>(target.pack(), level);
        shooter::start(views->state, level, {});
        views->state.players[0].lowered = 0;
        if (at) move_to(views->state, level, *at);
        return views;
    }

    [[nodiscard]] std::unique_ptr<Frames> tour(const Target& target, int32_t number, uint32_t /*seed*/) const override {
        const Level level{target.level_bytes(number)};
        auto views = std::make_unique<Views>(target.pack(), level);
        views->tour_frames = shooter::start_tour(views->state, level);
        return views;
    }

    [[nodiscard]] RgbaBitmap draw_map(const Target& target, int32_t number, ScreenSize size) const override {
        return draw_plan(Level{target.level_bytes(number)}, target.cell_sources(), find_font(target.pack(), "regular"),
                         size);
    }
};

const ShooterTools tools;

}  // namespace
}  // namespace fixie::cli
