// fixie list
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/games/tools.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/ui/texts.hpp"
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
    for (size_t index = 0; index < arcade::games.size(); ++index) {
        const GameInfo& game = arcade::games[index];
        const std::string_view name = find_text(pack, game.texts, "name");
        text += fmt::format("{}  {}\n", game.id, name);
        std::vector<std::string> titles;
        for (int32_t number = 1; number <= game.level_count(pack); ++number) {
            titles.push_back(Tools::of(index).title_of(pack, number));
            text += fmt::format("{:4}  {}\n", number, titles.back());
        }
        games.push_back({{"id", game.id}, {"name", name}, {"levels", titles.size()}, {"titles", titles}});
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
