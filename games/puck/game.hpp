// The whole of Puck as one plain value: its own pages, in the engine's shell.
#pragma once

#include <type_traits>

#include "engine/ui/shell.hpp"
#include "games/puck/play.hpp"

namespace fixie::puck {

/// What is kept from one run to the next.
struct Record {
    uint8_t goals_to_win = Setup{}.goals_to_win;
    std::array<uint8_t, opponent_count> wins{}, losses{};  // against each opponent; they stop at 255

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("goals_to_win", self.goals_to_win);
        visit("wins", self.wins);
        visit("losses", self.losses);
    }
};

inline bool is_possible(const Record& record) { return is_possible(Setup{.goals_to_win = record.goals_to_win}); }

class Game : public Shell<Game, Play, Record> {
public:
    Game() : Shell{} {}

    static constexpr void list_fields(auto& self, auto& visit) {
        Shell::list_fields(self, visit);
        visit("bot", self.bot_);
    }

private:
    friend Shell;

    void describe_title(Page& page, const Platform& platform) const;
    void describe(Page& page, const Platform& platform) const;
    void describe_match(Page& page, Pack pack, bool is_for_two) const;
    void describe_winner(Page& page, Pack pack) const;
    void act(const Platform& platform, Choice choice);
    void finish(const Platform& platform);
    Input idle_input(const Platform& /*platform*/) { return bot_(play(), {}, skills.back()); }

    [[nodiscard]] Scheme play_scheme() const {
        return play().setup().opponent == 0 ? Scheme::two_players : Scheme::flat;
    }
    [[nodiscard]] Setup setup_for(int32_t opponent, uint32_t seed) const {
        return {seed, static_cast<uint8_t>(opponent), record_.goals_to_win};
    }
    static std::string_view title_music(const Platform& /*platform*/) { return "puck/title"; }
    static int32_t scenery_level(const Platform& /*platform*/) { return opponent_count; }

    Bot bot_;  // plays behind the title
};

static_assert(std::is_trivially_copyable_v<Game>);

}  // namespace fixie::puck
