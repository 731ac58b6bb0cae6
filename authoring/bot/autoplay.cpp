#include "authoring/bot/autoplay.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/bot/bot.hpp"
#include "games/shooter/rules/rules.hpp"

namespace fixie::bot {

std::string whereabouts(const Bot& bot) {
    const Position& feet = bot.player().position;
    return fmt::format("at ({:.1f}, {:.1f}), height {:.3g}, {}", in_squares(feet.point.x), in_squares(feet.point.y),
                       height_in_squares(feet.z), bot.purpose());
}

std::string autoplay(State& state, Level level, const Observer& observer) {
    if (std::ranges::count(level.things(), ThingKind::exit, kind_of) == 0) return "finds no exit in this level";
    Bot bot{state, level};
    while (state.outcome == shooter::Outcome::playing && bot.complaint().empty()) {
        const Input input{{bot.play()}};
        SoundEvents unheard;
        tick(state, level, input, unheard);
        if (observer) observer(input, bot);
    }
    if (state.outcome == shooter::Outcome::won) return {};
    const bool has_died = state.outcome == shooter::Outcome::dead;
    return fmt::format("{} {}", has_died ? "died" : bot.complaint(), whereabouts(bot));
}

}  // namespace fixie::bot
