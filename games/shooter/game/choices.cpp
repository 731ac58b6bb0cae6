// What the shooter's menus do.
#include "engine/ui/items.hpp"
#include "engine/ui/options.hpp"
#include "games/shooter/game/game.hpp"
#include "games/shooter/game/saves.hpp"

namespace fixie::shooter {
namespace {

/// A player who reaches the exit is still pressing buttons.
constexpr uint8_t tally_deaf_ticks = 40;

}  // namespace

void Game::tick_menu(const Platform& platform, const Controls& controls, Output& output) {
    stale_buttons_ = UINT16_MAX;
    if (is_at(Screen::tally) && tally_ticks_ < tally_deaf_ticks) {
        ++tally_ticks_;
    } else if (menu_.page_id() < first_own_page) {
        if (tick_options(menu_, platform, controls, output.sounds)) remember_settings(platform);
    } else {
        const Choice choice = take_choice(platform, controls, output.sounds);
        if (choice.kind == Choice::Kind::back) go_back(output);
        if (choice.kind == Choice::Kind::accept) accept(platform, choice.id, output);
    }
}

// Not inlined, so that the page has left a small machine's stack before a level starts.
[[gnu::noinline]] Choice Game::take_choice(const Platform& platform, const Controls& controls, SoundEvents& sounds) {
    Page page;
    menu_.begin(page);
    describe(page, platform);
    return menu_.tick(page, platform.pack, controls, sounds);
}

void Game::go_to(Screen screen, int32_t selected) { menu_.open(static_cast<PageId>(screen), selected); }

void Game::go_back(Output& output) {
    if (is_at(Screen::title)) {
        output.wants_to_go_back = true;
    } else if (!is_at(Screen::tally)) {
        menu_.back();
    }
}

void Game::accept(const Platform& platform, uint8_t id, Output& output) {
    const auto screen = static_cast<Screen>(menu_.page_id());
    switch (screen) {
        case Screen::levels:
            chosen_ = static_cast<uint8_t>(id + 1);
            offer_campaign(platform);
            break;
        case Screen::replace_game:
        case Screen::replace_run:
            if (!is_roomy) break;
            menu_.back();
            go_to(screen == Screen::replace_run ? Screen::endless : Screen::difficulty, campaign_.difficulty);
            break;
        case Screen::difficulty: begin_campaign(platform, id); break;
        case Screen::endless:
            if (is_roomy) start_endless(platform, 1, {.seed = seed_++, .difficulty = id});
            break;
        case Screen::opening: go_on_with_campaign(platform); break;
        case Screen::restart: start_level(platform, Setup{state().setup}); break;
        case Screen::tally: leave_tally(platform); break;
        case Screen::ending: show_title(platform); break;
        case Screen::load:
            if (platform.has_save_slots()) load(platform, static_cast<Slot>(id));
            break;
        case Screen::save:
        case Screen::overwrite:
            if (!platform.has_save_slots()) break;
            if (screen == Screen::save) chosen_ = id;
            if (screen == Screen::save && saves_[static_cast<Slot>(id)].verdict == Verdict::good) {
                go_to(Screen::overwrite);
            } else {
                save(platform, static_cast<Slot>(chosen_));
                menu_.close();
            }
            break;
        default: accept_item(platform, id, output);
    }
}

void Game::accept_item(const Platform& platform, uint8_t id, Output& output) {
    if (platform.has_save_slots()) saves_ = list_saves(platform);
    const Slot latest = platform.has_save_slots() ? saves_.latest() : Slot::progress;
    switch (static_cast<Item>(id)) {
        case Item::carry_on:
            if (latest != Slot::progress) {
                load(platform, latest);
            } else if (campaign_.level != 0) {
                go_on_with_campaign(platform);
            }
            if (platform.has_save_slots() && saves_.has_unusable()) announce(News::some_unusable);
            break;
        case Item::new_game:
            chosen_ = 0;
            offer_campaign(platform);
            break;
        case Item::endless:
            if (platform.has_save_slots() && saves_[Slot::endless].verdict == Verdict::good) {
                go_to(Screen::replace_run);
            } else {
                go_to(Screen::endless, campaign_.difficulty);
            }
            break;
        case Item::levels: go_to(Screen::levels, std::max<int32_t>(campaign_.level - 1, 0)); break;
        case Item::resume: menu_.close(); break;
        case Item::save: go_to(Screen::save); break;
        case Item::load: go_to(Screen::load, platform.has_save_slots() ? saves_.row_of(latest) : 0); break;
        case Item::restart: go_to(Screen::restart); break;
        case Item::options: menu_.open(options_page); break;
        case Item::to_title:
            close(platform);
            show_title(platform);
            break;
        case Item::quit: output.wants_to_quit = true; break;
    }
}

void Game::offer_campaign(const Platform& platform) {
    const bool has_save = platform.has_save_slots() && saves_[Slot::automatic].verdict == Verdict::good;
    if (is_roomy && (has_save || campaign_.level != 0)) {
        go_to(Screen::replace_game);
    } else {
        go_to(Screen::difficulty, campaign_.difficulty);
    }
}

void Game::begin_campaign(const Platform& platform, uint8_t difficulty) {
    const uint8_t number = std::max<uint8_t>(chosen_, 1);
    if (number != campaign_.level || number == 1) campaign_.kit = {};
    campaign_.level = number;
    campaign_.difficulty = difficulty;
    store_campaign(campaign_, platform, menu_.notice);
    if (chosen_ == 0 && tells_story_) {
        go_to(Screen::opening);
    } else {
        go_on_with_campaign(platform);
    }
}

void Game::leave_tally(const Platform& platform) {
    const Setup& setup = state().setup;
    if (venue_.is_endless() && !venue_.is_last(platform.pack)) {
        start_endless(platform, venue_.number() + 1,
                      {.seed = setup.seed, .difficulty = setup.difficulty, .kit = state().players[0].kit});
    } else if (!venue_.is_endless() && campaign_.level != 0) {
        go_on_with_campaign(platform);
    } else if (tells_story_) {
        go_to(Screen::ending);
    } else {
        show_title(platform);
    }
}

}  // namespace fixie::shooter
