// Penguins for the subcommands.
#include "authoring/baker/pack_writer.hpp"
#include "authoring/common/words.hpp"
#include "authoring/penguins/bot.hpp"
#include "authoring/penguins/files.hpp"
#include "cli/games/bot_tools.hpp"
#include "hosts/common/editing_show.hpp"

namespace fixie::cli {
namespace {

using penguins::Play;
using penguins::Thing;

struct Pilot {
    penguins::Bot bot;

    Input operator()(const Play& play, Bytes level) { return bot.decide(play.state(), TileMap{level}); }
};

class PenguinsTools final : public BotTools<Play, Pilot> {
public:
    [[nodiscard]] std::string_view level_extension() const override { return ".dat"; }

    /// Of a list, it checks every level and gives the first.
    [[nodiscard]] LoadedLevel read_level(std::string_view /*content*/, const std::string& file,
                                         Pack assets) const override {
        const std::vector<penguins::LevelFile> levels = penguins::read_levels(file, assets);
        LoadedLevel loaded{file, penguins::bake(levels.front().draft)};
        for (const penguins::LevelFile& level : levels)
            std::ranges::copy(level.check(), std::back_inserter(loaded.warnings));
        return loaded;
    }

    [[nodiscard]] Blob pack_of(const LoadedLevel& level, Pack assets) const override {
        return write_pack(
            penguins::assets_of(penguins::read_levels(level.file, assets), std::string{info().level_prefix}));
    }

    [[nodiscard]] std::string title_of(Pack pack, int32_t number) const override {
        return std::string{TileMap{info().level(pack, number)}.title()};
    }

    [[nodiscard]] Findings check(const LoadedLevel& level, int32_t /*number*/, Pack assets) const override {
        const TileMap map{level.bytes};
        const bool is_list = penguins::is_level_list(level.file);
        const std::string file = printable(level.file);
        Findings findings{{{"kind", is_list ? "level_list" : "tile_map"}, {"finishable", true}}, {}, level.warnings};
        if (is_list) {
            const size_t count = penguins::read_levels(level.file, assets).size();
            findings.json["levels"] = count;
            findings.text = fmt::format("{}: a list of {} levels of Penguins\n", file, count);
        } else if (map.cells().size() == 1) {
            findings.json["kind"] = "tile_set";
            findings.text = fmt::format("{}: a set of {} tiles\n", file, map.header().last_tile);
        } else {
            add_facts(findings, penguins::draft_of(map), file);
        }
        findings.json["warnings"] = findings.warnings;
        findings.json["errors"] = findings.errors;
        return findings;
    }

    /// The whole level as it starts.
    [[nodiscard]] RgbaBitmap draw_map(const Target& target, int32_t number, ScreenSize size) const override {
        const TileMap map{target.level_bytes(number)};
        const int32_t tile = std::max(std::min(size.width / map.width(), size.height / map.height()), 1);
        const penguins::Lens lens{tile,
                                  {(size.width - map.width() * tile) / 2, (size.height - map.height() * tile) / 2}};
        const penguins::Stage stage = penguins::set_stage(target.pack(), map, lens, size, 0);
        std::vector<Colour> pixels(static_cast<size_t>(size.width) * column_stride(size.height));
        const Canvas canvas{{pixels.data(), 0, size.width, size.height}, &portable_kernels};
        draw_stage(stage, canvas);
        for (const Placement thing : penguins::draft_of(map).things) {
            const Thing kind = penguins::kind_of(thing);
            const Vec2 anchor =
                penguins::centre_of(thing) + Vec2{{}, kind == Thing::penguin ? Fixed::ratio(1, 2) : Fixed{}};
            draw_frame(canvas, penguins::place_pose(sheet_of(target.pack(), kind), 0, lens.pixel_of(anchor), tile));
        }
        RgbaBitmap bitmap{size.width, size.height};
        for (int32_t x = 0; x < size.width; ++x) {
            for (int32_t y = 0; y < size.height; ++y) bitmap.at(x, y) = rgba_of(canvas.strip.column(x)[y]);
        }
        return bitmap;
    }

    [[nodiscard]] std::unique_ptr<Show> make_show(const Target& target, const PlayPlan& plan) const override {
        const bool is_one_file = target.is_level_file() && !penguins::is_level_list(target.name());
        return std::make_unique<EditingShow>(plan, is_one_file ? target.name() : "");
    }

private:
    static void add_facts(Findings& findings, const penguins::Draft& draft, const std::string& file) {
        const bool has_warned = !findings.warnings.empty();  // with lines, when the file was read
        for (const penguins::Flaw& flaw : penguins::find_flaws(draft)) {
            if (!flaw.is_warning) findings.errors.push_back(file + ": " + flaw.cause);
            if (flaw.is_warning && !has_warned) findings.warnings.push_back(file + ": " + flaw.cause);
        }
        const int32_t birds = quota_for(draft, Thing::penguin).used;
        const int32_t ships = quota_for(draft, Thing::hunter).used;
        const int32_t items = quota_for(draft, Thing::medikit).used;
        findings.json.update({{"finishable", findings.errors.empty()},
                              {"width", draft.cells.width},
                              {"height", draft.cells.height},
                              {"penguins", birds},
                              {"monsters", ships},
                              {"items", items},
                              {"doors", 0},
                              {"sectors", 0}});
        findings.text = fmt::format("{}: {}x{} in {}; penguins {}, ships {}, power-ups {}\n", file, draft.cells.width,
                                    draft.cells.height, printable(draft.tile_set.name), birds, ships, items);
    }

    [[nodiscard]] std::string summary(const Play& play) const override {
        const penguins::State& state = play.state();
        return fmt::format("health {}, penguins {}/{}, ships left {}", state.sphere.health, state.penguins_left(),
                           state.penguins.size(), state.ships_left());
    }

    /// The first fight after the level's title has gone.
    [[nodiscard]] bool is_worth_showing(const Play& play, int32_t ticks) const override {
        return ticks > 5 * ticks_per_second && play.state().shots.size() >= 2 && !play.state().ships.empty();
    }
};

const PenguinsTools tools;

}  // namespace
}  // namespace fixie::cli
