// fixie replay
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <limits>
#include <nlohmann/json.hpp>

#include "authoring/common/input_error.hpp"
#include "authoring/common/png.hpp"
#include "authoring/sound/wav.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/target.hpp"
#include "hosts/sdl/run.hpp"
#include "kernels/frame_renderer.hpp"

namespace fixie::cli {
namespace {

constexpr int32_t no_dump = -1;
constexpr ScreenSize usual_frame_size{640, 360};

struct Options {
    std::string file;
    bool verify = false;
    bool json = false;
    bool hashes = false;
    std::string wav;
    std::string frames;
    int32_t every = 1;
    int32_t dump_tick = no_dump;
    ScreenSize size;
    std::vector<std::string> mods;
};

/// The sound of a replay, at the standard volumes.
class Soundtrack {
public:
    explicit Soundtrack(Pack pack) : platform_{.pack = pack, .settings = &settings_} {}

    void add(const Output& output) {
        constexpr size_t samples_per_tick = size_t{2} * Mixer::highest_rate / ticks_per_second;
        perform(mixer_, platform_, output);
        samples_.resize(samples_.size() + samples_per_tick);
        mixer_.render(platform_.pack, std::span{samples_}.last(samples_per_tick));
    }

    /// The music fades and the last effects ring out, so that the file does not end in a click.
    void write(const std::string& file) {
        while (!mixer_.is_idle()) add({});
        write_wav(file, samples_, Mixer::highest_rate);
    }

private:
    Settings settings_;
    Platform platform_;
    Mixer mixer_;
    std::vector<int16_t> samples_;
};

/// Pictures of a replay, named by their tick.
class Film {
public:
    Film(const std::string& folder, ScreenSize size) : folder_{folder}, size_{size} {
        std::error_code error;
        std::filesystem::create_directories(folder_, error);
        if (error) throw InputError{folder, {}, "cannot make the folder: " + error.message()};
    }

    void add(const arcade::Replay& replay) {
        replay.prepare(*scene_, {.size = size_});
        RgbaBitmap picture{size_.width, size_.height};
        std::vector<uint32_t> argb(picture.pixels.size());
        renderer_.render(size_, argb.data(), size_.width, [&](const Canvas& canvas) { arcade::draw(*scene_, canvas); });
        std::ranges::transform(argb, picture.pixels.begin(), rgba_from_argb);
        write_png(folder_ / fmt::format("{:06}.png", replay.ticks()), picture);
    }

private:
    std::filesystem::path folder_;
    ScreenSize size_;
    FrameRenderer renderer_;
    std::unique_ptr<arcade::Scene> scene_ = std::make_unique<arcade::Scene>();
};

void dump(RecordingInput& recording, uint32_t tick) {
    arcade::Replay& replay = recording.replay();
    while (replay.ticks() < tick) {
        if (Output output; replay.tick(output)) continue;
        recording.check();
        throw UsageError{fmt::format("--dump {}: the recording ends at tick {}", tick, replay.ticks())};
    }
    auto print = [](uint8_t byte) { std::putchar(byte); };
    replay.dump(print);
}

void play_through(RecordingInput& recording, Pack pack, const Options& options) {
    arcade::Replay& replay = recording.replay();
    std::optional<Soundtrack> soundtrack;
    std::optional<Film> film;
    if (!options.wav.empty()) soundtrack.emplace(pack);
    if (!options.frames.empty()) film.emplace(options.frames, options.size.width > 0 ? options.size : usual_frame_size);
    for (Output output; replay.tick(output); output = {}) {
        if (options.hashes) fmt::print("{:08x}\n", replay.hash());
        if (soundtrack) soundtrack->add(output);
        if (film && replay.ticks() % static_cast<uint32_t>(options.every) == 0) film->add(replay);
    }
    if (soundtrack) soundtrack->write(options.wav);
    recording.check();

    const std::string hash = fmt::format("{:08x}", replay.hash());
    if (options.json) {
        fmt::print("{}\n", nlohmann::json{{"ticks", replay.ticks()}, {"hash", hash}, {"won", replay.is_won()}}.dump());
    } else if (!options.hashes) {
        fmt::print("verified: {} ticks, hash {}{}\n", replay.ticks(), hash, replay.is_won() ? ", won" : "");
    }
}

void run(const Options& options) {
    refuse_overwriting(options.wav, options.file, options.mods);
    const bool plays_through =
        options.verify || options.json || options.hashes || !options.wav.empty() || !options.frames.empty();
    if (options.dump_tick != no_dump && plays_through) {
        throw UsageError{"--dump cannot go with --verify, --json, --hashes, --wav or --frames"};
    }
    if (options.hashes && options.json) throw UsageError{"--hashes cannot go with --json"};
    const Target target{std::string{arcade::games[0].id}, options.mods};
    RecordingInput recording{options.file, target.pack()};
    if (options.dump_tick != no_dump) {
        dump(recording, static_cast<uint32_t>(options.dump_tick));
    } else if (plays_through) {
        play_through(recording, target.pack(), options);
    } else {
        sdl::run(*make_replay_show(target.pack(), recording), options.size);
    }
}

void declare(Command command) {
    constexpr int32_t most_ticks = std::numeric_limits<int32_t>::max();
    const auto options = std::make_shared<Options>();
    command.required("FILE", options->file, "A recording");
    command.flag("--verify", options->verify, "Check every hash, without a window");
    command.flag("--hashes", options->hashes, "Print the hash after each tick, one a line");
    command.option("--wav", options->wav, "Write the sound to this WAV file");
    command.option("--frames", options->frames, "Write a PNG for each tick into this folder");
    command.option("--every", options->every, 1, most_ticks, "With --frames, only every Nth tick");
    command.option("--dump", options->dump_tick, 0, most_ticks, "Print the state after this tick");
    command.size(options->size);
    command.option("--mod", options->mods, "A pack to lay over the built-in one; may be repeated");
    command.json(options->json);
    command.run(options, run);
}

const Subcommand replay{"replay", "Show, check or export a recording", declare};

}  // namespace
}  // namespace fixie::cli
