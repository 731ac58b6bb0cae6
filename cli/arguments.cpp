#include "cli/arguments.hpp"

#include <filesystem>

#include "authoring/common/words.hpp"
#include "cli/command.hpp"
#include "games/arcade/games.hpp"

namespace fixie::cli {

void refuse_unknown_word(const std::string& name) {
    std::error_code ignored;
    if (name.find_first_of("./\\") != std::string::npos || std::filesystem::exists(name, ignored)) return;
    std::vector<std::string> known = subcommand_names();
    known.emplace_back("help");
    for (const GameInfo& game : arcade::games) {
        if (game.id == name) return;
        known.emplace_back(game.id);
    }
    throw UsageError{in_quotes(name) + " is not a game, a command or a file" + did_you_mean(name, known)};
}

void refuse_overwriting(const std::string& output, const std::string& input, std::vector<std::string> mods) {
    mods.push_back(input);
    for (const std::string& file : mods) {
        if (std::error_code ignored; !std::filesystem::equivalent(output, file, ignored)) continue;
        throw UsageError{"writing " + in_quotes(output) + " would destroy the input " + in_quotes(file)};
    }
}

}  // namespace fixie::cli
