// Puck as a player meets it, through the arcade: which also tests all that the engine's shell does for a game.
#include "games/puck/game.hpp"

#include <gmock/gmock.h>

#include <set>

#include "games/arcade/replay.hpp"
#include "tests/games/arcade/cabinet.hpp"

namespace fixie::puck {
namespace {

class Puck : public testing::Test {
protected:
    Puck() { open(); }

    void open() {
        cabinet.arcade->open(cabinet.platform, 5);
        cabinet.choose({"Puck"});
    }
    [[nodiscard]] const Play& play() const { return cabinet.arcade->game<Game>()->play(); }
    [[nodiscard]] Point paddle(Side side) const { return play().state().paddles[side].body.place; }
    [[nodiscard]] uint32_t hash() const { return hash_fields(play().state()); }

    void let_the_bot_play(const auto& is_done) {
        for (Bot bot; !is_done();) {
            cabinet.output = cabinet.arcade->tick(cabinet.platform, {.input = bot(play()), .screen = cabinet.screen});
        }
    }
    void win() {
        let_the_bot_play([&] { return play().standing() != Standing::playing; });
        cabinet.wait(60);
    }
    /// How far up each paddle goes because of what `act` does to the devices.
    std::array<int, 2> rise_from(const auto& act) {
        const arcade::Arcade before = *cabinet.arcade;
        cabinet.wait(10);
        const std::array left_alone{paddle(0).y, paddle(1).y};
        *cabinet.arcade = before;
        act(cabinet.devices);
        cabinet.wait(10);
        cabinet.devices.release(Device::pad);
        cabinet.devices.release(Device::keys_and_mouse);
        const std::array<int, 2> rise{(left_alone[0] - paddle(0).y).raw, (left_alone[1] - paddle(1).y).raw};
        cabinet.wait(2);
        *cabinet.arcade = before;
        return rise;
    }

