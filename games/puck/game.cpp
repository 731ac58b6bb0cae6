#include "games/puck/game.hpp"

#include <algorithm>

namespace fixie::puck {
namespace {

constexpr PageId one_player_page = first_game_page;
constexpr PageId two_players_page = first_game_page + 1;
constexpr PageId help_page = first_game_page + 2;
constexpr PageId winner_page = first_game_page + 3;

// A row that opens a page has the page's id, and one that starts a match has the number of its `Setup::opponent`
// more than `match_row`.
constexpr uint8_t goals_row = 0x40;
constexpr uint8_t title_row = 0x41;
constexpr uint8_t match_row = 0x50;
static_assert(one_player_page >= first_own_row);

Row row_for(uint8_t opponent, std::string_view label) { return {label, static_cast<uint8_t>(match_row + opponent)}; }
std::string_view key_of(uint8_t opponent) { return player_key({.opponent = opponent}, 1); }

}  // namespace

void Game::describe_title(Page& page, const Platform& platform) const {  // NOLINT(*-to-static): the shell's hook
    page.add({own_text(platform.pack, "one_player"), one_player_page});
    if (platform.bindings != nullptr) page.add({own_text(platform.pack, "two_players"), two_players_page});
    page.add({own_text(platform.pack, "how_to_play"), help_page});
}

void Game::describe(Page& page, const Platform& platform) const {
    if (menu_.page_id() == help_page) {
        page.look = Look::story;
        page.heading = own_text(platform.pack, "how_to_play");
        page.body = own_text(platform.pack, "help");
    } else if (menu_.page_id() == winner_page) {
        describe_winner(page, platform.pack);
    } else {
        describe_match(page, platform.pack, menu_.page_id() == two_players_page);
    }
}

void Game::describe_match(Page& page, Pack pack, bool is_for_two) const {
    page.heading = own_text(pack, is_for_two ? "two_players" : "opponent");
    if (is_for_two) page.add(row_for(0, own_text(pack, "start")), own_text(pack, "about_two"));
    for (uint8_t opponent = 1; opponent <= opponent_count && !is_for_two; ++opponent) {
        Row row = row_for(opponent, own_text(pack, key_of(opponent)));
        const uint8_t wins = record_.wins[opponent - 1U];
        const uint8_t losses = record_.losses[opponent - 1U];
        row.value.add(own_text(pack, Figure{}.add("grade_").add(opponent).text()));
        if (is_roomy && wins + losses > 0) row.value.add("  ").add(wins).add("-").add(losses);
        page.add(row, own_text(pack, Figure{}.add("about_").add(opponent).text()));
    }
    page.add({own_text(pack, "first_to"), goals_row, RowKind::choice, 0, Figure{}.add(record_.goals_to_win)},
             own_text(pack, "about_first_to"));
    page.add_back(pack);
}

/// The scene shows the winner above these rows.
void Game::describe_winner(Page& page, Pack pack) const {
    const State& state = play().state();
    const uint8_t opponent = state.setup.opponent;
    page.look = Look::title;
    page.heading = own_text(pack, state.winner() == 0 ? "left_wins" : "right_wins");
    if (state.winner() == 0 && opponent != 0 && opponent < opponent_count) {
        page.add(row_for(static_cast<uint8_t>(opponent + 1), own_text(pack, "next")));
    }
    page.add(row_for(opponent, own_text(pack, "again")));
    page.add({menu_text(pack, "to_title"), title_row});
}

void Game::act(const Platform& platform, Choice choice) {
    const bool is_accepted = choice.kind == Choice::Kind::accept;
    if (choice.id == goals_row) {
        const int32_t goals =
            is_accepted ? record_.goals_to_win % most_goals_to_win + 1 : record_.goals_to_win + choice.amount;
        record_.goals_to_win = static_cast<uint8_t>(std::clamp<int32_t>(goals, 1, most_goals_to_win));
        keep(platform);
    } else if (!is_accepted) {
        return;
    } else if (menu_.page_id() == help_page) {
        menu_.back();
    } else if (choice.id == title_row) {
        show_title(platform);
    } else if (choice.id >= match_row) {
        const int32_t opponent = choice.id - match_row;
        start(platform, std::max<int32_t>(opponent, 1), setup_for(opponent, seed_++));
    } else {
        menu_.open(choice.id);
    }
}

void Game::finish(const Platform& platform) {
    menu_.open_alone(winner_page);
    const State& state = play().state();
    if (state.setup.opponent == 0) return;
    uint8_t& count = (state.winner() == 0 ? record_.wins : record_.losses)[state.setup.opponent - 1U];
    if (count < UINT8_MAX) ++count;
    keep(platform);
}

}  // namespace fixie::puck
