// What the shooter's menus show.
#include "engine/ui/items.hpp"
#include "engine/ui/options.hpp"
#include "engine/ui/texts.hpp"
#include "games/shooter/game/game.hpp"

namespace fixie::shooter {
namespace {

std::string_view own_text(Pack pack, std::string_view key) { return find_text(pack, own_texts, key); }

std::string_view title_of(Pack pack, int32_t number) {
    return Level{levels_in(pack).bytes(number)}.text(LevelText::title);
}

void describe_difficulty(Page& page, Pack pack) {
    page.heading = menu_text(pack, "difficulty");
    for (uint8_t difficulty = 0; difficulty < difficulty_count; ++difficulty) {
        const Figure key = Figure{}.add("grade_").add(difficulty);
        page.add({own_text(pack, key.text()), difficulty}, hint_text(pack, key.text()));
    }
    page.add_back(pack);
}

void describe_replacing(Page& page, Pack pack, std::string_view key) {
    describe_question(page, pack, key);
    page.heading = find_text(pack, "saves", key);
}

void describe_story(Page& page, Pack pack, std::string_view heading_key, std::string_view key) {
    page.look = Look::story;
    page.heading = own_text(pack, heading_key);
    page.body = own_text(pack, key);
}

void describe_tally(Page& page, Pack pack, const State& state, bool is_endless) {
    const Tally& tally = state.tally;
    const auto add_fact = [&](std::string_view key, const Figure& value) {
        page.add({.label = own_text(pack, key), .kind = RowKind::fact, .value = value});
    };
    add_fact("time", Figure{}.add_time(tally.ticks));
    add_fact("kills", Figure{}.add(tally.kills).add("/").add(tally.monsters));
    add_fact("secrets", Figure{}.add(tally.secrets_found).add("/").add(tally.secrets));
    add_fact("damage", Figure{}.add(tally.damage_taken));
    if (is_endless) add_fact("seed", Figure{}.add_unsigned(state.setup.seed));
    add_item(page, pack, Item::carry_on);
    const bool is_perfect = tally.kills >= tally.monsters && tally.secrets_found == tally.secrets;
    page.body = hint_text(pack, is_perfect ? "all_done" : "work_left");
}

}  // namespace

void Game::describe(Page& page, const Platform& platform) const {
    const Pack pack = platform.pack;
    switch (static_cast<Screen>(menu_.page_id())) {
        case Screen::title: describe_title(page, platform); break;
        case Screen::endless:
        case Screen::difficulty: describe_difficulty(page, pack); break;
        case Screen::levels: describe_levels(page, platform); break;
        case Screen::opening: describe_story(page, pack, "orders", "opening"); break;
        case Screen::ending: describe_story(page, pack, "report", "ending"); break;
        case Screen::pause: describe_pause(page, platform); break;
        case Screen::restart: describe_question(page, pack, "restart_"); break;
        case Screen::overwrite: describe_question(page, pack, "overwrite_"); break;
        case Screen::replace_game:
        case Screen::replace_run:
            if (is_roomy) describe_replacing(page, pack, is_at(Screen::replace_run) ? "replace_run" : "replace_game");
            break;
        case Screen::load:
        case Screen::save:
            if (platform.has_save_slots()) describe_saves(page, platform);
            break;
        case Screen::tally:
            page.heading = venue_.level(pack).text(LevelText::title);
            describe_tally(page, pack, state(), venue_.is_endless());
            break;
        default: describe_options(page, menu_, platform);
    }
}

void Game::describe_title(Page& page, const Platform& platform) const {
    const Pack pack = platform.pack;
    page.look = Look::title;
    page.heading = own_text(pack, "name");
    page.logo = logo_sprite;
    const bool has_saves = platform.has_save_slots() && !saves_.is_empty();
    if (campaign_.level != 0 || (has_saves && saves_.latest() != Slot::progress)) add_item(page, pack, Item::carry_on);
    add_item(page, pack, Item::new_game);
    if (is_roomy && tells_story_) add_item(page, pack, Item::endless);
    if (levels_in(pack).count() > 1) add_item(page, pack, Item::levels);
    if (has_saves) add_item(page, pack, Item::load);
    add_item(page, pack, Item::options);
    if (platform.can_quit) add_item(page, pack, Item::quit);
}

void Game::describe_pause(Page& page, const Platform& platform) const {
    const Pack pack = platform.pack;
    page.heading = menu_text(pack, "paused");
    page.body = venue_.level(pack).text(LevelText::title);
    add_item(page, pack, Item::resume);
    if (platform.has_save_slots()) {
        add_item(page, pack, Item::save);
        add_item(page, pack, Item::load);
    }
    add_item(page, pack, Item::options);
    add_item(page, pack, Item::restart);
    const bool leaving_saves = platform.has_save_slots() && !is_visit() && state().outcome != Outcome::dead;
    add_item(page, pack, Item::to_title, leaving_saves);
    if (platform.can_quit) add_item(page, pack, Item::quit, leaving_saves);
}

void Game::describe_levels(Page& page, const Platform& platform) const {
    page.heading = menu_text(platform.pack, "levels");
    const int32_t count = levels_in(platform.pack).count();
    for (int32_t number = 1; number <= count; ++number) {
        Row row{title_of(platform.pack, number), static_cast<uint8_t>(number - 1)};
        const bool is_locked = number > campaign_.furthest_level;
        if (is_locked) row = {menu_text(platform.pack, "locked"), row.id, RowKind::disabled};
        row.value.add(number);
        const std::string_view kit = number == campaign_.level && number > 1 ? "kit_brought" : "kit_issued";
        page.add(row, hint_text(platform.pack, is_locked ? "locked" : kit));
    }
    page.add_back(platform.pack);
}

void Game::describe_saves(Page& page, const Platform& platform) const {
    const bool is_for_saving = is_at(Screen::save);
    page.heading = menu_text(platform.pack, is_for_saving ? "save" : "load");
    for (int32_t index = is_for_saving ? static_cast<int32_t>(Slot::first_manual) : 0; index < save_slot_count;
         ++index) {
        const auto slot = static_cast<Slot>(index);
        const SaveList::Entry& save = saves_[slot];
        if (!saves_.is_listed(slot)) continue;
        std::string_view place = own_text(platform.pack, "overtime");
        if (save.verdict == Verdict::good && !save.is_endless) place = title_of(platform.pack, save.label.level_number);
        saves_.add_row(page, platform.pack, slot, place, is_for_saving);
    }
    page.add_back(platform.pack);
}

}  // namespace fixie::shooter
