#include <unistd.h>

#include "authoring/common/files.hpp"
#include "authoring/sources/demo_converter.hpp"
#include "games/arcade/replay.hpp"
#include "games/shooter/game/saves.hpp"
#include "tests/games/arcade/cabinet.hpp"

namespace fixie {
namespace {

class Endless : public testing::Test {
protected:
    void begin(std::string_view difficulty = "Engineer") {
        game.open();
        game.choose({"Endless", difficulty});
    }
    std::string_view title() {
        game.arcade->pause(game.platform);
        return game.menu().page.body;
    }

    MemoryStorage storage;
    Cabinet game{{yard, corridor}, &storage};
};

TEST_F(Endless, TheMenuAndTheLaunchGiveTheSameLevelForASeed) {
    begin();
    EXPECT_EQ(title(), "Overtime 1");
    const std::vector<Colour> from_menu = game.picture(64);
    for (const uint32_t seed : {6U, 5U}) {
        game.arcade->open(game.platform, Launch{.level_number = 1, .seed = seed, .is_endless = true});
        game.wait();
        game.arcade->pause(game.platform);
        EXPECT_EQ(game.picture(64) == from_menu, seed == 5);
    }
}

TEST_F(Endless, IsSavedBesideTheCampaignAndPlaysOnAlike) {
    game.open(1);
    const Blob campaign = storage.slots[Slot::automatic];
    begin();
    game.fight(1, 50);
    game.arcade->close(game.platform);
    game.choose({"Resume"});
    EXPECT_EQ(storage.slots[Slot::automatic], campaign);

    Cabinet other{{yard, corridor}, &storage};
    other.arcade->open(other.platform, Launch{.seed = 99});
    other.choose({"Continue"});
    game.fight(2, 100);
    other.fight(2, 100);
    EXPECT_EQ(other.hash(), game.hash());
}

TEST_F(Endless, TheTallyLeadsToTheNextLevelWithTheKit) {
    begin("Apprentice");
    const auto won = std::make_unique<shooter::State>(game.state());
    won->outcome = shooter::Outcome::won;
    won->players[0].kit.armour = 77;
    const auto venue = std::make_unique<shooter::Venue>();
    venue->generate(game.platform.pack, 5, 1);
    shooter::store_save(game.platform, Slot::quick, *venue, *won);

    game.press(Control::f9);
    game.wait(60);
    EXPECT_EQ(game.menu().page.rows[4].value.text(), "5");
    game.press(Control::enter);
    EXPECT_EQ(title(), "Overtime 2");
    EXPECT_EQ(game.state().setup.kit.armour, 77);
    EXPECT_EQ(game.state().setup.difficulty, 1);
    EXPECT_FALSE(storage.slots.contains(Slot::progress));
}

/// Of level 1, or of the third endless one.
Blob record(Cabinet& game, bool is_endless, int32_t ticks) {
    Blob file;
    auto append = [&](uint8_t byte) { file.push_back(byte); };
    Recorder recorder{append, false};
    game.platform.recorder = &recorder;
    game.arcade->open(game.platform, Launch{static_cast<uint8_t>(is_endless ? 3 : 1), 7, is_endless});
    game.fight(1, ticks);
    game.arcade->pause(game.platform);
    recorder.finish();
    game.platform.recorder = nullptr;
    return file;
}

TEST_F(Endless, ARecordingMakesItsLevelAgain) {
    const Blob file = record(game, true, 200);
    const auto replay = std::make_unique<arcade::Replay>();
    ASSERT_TRUE(replay->open(game.platform.pack, file));
    for (Output output; replay->tick(output);) output = {};
    EXPECT_EQ(replay->verdict(), Verdict::good);
    EXPECT_EQ(replay->hash(), game.hash());
}

Asset demo_of(const Blob& recording, const std::string& name) {
    const auto file = std::filesystem::path{testing::TempDir()} / ("fixie-demo-" + std::to_string(getpid()));
    write_file(file, recording);
    Asset demo = bake_demo({file, name, &desktop_profile}).at(0);
    std::filesystem::remove(file);
    return demo;
}

TEST(Demos, PlayForHalfAMinuteBehindTheTitleAndStaleOnesArePassedOver) {
    Cabinet elsewhere{{corridor}, nullptr};
    Cabinet game{{yard}, nullptr};
    std::vector<Asset> assets = assets_of(game.platform.pack);
    assets.push_back(demo_of(record(elsewhere, false, 10), "a"));
    assets.push_back(demo_of(record(game, false, 3000), "b"));
    record(game, false, 100);
    const uint32_t hash_at_100 = game.hash();
    game.pack = write_pack(assets);
    game.platform.pack = Pack{game.pack};

    game.open();
    game.wait(1025 + 100);
    EXPECT_EQ(game.hash(), hash_at_100);
    EXPECT_TRUE(game.output.sounds.empty());
    game.wait(1690);
    EXPECT_FALSE(game.state().setup.invulnerable);
    game.wait(130);
    EXPECT_TRUE(game.state().setup.invulnerable) << "the view sways again";
}

TEST(Demos, ThoseOfTheDefaultPackAreNotStale) {
    const Pack pack = default_pack();
    if (pack.entries(AssetKind::demo).empty()) GTEST_SKIP() << "there are none in assets/demos";
    for (const PackEntry& demo : pack.entries(AssetKind::demo)) {
        const auto replay = std::make_unique<arcade::Replay>();
        ASSERT_TRUE(replay->open(pack, pack.data(demo))) << "record " << pack.name(demo) << " again";
        for (Output output; replay->tick(output);) output = {};
        EXPECT_LE(replay->ticks() - replay->agreed_ticks(), 60U);
        EXPECT_NE(replay->verdict(), Verdict::diverged) << "record " << pack.name(demo) << " again";
    }
}

}  // namespace
}  // namespace fixie
