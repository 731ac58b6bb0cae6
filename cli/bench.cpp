// `fixie bench`: times the tour of levels.
#include <fmt/format.h>

#include <chrono>
#include <memory>
#include <nlohmann/json.hpp>
#include <numeric>

#include "cli/command.hpp"
#include "cli/target.hpp"
#include "kernels/frame_buffer.hpp"
#include "kernels/frame_renderer.hpp"

namespace fixie::cli {
namespace {

struct Options {
    std::vector<std::string> targets;
    int32_t level = 0;  // all
    bool endless = false;
    std::optional<uint32_t> seed;
    ScreenSize size{1920, 1080};
    int32_t threads = 1;
    int32_t passes = 3;
    std::string kernels;
    bool flat = false, portable = false, json = false;
};

KernelSet choose_kernels(const Options& options) {
    if (options.portable) return portable_kernel_set();
    std::vector<std::string> names;
    for (const KernelSet set : kernel_sets()) {
        if (options.kernels.empty() || options.kernels == set.drawing->name) return set;
        names.emplace_back(set.drawing->name);
    }
    throw UsageError{fmt::format("--kernels: this processor runs {}", fmt::join(names, ", "))};
}

class Bench {
public:
    Bench(const Options& options, KernelSet kernels)
        : options_{options}, renderer_{options.threads, kernels}, frame_{options.size} {}

    /// Appends each frame's milliseconds: the median of its passes, so that an interruption is not taken for a slow
    /// frame.
    void time_tour(Frames& tour, std::vector<double>& times) {
        std::vector<std::vector<double>> samples(tour.count());
        for (int32_t pass = 0; pass < options_.passes; ++pass) {
            int32_t frame = 0;
            for (std::vector<double>& of_frame : samples) of_frame.push_back(time_frame(tour, frame++));
        }
        for (std::vector<double>& of_frame : samples) {
            std::ranges::sort(of_frame);
            times.push_back(of_frame[of_frame.size() / 2]);
        }
    }

private:
    double time_frame(Frames& tour, int32_t frame) {
        const FrameRequest request{.size = options_.size, .detail = {.floor_textures = !options_.flat}};
        const auto start = std::chrono::steady_clock::now();
        tour.prepare(frame, request);
        renderer_.render(options_.size, frame_.pixels(), frame_.pitch(),
                         [&](const Canvas& canvas) { tour.draw(canvas); });
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }

    const Options& options_;
    FrameRenderer renderer_;
    FrameBuffer frame_;
};

void run(const Options& options) {
    const KernelSet kernels = choose_kernels(options);
    Bench bench{options, kernels};
    std::vector<double> times;
    for (const std::string& name : options.targets) {
        const Target target{name, {}, endless_seed(options.endless, options.seed)};
        const int32_t last = options.level == 0 ? target.level_count() : options.level;
        for (int32_t number = std::max(options.level, 1); number <= last; ++number) {
            bench.time_tour(*target.tools().tour(target, number, options.seed.value_or(0)), times);
        }
    }
    if (times.empty()) throw std::runtime_error{"there is no level to time"};
    const double mean = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
    const double worst = std::ranges::max(times);
    if (options.json) {
        const nlohmann::ordered_json report{{"frames", times.size()},
                                            {"mean_ms", mean},
                                            {"worst_ms", worst},
                                            {"kernels", kernels.drawing->name},
                                            {"threads", options.threads}};
        fmt::print("{}\n", report.dump());
    } else {
        fmt::print("{} frames of {}x{} with {} kernels: mean {:.3f} ms, worst {:.3f} ms\n", times.size(),
                   options.size.width, options.size.height, kernels.drawing->name, mean, worst);
    }
}

void declare(Command command) {
    const auto options = std::make_shared<Options>();
    command.required("TARGET", options->targets, "Games, level files or packs; their frames are counted together");
    command.level(options->level);
    command.endless(options->endless);
    command.seed(options->seed);
    command.size(options->size);
    command.option("--threads", options->threads, 1, 256, "Threads that draw");
    command.option("--passes", options->passes, 1, 1000, "Times round each tour; a frame counts with its median");
    command.flag("--flat", options->flat, "Leave floors and ceilings untextured");
    command.flag("--portable", options->portable, "Use no vector instructions");
    command.option("--kernels", options->kernels, "The instruction set to use, such as AVX2; by default the best");
    command.json(options->json);
    command.run(options, run);
}

const Subcommand bench{"bench", "Time the tour of levels", declare};

}  // namespace
}  // namespace fixie::cli
