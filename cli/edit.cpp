// fixie edit
#include "authoring/baker/pack_writer.hpp"
#include "authoring/common/files.hpp"
#include "authoring/common/words.hpp"
#include "authoring/penguins/files.hpp"
#include "cli/command.hpp"
#include "cli/target.hpp"
#include "engine/data/default_pack.hpp"
#include "hosts/common/editing_show.hpp"
#include "hosts/sdl/run.hpp"

namespace fixie::cli {
namespace {

struct Options {
    std::string file;
    ScreenSize size;
};

void run(const Options& options) {
    if (extension_of(options.file) != ".dat" || penguins::is_level_list(options.file)) {
        throw UsageError{in_quotes(options.file) + " is not a level of Penguins, such as my-level.dat"};
    }
    const bool is_new = !std::filesystem::exists(options.file);
    const penguins::LevelFile level =
        is_new ? penguins::LevelFile{.draft = penguins::new_draft(penguins::tile_sets_in(default_pack()).back())}
               : penguins::read_level(options.file, default_pack());
    const Blob pack = overlay(default_pack(), Pack{write_pack(level.own_tile_set)});
    EditingShow show{{.pack = Pack{pack}, .game = find_game(penguins::Game::info.id).value_or(0)},
                     options.file,
                     std::make_unique<penguins::Editor>(Pack{pack}, level.draft, options.file, !is_new)};
    sdl::run(show, options.size);
}

void declare(Command command) {
    const auto options = std::make_shared<Options>();
    command.required("FILE", options->file, "A .dat file; one that is not there yet starts as a small level");
    command.size(options->size);
    command.run(options, run);
}

const Subcommand edit{"edit", "Edit a level of Penguins", declare};

}  // namespace
}  // namespace fixie::cli