    MemoryStorage storage;
    Cabinet cabinet{{corridor}, &storage};
};

TEST_F(Puck, LeadsFromTheLauncherToTheWinnerAndBack) {
    EXPECT_EQ(cabinet.output.music, "puck/title");
    cabinet.choose({"How to play"});
    EXPECT_EQ(cabinet.menu().layout.look, Look::story);
    cabinet.press(Control::escape);
    cabinet.choose({"One player", "Mop"});
    EXPECT_TRUE(cabinet.output.is_playing);
    EXPECT_EQ(cabinet.output.music, "puck/match");
    win();
    EXPECT_EQ(play().state().goals[0], 3);
    EXPECT_EQ(cabinet.heading(), "Left wins");
    cabinet.choose({"Next opponent"});
    EXPECT_EQ(play().setup().opponent, 2);
    cabinet.press(Control::escape);
    cabinet.choose({"Quit to title"});
    cabinet.press(Control::escape);
    EXPECT_EQ(cabinet.menu().layout.look, Look::launcher);
    EXPECT_EQ(cabinet.row().label, "Puck");
}

TEST_F(Puck, RemembersTheGoalsToWinAndTheResults) {
    cabinet.choose({"One player"});
    cabinet.go_to("First to");
    for (int press = 0; press < 4; ++press) cabinet.press(Control::left);
    cabinet.choose({"Mop"});
    win();
    EXPECT_EQ(play().state().goals[0], 1);
    open();
    EXPECT_FALSE(cabinet.go_to("Continue")) << "that match is over";
    cabinet.choose({"One player"});
    EXPECT_EQ(cabinet.row().value.text(), "Easy  1-0");
    cabinet.choose({"Kepler"});
    EXPECT_EQ(play().setup().goals_to_win, 1);
}

TEST_F(Puck, GoesOnWhereItWasLeft) {
    cabinet.choose({"One player", "Ruler"});
    cabinet.hold(Control::w, 150);
    cabinet.arcade->close(cabinet.platform);
    const uint32_t left_at = hash();
    open();
    ASSERT_TRUE(cabinet.go_to("Continue"));
    cabinet.devices.tap(Control::enter);
    cabinet.wait();
    EXPECT_EQ(hash(), left_at);
}

TEST_F(Puck, TwoPlayersShareAKeyboardOrHaveAPadEach) {
    using testing::ElementsAre, testing::Gt, testing::Lt;
    cabinet.choose({"Two players", "Start"});
    EXPECT_THAT(rise_from([](Devices& all) { all.set(Control::w, true); }), ElementsAre(Gt(0), 0));
    EXPECT_THAT(rise_from([](Devices& all) { all.set(Control::down, true); }), ElementsAre(0, Lt(0)));
    EXPECT_THAT(rise_from([](Devices& all) { all.tap(Control::up); }), ElementsAre(0, Gt(0)));
    EXPECT_THAT(rise_from([](Devices& all) { all.set(Control::pad_up, true, 1); }), ElementsAre(0, Gt(0)));
    const auto opposite_sticks = [](Devices& all) {
        all.tilt(Stick::left, 0, -32768, 0);
        all.tilt(Stick::left, 0, 32767, 1);
    };
    EXPECT_THAT(rise_from(opposite_sticks), ElementsAre(Gt(0), Lt(0)));

    cabinet.devices.set(Control::d, true);
    cabinet.devices.set(Control::left, true);
    const Input input = cabinet.devices.take({}, Scheme::two_players).input;
    EXPECT_EQ(input.players[0].right, 127);
    EXPECT_EQ(input.players[1].right, -127);
}

TEST_F(Puck, OnePlayerHasAllTheControls) {
    cabinet.choose({"One player", "Mop"});
    EXPECT_GT(rise_from([](Devices& all) { all.set(Control::up, true); })[0], 0);
    EXPECT_GT(rise_from([](Devices& all) { all.set(Control::pad_up, true, 1); })[0], 0);
    const Point before = paddle(0);
    cabinet.hold(Control::right, 15);
    EXPECT_GT(paddle(0).x, before.x + dots(10));
}

TEST_F(Puck, ARecordingFollowsLoadsAndRestartsAndLeavesOtherGamesOut) {
    Blob file;
    auto append = [&](uint8_t byte) { file.push_back(byte); };
    Recorder recorder{append, false};
    cabinet.platform.recorder = &recorder;
    open();
    cabinet.choose({"Two players", "Start"});
    cabinet.hold(Control::up, 100);
    cabinet.press(Control::f5);
    cabinet.hold(Control::s, 100);
    cabinet.press(Control::escape);
    cabinet.choose({"Restart level", "Yes"});
    cabinet.press(Control::f9);
    cabinet.hold(Control::a, 77);
    cabinet.press(Control::escape);
    const uint32_t last = hash();
    cabinet.choose({"Quit to title"});
    cabinet.press(Control::escape);
    cabinet.choose({"Last Shift", "New game", "Engineer"});
    cabinet.press(Control::escape);
    ASSERT_TRUE(cabinet.output.is_playing);
    recorder.finish();

    const auto replay = std::make_unique<arcade::Replay>();
    ASSERT_TRUE(replay->open(cabinet.platform.pack, file));
    for (Output output; replay->tick(output);) output = {};
    EXPECT_EQ(replay->verdict(), Verdict::good);
    EXPECT_EQ(replay->hash(), last);
}

TEST_F(Puck, AnAlteredStateIsRefusedOrPlaysOn) {
    cabinet.choose({"One player", "Kepler"});
    cabinet.wait(130);
    Blob good;
    auto append = [&](uint8_t byte) { good.push_back(byte); };
    write_fields(append, play().state());
    Random random{3};
    int refusals = 0;
    for (int round = 0; round < 1500; ++round) {
        Blob bytes = good;
        bytes[random.below(static_cast<int32_t>(bytes.size()))] =
            static_cast<uint8_t>(random.below(round % 2 == 0 ? 256 : 6));
        ByteReader reader{bytes};
        Play altered;
        refusals += altered.resume({}, reader) ? 0 : 1;
        for (int ticks = 0; ticks < 150; ++ticks) {
            SoundEvents sounds;
            altered.tick({}, {}, sounds);
            ASSERT_TRUE(is_possible(altered.state())) << "round " << round;
        }
    }
    EXPECT_GT(refusals, 200);
}

TEST_F(Puck, AGoalFlashesWithinTheSetting) {
    cabinet.screen = {160, 128};
    cabinet.choose({"One player", "Mop"});
    let_the_bot_play([&] { return play().state().phase == Phase::goal; });
    const auto lit_at = [&](int32_t percent) {
        cabinet.settings.set(Option::flash, percent);
        return std::ranges::count(cabinet.picture(64), colour(ramp_of(play().state().winner()), 14));
    };
    EXPECT_LT(lit_at(0), 160 * 128 / 20);
    EXPECT_GT(lit_at(50), 160 * 128 / 3);
    EXPECT_GT(lit_at(100), lit_at(50) * 3 / 2);
}

TEST_F(Puck, AnyCutIntoStripsGivesTheSamePicture) {
    cabinet.choose({"One player", "Mop"});
    for (const Phase phase : {Phase::serve, Phase::rally, Phase::goal, Phase::cheer}) {
        let_the_bot_play([&] { return play().state().phase == phase; });
        cabinet.wait(8);
        for (const ScreenSize screen : {ScreenSize{60, 32}, {160, 128}, {701, 500}, {60, 900}}) {
            cabinet.screen = screen;
            const std::vector<Colour> whole = cabinet.picture(screen.width);
            EXPECT_TRUE(cabinet.picture(1) == whole && cabinet.picture(64) == whole) << screen.width;
        }
    }
}

TEST_F(Puck, EverySoundThatAMatchMakesIsInThePack) {
    cabinet.choose({"One player", "Ruler"});
    std::set<std::string_view> heard;
    let_the_bot_play([&] {
        for (const SoundEvent& sound : cabinet.output.sounds) heard.insert(sound.name);
        return play().standing() != Standing::playing;
    });
    EXPECT_GE(heard.size(), 6);
    for (const std::string_view name : heard)
        EXPECT_FALSE(cabinet.platform.pack.find(AssetKind::sound, name).empty()) << name;
}

TEST_F(Puck, OptionsAreKeptForAHostThatHasNoSettingsFile) {
    cabinet.choose({"Options", "Sound"});
    cabinet.press(Control::left);
    cabinet.choose({"Back", "Back"});
    cabinet.settings = {};
    open();
    EXPECT_EQ(cabinet.settings[Option::effects_volume], 90);
}

}  // namespace
}  // namespace fixie::puck
