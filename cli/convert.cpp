// fixie convert: turns an Anarch picture or a JSD map into a native level.
#include "authoring/levels/convert.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "authoring/common/files.hpp"
#include "authoring/levels/load.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"

namespace fixie::cli {
namespace {

struct Options {
    std::string input, output;
    bool force = false;
};

void run(const Options& options) {
    if (extension_of(options.output) != ".toml")
        throw UsageError{"OUT is a native level, so its name must end in .toml"};
    refuse_overwriting(options.output, options.input);
    const LoadedLevel loaded = load_level(options.input);
    if (loaded.is_native) throw InputError{options.input, {}, "this is a native level already"};
    for (const std::string& warning : loaded.warnings) fmt::print(stderr, "{}\n", warning);

    const std::string text = native_text(loaded.level());
    const bool would_lose_work = std::filesystem::exists(options.output) && !read_file(options.output).empty() &&
                                 as_text(read_file(options.output)) != text;
    if (would_lose_work && !options.force) {
        throw InputError{options.output, {}, "this file exists and differs; --force replaces it"};
    }
    write_file(options.output, text);
}

void declare(Command command) {
    const auto options = std::make_shared<Options>();
    command.required("IN", options->input, "An Anarch picture or a JSD map");
    command.required("OUT", options->output, "The .toml file to write");
    command.flag("--force", options->force, "Replace OUT if it exists");
    command.run(options, run);
}

const Subcommand convert{"convert", "Turn an Anarch picture or a JSD map into a native level", declare};

}  // namespace
}  // namespace fixie::cli
