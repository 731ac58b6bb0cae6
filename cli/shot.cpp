// `fixie shot`: one frame of play, or the plan of a level, as a PNG file.
#include <fmt/format.h>

#include <cmath>
#include <memory>
#include <optional>
#include <sstream>

#include "authoring/common/png.hpp"
#include "authoring/levels/plan/plan.hpp"
#include "cli/command.hpp"
#include "cli/target.hpp"
#include "games/shooter/rules/looks.hpp"
#include "games/shooter/rules/rules.hpp"
#include "games/shooter/view/tour.hpp"
#include "kernels/frame_renderer.hpp"

namespace fixie::cli {
namespace {

/// In squares and degrees.
struct Viewpoint {
    double x = 0, y = 0, degrees = 0;
    std::optional<double> eye_z;
};

struct Options {
    std::string target, output;
    std::vector<std::string> mods;
    int32_t level = 1;
    bool endless = false;
    std::optional<uint32_t> seed;
    ScreenSize size{1280, 720};
    std::optional<Viewpoint> at;
    bool map = false;
};

Viewpoint parse_viewpoint(const std::string& text) {
    std::vector<double> numbers;
    std::istringstream stream{text + ","};
    char comma = 0;
    for (double number = 0; stream >> number >> comma && comma == ',' && std::abs(number) < 1000;)
        numbers.push_back(number);
    if (!stream.eof() || numbers.size() < 3 || numbers.size() > 4) {
        throw UsageError{fmt::format("--at: \"{}\" is not X,Y,DEG or X,Y,DEG,Z with numbers below 1000", text)};
    }
    return {numbers[0], numbers[1], numbers[2], numbers.size() == 4 ? std::optional{numbers[3]} : std::nullopt};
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

RgbaBitmap draw_play(const Options& options, Pack pack, Level level) {
    const auto state = std::make_unique<shooter::State>();
    shooter::start(*state, level, {});
    state->players[0].lowered = 0;
    if (options.at) move_to(*state, level, *options.at);
    shooter::Art art;
    shooter::resolve_art(art, pack, level);
    const auto scene = std::make_unique<shooter::Scene>();
    shooter::prepare(*scene, *state, art, nullptr, {.size = options.size});

    std::vector<uint32_t> argb(static_cast<size_t>(options.size.width) * options.size.height);
    FrameRenderer{}.render(options.size, argb.data(), options.size.width,
                           [&](const Canvas& canvas) { draw(*scene, canvas); });
    RgbaBitmap bitmap{options.size.width, options.size.height};
    std::ranges::transform(argb, bitmap.pixels.begin(), rgba_from_argb);
    return bitmap;
}

void run(const Options& options) {
    if (options.map && options.at) throw UsageError{"--map draws the whole level, so it takes no --at"};
    const Target target{options.target, options.mods, endless_seed(options.endless, options.seed)};
    const Level level = target.level(options.level);
    write_png(options.output,
              options.map ? draw_plan(level, target.cell_sources(), find_font(target.pack(), "regular"), options.size)
                          : draw_play(options, target.pack(), level));
}

void declare(Command command) {
    const auto options = std::make_shared<Options>();
    command.required("TARGET", options->target, "A game, a level file or a pack");
    command.required("-o,--output", options->output, "The PNG file to write");
    command.level(options->level);
    command.endless(options->endless);
    command.seed(options->seed);
    command.size(options->size);
    command.option("--mod", options->mods, "A pack to lay over the content");
    command.option(
        "--at", "X,Y,DEG[,Z]", [options](const std::string& text) { options->at = parse_viewpoint(text); },
        "Where to stand, in squares, the way to face, anticlockwise from east, and the height of the eye");
    command.flag("--map", options->map, "Draw a labelled plan of the level");
    command.run(options, run);
}

const Subcommand shot{"shot", "Draw one frame of play, or the map", declare};

}  // namespace
}  // namespace fixie::cli
