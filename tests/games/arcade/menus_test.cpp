#include <set>

#include "engine/runtime/seven_buttons.hpp"
#include "engine/ui/texts.hpp"
#include "tests/games/arcade/cabinet.hpp"

namespace fixie {
namespace {

using shooter::Weapon;

class Menus : public testing::Test {
protected:
    void click(int32_t x, int32_t row) {
        const Layout& layout = game.menu().layout;
        game.devices.point_at(x, layout.rows_top + row * layout.row_height + 1);
        game.press(Control::mouse_left);
    }

    MemoryStorage storage;
    Cabinet game{{corridor, corridor}, &storage};
};

TEST_F(Menus, LeadFromTheLauncherThroughTheCampaignToTheEnding) {
    game.arcade->open(game.platform);
    game.choose({"Last Shift", "New game", "Double shift"});
    EXPECT_EQ(game.heading(), "Work order");
    game.press(Control::escape);
    EXPECT_TRUE(game.output.is_playing);
    EXPECT_EQ(game.output.music, "docks");
    EXPECT_EQ(game.state().setup.difficulty, 3);

    game.finish_corridor();
    EXPECT_EQ(game.heading(), "Corridor");
    EXPECT_EQ(game.menu().page.rows[1].value.text(), "0/0");
    game.press(Control::enter);
    EXPECT_EQ(game.arcade->game<shooter::Game>()->level_number(), 2);
    EXPECT_TRUE(game.state().setup.kit.has(Weapon::scattergun));

    game.finish_corridor();
    game.press(Control::enter);
    EXPECT_EQ(game.heading(), "Shift report");
    EXPECT_EQ(game.output.music, "ending");
    game.press(Control::escape);
    EXPECT_EQ(game.menu().layout.look, Look::title);
    game.press(Control::escape);
    game.go_to("Quit");
    game.devices.tap(Control::enter);
    game.wait();
    EXPECT_TRUE(game.output.wants_to_quit);
}

TEST_F(Menus, TheStoryShowsEveryLetterOnAnyScreen) {
    const auto letters_of = [](std::string text) {
        std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
        return text;
    };
    for (const ScreenSize screen : {ScreenSize{60, 32}, {110, 88}, {160, 128}, {3840, 2160}}) {
        game.screen = screen;
        storage.slots.clear();
        game.open();
        game.choose({"New game", "Engineer"});
        std::string read;
        for (int32_t page = 0; page < 100 && !game.output.is_playing; ++page) {
            const MenuScene& menu = game.menu();
            const int32_t width = menu.layout.text_right() - menu.layout.text_left();
            EXPECT_LE(count_lines(menu.layout.style(white), menu.page.body, width), menu.layout.visible_rows);
            read += menu.page.body;
            game.press(Control::enter);
        }
        EXPECT_EQ(letters_of(read), letters_of(std::string{find_text(game.platform.pack, "last_shift.opening")}));
    }
}

TEST_F(Menus, PauseStopsTheGameAndTheDrawing) {
    game.open(1);
    game.hold(Control::w, 5);
    game.arcade->pause(game.platform);
    const uint32_t hash = game.hash();
    game.wait(30);
    EXPECT_EQ(game.hash(), hash);
    EXPECT_TRUE(game.output.is_still);
    game.devices.tap(Control::down);
    game.wait();
    EXPECT_FALSE(game.output.is_still);
    EXPECT_EQ(game.output.sounds[0].name, "menu_move");
}

TEST_F(Menus, ThePressThatResumesDoesNotReachTheGame) {
    game.open(1);
    game.press(Control::escape);
    game.hold(Control::space, 5);
    EXPECT_TRUE(game.output.is_playing);
    EXPECT_EQ(game.state().players[0].rise, 0);
    game.wait();
    game.hold(Control::space, 2);
    EXPECT_GT(game.state().players[0].rise, 0);
}

TEST_F(Menus, LevelsOpenAsTheyAreReachedOrAllAtOnceWithoutStorage) {
    game.open();
    game.choose({"Choose level"});
    EXPECT_EQ(game.menu().page.rows[1].kind, RowKind::disabled);
    game.choose({"Locked"});
    EXPECT_EQ(game.heading(), "Choose level");

    game.open(1);
    game.finish_corridor();
    game.open();
    game.choose({"Choose level"});
    EXPECT_FALSE(game.go_to("Locked"));

    Cabinet bare{{corridor, yard}, nullptr};
    bare.open();
    bare.choose({"Choose level", "Yard", "Visitor"});
    EXPECT_EQ(bare.arcade->game<shooter::Game>()->level_number(), 2);
}

TEST_F(Menus, SevenButtonsAndAnEepromKeepLevelKitAndSettings) {
    Eeprom eeprom;
    Cabinet before{{corridor, yard}, &eeprom};
    SevenButtons buttons;
    const auto hold = [&](uint8_t held, int32_t ticks) {
        for (int32_t tick = 0; tick <= ticks; ++tick) {
            before.arcade->tick(before.platform, buttons.take(tick < ticks ? held : 0, before.settings, {110, 88}));
        }
    };
    using Pad = SevenButtons;
    before.open();
    for (const uint8_t button : {Pad::a, Pad::a, Pad::b}) hold(button, 1);  // new game, difficulty, skip the story
    for (const uint8_t button : {Pad::c, Pad::down, Pad::a, Pad::a, Pad::right, Pad::b, Pad::b, Pad::b})
        hold(button, 1);
    hold(Pad::up, 150);

    Cabinet after{{corridor, yard}, &eeprom};
    after.open();
    EXPECT_EQ(after.settings[Option::field_of_view], 95);
    after.choose({"Continue"});
    EXPECT_EQ(after.arcade->game<shooter::Game>()->level_number(), 2);
    EXPECT_TRUE(after.state().players[0].kit.has(Weapon::scattergun));
}

TEST_F(Menus, TheMouseChoosesStepsAndDrags) {
    game.open();
    game.go_to("Options");
    const int32_t options_row = game.menu().page.selected;
    game.press(Control::up);
    click(320, options_row);
    click(320, 0);
    EXPECT_EQ(game.heading(), "Comfort");
    const Layout layout = game.menu().layout;
    click(layout.value_left() + 1, 1);
    EXPECT_EQ(game.settings[Option::bobbing], 90);

    game.devices.point_at((layout.gauge_left() + layout.gauge_right()) / 2, layout.rows_top + 2 * layout.row_height);
    game.devices.set(Control::mouse_left, true);
    game.wait();
    EXPECT_EQ(game.settings[Option::shake], 50);
    game.devices.point_at(0, 0);
    game.wait();
    EXPECT_EQ(game.settings[Option::shake], 0);
    game.devices.set(Control::mouse_left, false);

    game.choose({"Reset these"});
    EXPECT_TRUE(game.settings == Settings{});
    game.press(Control::mouse_right);
    EXPECT_EQ(game.heading(), "Options");
}

TEST_F(Menus, RebindKeysMouseButtonsAndTriggers) {
    game.open(1);
    game.press(Control::escape);
    game.choose({"Options", "Keys and mouse", "Jump"});
    game.press(Control::pad_north);  // the wrong device
    game.press(Control::mouse_4);
    EXPECT_EQ(game.row().value.text(), "Space, Mouse 4");
    game.press(Control::enter);
    game.press(Control::escape);
    EXPECT_EQ(game.row().value.text(), "Space, Mouse 4");
    game.press(Control::enter);
    game.press(Control::space);
    EXPECT_EQ(game.row().value.text(), "Mouse 4");

    game.choose({"Back", "Game pad", "Map"});
    game.press(Control::left_trigger);
    EXPECT_TRUE(game.bindings.has(Action::map, Control::left_trigger));
    EXPECT_FALSE(game.bindings.has(Action::jump, Control::left_trigger));
}

TEST_F(Menus, RebindingSaysWhichActionLostTheKey) {
    game.open();
    game.choose({"Options", "Keys and mouse", "Jump"});
    game.press(Control::q);
    EXPECT_EQ(game.heading(), "Keys and mouse");
    game.press(Control::enter);
    game.press(Control::e);
    EXPECT_EQ(game.heading(), "E was taken from Use");
}

TEST_F(Menus, TheFullestTitleShowsEveryRow) {
    game.open(1);
    game.open();
    for (int32_t height = 160; height <= 2160; height += 20) {
        game.screen = {height * 16 / 9, height};
        EXPECT_EQ(game.menu().page.rows.size(), 7) << height;
        EXPECT_LE(game.menu().layout.panel.bottom, height);
    }
}

TEST_F(Menus, TheOpeningHintNamesFireAndMenuAndLeavesTheMapClear) {
    game.open(1);
    for (const char* word : {"Click fire", "Esc menu"}) EXPECT_NE(game.menu().notice.find(word), std::string::npos);
    game.press(Control::tab);
    EXPECT_EQ(game.menu().notice, "");
}

TEST_F(Menus, AHostMayRewordItsNews) {
    for (const bool is_in_launcher : {true, false}) {
        is_in_launcher ? game.arcade->open(game.platform) : game.open();
        game.arcade->announce(News::settings_unusable);
        EXPECT_EQ(game.arcade->news(), News::settings_unusable);
        const MenuScene& menu = game.menu();
        game.scene->reword_notice("line 3");
        EXPECT_EQ(menu.notice, "line 3");
    }
}

TEST_F(Menus, EveryRowAndItsValueCanBeReadOnAnyScreen) {
    game.platform.has_window = true;
    for (const ScreenSize screen : {ScreenSize{60, 32}, {80, 48}, {110, 88}, {160, 128}, {320, 200}, {3840, 2160}}) {
        game.screen = screen;
        game.open();
        game.choose({"Options"});
        std::set<std::string_view> labels;
        for (const std::string_view group : {"Comfort", "Aiming", "Sound", "Picture"}) {
            game.choose({group});
            for (; game.row().is_adjustable(); game.press(Control::down)) {
                const MenuScene& menu = game.menu();
                EXPECT_TRUE(menu.layout.panel.top >= 0 && menu.layout.panel.bottom <= screen.height);
                EXPECT_TRUE(!game.row().value.text().empty() || game.heading() != group) << game.row().label;
                labels.insert(game.row().label);
            }
            game.press(Control::escape);
        }
        for (const OptionRule& rule : option_rules) {
            const std::string_view label = menu_text(game.platform.pack, rule.name);
            EXPECT_TRUE(label != rule.name && labels.contains(label)) << rule.name << " at " << screen.width;
        }
    }
}

TEST_F(Menus, EveryHintFitsTheFootOfThePanel) {
    game.open(1);
    game.press(Control::escape);
    const Layout& layout = game.menu().layout;
    const auto& hints = *record_at<TextTable>(game.platform.pack.find(AssetKind::text, "hints").data(), 0);
    for (uint32_t index = 0; index < hints.count; ++index) {
        const auto [key, text] = hints.entry(index);
        EXPECT_LE(count_lines(layout.style(white), text, layout.text_right() - layout.text_left()), 2) << key;
    }
}

TEST_F(Menus, AnyCutIntoStripsGivesTheSamePicture) {
    for (const ScreenSize screen : {ScreenSize{60, 32}, {333, 200}}) {
        game.screen = screen;
        game.arcade->open(game.platform);
        for (const std::string_view next : {"Last Shift", "Options", "Comfort", "Back"}) {
            const std::vector<Colour> whole = game.picture(screen.width);
            EXPECT_TRUE(game.picture(1) == whole && game.picture(64) == whole) << next;
            game.choose({next});
        }
    }
}

TEST_F(Menus, TheLaunchersPictureIsAlive) {
    game.arcade->open(game.platform);
    const std::vector<Colour> first = game.picture(64);
    game.wait(30);
    EXPECT_FALSE(game.picture(64) == first);
}

TEST_F(Menus, RandomPressesNeverLeadToAnEmptyPage) {
    Random random{11};
    constexpr std::array keys{Control::up,    Control::down,  Control::down,   Control::left,
                              Control::enter, Control::enter, Control::escape, Control::mouse_left,
                              Control::del,   Control::f5,    Control::f9,     Control::wheel_down};
    game.arcade->open(game.platform);
    for (int32_t step = 0; step < 3000; ++step) {
        if (random.one_in(50)) game.screen = {random.between(60, 700), random.between(32, 400)};
        if (random.one_in(5)) game.devices.point_at(random.below(700), random.below(400));
        game.press(keys[static_cast<size_t>(random.below(keys.size()))]);
        const MenuScene& menu = game.menu();
        ASSERT_TRUE(!menu.is_open || menu.page.look == Look::story || !menu.page.rows.empty());
        ASSERT_TRUE(menu.is_open || game.output.is_playing);
    }
}

}  // namespace
}  // namespace fixie
