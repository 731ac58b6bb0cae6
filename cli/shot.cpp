// `fixie shot`: one frame of play, or the plan of a level, as a PNG file.
#include <fmt/format.h>

#include <cmath>
#include <memory>
#include <optional>
#include <sstream>

#include "authoring/common/files.hpp"
#include "authoring/common/png.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/target.hpp"
#include "kernels/frame_renderer.hpp"

namespace fixie::cli {
namespace {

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

RgbaBitmap draw_play(const Options& options, const Target& target) {
    const auto frames = target.tools().shot(target, options.level, options.seed.value_or(0), options.at);
    frames->prepare(0, {.size = options.size});
    std::vector<uint32_t> argb(static_cast<size_t>(options.size.width) * options.size.height);
    FrameRenderer{}.render(options.size, argb.data(), options.size.width,
                           [&](const Canvas& canvas) { frames->draw(canvas); });
    RgbaBitmap bitmap{options.size.width, options.size.height};
    std::ranges::transform(argb, bitmap.pixels.begin(), rgba_from_argb);
    return bitmap;
}

void run(const Options& options) {
    refuse_overwriting(options.output, options.target, options.mods);
    if (extension_of(options.output) != ".png") throw UsageError{"-o writes a PNG file, so its name must end in .png"};
    if (options.map && options.at) throw UsageError{"--map draws the whole level, so it takes no --at"};
    const Target target{options.target, options.mods, endless_seed(options.endless, options.seed)};
    write_png(options.output,
              options.map ? target.tools().draw_map(target, options.level, options.size) : draw_play(options, target));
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
