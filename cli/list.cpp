// fixie list
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/ui/texts.hpp"
#include "engine/world/level.hpp"
#include "games/arcade/games.hpp"

namespace fixie::cli {
namespace {

struct Options {
    bool json = false;
};

void run(const Options& options) {
    const Pack pack = default_pack();
    nlohmann::json games = nlohmann::json::array();
    std::string text;
    for (const arcade::GameInfo& game : arcade::games) {
        const LevelList levels{pack, game.level_prefix};
        const std::string_view name = find_text(pack, game.texts, "name");
        text += fmt::format("{}  {}\n", game.id, name);
        std::vector<std::string_view> titles;
        for (int32_t number = 1; number <= levels.count(); ++number) {
            titles.push_back(Level{levels.bytes(number)}.text(LevelText::title));
            text += fmt::format("{:4}  {}\n", number, titles.back());
        }
        games.push_back({{"id", game.id}, {"name", name}, {"levels", levels.count()}, {"titles", titles}});
    }
    fmt::print("{}", options.json ? nlohmann::json{{"games", games}}.dump() + "\n" : text);
}

void declare(Command command) {
    const auto options = std::make_shared<Options>();
    command.json(options->json);
    command.run(options, run);
}

const Subcommand list{"list", "List the games and their levels", declare};

}  // namespace
}  // namespace fixie::cli
