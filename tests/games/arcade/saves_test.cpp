#include <functional>

#include "games/arcade/replay.hpp"
#include "tests/games/arcade/cabinet.hpp"

namespace fixie {
namespace {

// Places in a save, and in a recording, from docs/saves.md.
constexpr size_t format_version_at = 4;
constexpr size_t rules_version_at = 10;
constexpr size_t level_hash_at = 16;
constexpr size_t state_at = 25;

class Saves : public testing::Test {
protected:
    Saves() {
        game.open(1);
        game.fight(1, 100);
        quick(Command::quick_save);
    }
    void quick(Command command) { game.output = game.arcade->tick(game.platform, {.command = command}); }

    /// The changed quick save is refused with this news, leaves the game alone, and outlives the next quick save.
    void expect_refused_and_kept(News news, const std::function<void(Blob&)>& change) {
        game.arcade->pause(game.platform);
        change(storage.slots[Slot::quick]);
        const Blob bad = storage.slots[Slot::quick];
        const uint32_t hash = game.hash();
        quick(Command::quick_load);
        EXPECT_EQ(game.news(), news);
        EXPECT_EQ(game.hash(), hash);
        EXPECT_EQ(storage.slots[Slot::quick], bad);

        quick(Command::quick_save);
        EXPECT_EQ(game.news(), News::set_aside);
        EXPECT_EQ(storage.kept.back(), bad);
    }

    MemoryStorage storage;
    Cabinet game{{yard, corridor}, &storage};
};

TEST_F(Saves, LoadingAndPlayingOnGivesTheSameHashesAsNeverHavingStopped) {
    for (uint32_t round = 0; round < 8; ++round) {
        if (game.state().outcome != shooter::Outcome::playing) game.open(1);
        game.arcade->pause(game.platform);
        game.choose({"Save game", "Slot 3"});
        if (!game.output.is_playing) game.choose({"Yes"});

        Cabinet other{{yard, corridor}, &storage};
        other.open();
        other.choose({"Load game", "Slot 3"});
        for (uint32_t step = 0; step < 4; ++step) {
            ASSERT_EQ(other.hash(), game.hash()) << round << " " << step;
            game.fight(round + step, 23);
            other.fight(round + step, 23);
        }
    }
    EXPECT_GT(game.state().tally.damage_taken + game.state().tally.kills, 0);
}

TEST_F(Saves, ContinueGoesBackToWhereThePlayerQuit) {
    game.fight(2, 30);
    const uint32_t ticks = game.state().tally.ticks;
    game.arcade->close(game.platform);
    game.open();
    game.choose({"Continue"});
    EXPECT_EQ(game.state().tally.ticks, ticks + 1);
}

TEST_F(Saves, EachLevelIsSavedAsItBegins) {
    game.open(2);
    game.open();  // as after a crash
    game.choose({"Continue"});
    EXPECT_EQ(game.arcade->game<shooter::Game>()->level_number(), 2);
}

TEST_F(Saves, ADamagedOneIsReportedAndKept) {
    for (const size_t place : {size_t{0}, rules_version_at, state_at + 40}) {
        expect_refused_and_kept(News::damaged, [&](Blob& file) { file[place] ^= 1; });
    }
    for (const size_t size : {0U, 3U, 100U}) {
        expect_refused_and_kept(News::damaged, [&](Blob& file) { file.resize(size); });
    }
}

TEST_F(Saves, ANewerOrMismatchedOneIsReportedAndKept) {
    const auto add = [](size_t place, int32_t amount) {
        return [=](Blob& file) {
            file[place] = static_cast<uint8_t>(file[place] + amount);
            reseal(file);
        };
    };
    expect_refused_and_kept(News::newer, add(format_version_at, 1));
    expect_refused_and_kept(News::newer, add(rules_version_at, 1));
    expect_refused_and_kept(News::mismatched, add(rules_version_at, -1));
    expect_refused_and_kept(News::mismatched, add(level_hash_at, 1));
}

TEST_F(Saves, ARightChecksumDoesNotExcuseImpossibleValues) {
    expect_refused_and_kept(News::impossible, [](Blob& file) {
        file[state_at + 4] = 9;  // the difficulty
        reseal(file);
    });
    expect_refused_and_kept(News::impossible, [](Blob& file) {
        file.push_back(0);
        reseal(file);
    });
}

/// Under the sanitizers, this shows that whatever is accepted is safe to play and to draw.
TEST_F(Saves, AForgedOneIsEitherRefusedOrPlayable) {
    const Blob good = storage.slots[Slot::quick];
    game.screen = {60, 32};
    Random random{4};
    int32_t refused = 0;
    for (size_t place = state_at; place + 4 < good.size(); ++place) {
        Blob& file = storage.slots[Slot::quick] = good;
        file[place] = static_cast<uint8_t>(random.one_in(2) ? 0x7F + random.below(2) : random.below(256));
        reseal(file);
        quick(Command::quick_load);
        refused += game.news() == News::impossible ? 1 : 0;
        game.picture(64);
        game.fight(1, 5);
    }
    EXPECT_GT(refused, 50);
}

TEST_F(Saves, AFullDiskIsReported) {
    storage.is_full = true;
    quick(Command::quick_save);
    EXPECT_EQ(game.news(), News::not_saved);
}

TEST_F(Saves, ReplacingOneIsAskedAboutFirst) {
    game.press(Control::escape);
    game.choose({"Save game", "Slot 1"});
    const Blob first = storage.slots[Slot::first_manual];
    game.press(Control::escape);
    game.choose({"Save game", "Slot 1", "No"});
    EXPECT_EQ(storage.slots[Slot::first_manual], first);
    game.choose({"Slot 1", "Yes"});
    EXPECT_NE(storage.slots[Slot::first_manual], first);
}

TEST_F(Saves, ImpossibleProgressIsReportedAndKept) {
    Progress progress;
    progress.game.fill(200);
    write_progress(storage, shooter::game_tag, progress);
    const Blob bad = storage.slots[Slot::progress];
    game.open();
    EXPECT_EQ(game.news(), News::progress_unusable);
    game.choose({"New game", "Yes", "Engineer"});
    EXPECT_EQ(storage.kept, std::vector<Blob>{bad});
}

/// A campaign that has reached the second of three levels.
class GameInProgress : public testing::Test {
protected:
    GameInProgress() {
        game.open(1);
        game.finish_corridor();
        game.press(Control::enter);
        before = storage.slots;
    }
    void visit(uint8_t number) { game.arcade->open(game.platform, Launch{.level_number = number, .is_visit = true}); }
    [[nodiscard]] int32_t level_number() const { return game.arcade->game<shooter::Game>()->level_number(); }

    MemoryStorage storage;
    Cabinet game{{corridor, corridor, yard}, &storage};
    std::map<Slot, Blob> before;
};

TEST_F(GameInProgress, IsLeftAloneByAVisit) {
    visit(2);
    game.finish_corridor();
    game.press(Control::enter);
    EXPECT_EQ(level_number(), 3);
    game.press(Control::escape);
    game.choose({"Restart level", "Yes"});
    game.arcade->close(game.platform);
    game.choose({"Quit to title"});
    EXPECT_EQ(storage.slots, before);

    game.choose({"Choose level"});
    EXPECT_TRUE(game.go_to("Locked"));
    game.choose({"Back", "Continue"});
    EXPECT_EQ(level_number(), 2);
    game.finish_corridor();
    EXPECT_NE(storage.slots[Slot::progress], before[Slot::progress]);
}

TEST_F(GameInProgress, IsKeptAgainOnceAVisitorLoadsIt) {
    visit(3);
    game.press(Control::escape);
    game.choose({"Load game", "Auto"});
    game.arcade->close(game.platform);
    EXPECT_NE(storage.slots[Slot::automatic], before[Slot::automatic]);
}

TEST_F(GameInProgress, IsReplacedOnlyAfterAYes) {
    game.open();
    game.choose({"New game", "No", "Choose level", "Corridor"});
    EXPECT_EQ(game.heading(), "Replace game?");
    EXPECT_EQ(game.row().label, "No");
    EXPECT_EQ(storage.slots, before);
    game.choose({"Yes", "Engineer"});
    EXPECT_TRUE(game.output.is_playing);
    EXPECT_NE(storage.slots[Slot::automatic], before[Slot::automatic]);
}

TEST_F(GameInProgress, AnEndlessRunIsAskedAboutToo) {
    game.open();
    game.choose({"Endless", "Engineer"});
    game.open();
    game.choose({"Endless"});
    EXPECT_EQ(game.heading(), "Replace run?");
    game.choose({"Yes", "Engineer"});
    EXPECT_TRUE(game.output.is_playing);
}

class Replays : public testing::Test {
protected:
    /// Finishes a level, fights in the next, and goes back to a save in the middle of it.
    void record(bool carries_levels) {
        auto append = [&](uint8_t byte) { file.push_back(byte); };
        Recorder recorder{append, carries_levels};
        game.platform.recorder = &recorder;
        game.open(1);
        game.finish_corridor();
        game.press(Control::enter);
        game.fight(1, 70);
        game.press(Control::f5);
        game.fight(2, 50);
        game.press(Control::f9);
        game.fight(3, 75);
        game.arcade->close(game.platform);
        recorder.finish();
        game.platform.recorder = nullptr;
    }
    Verdict play(Pack pack) {
        if (!replay->open(pack, file)) return replay->verdict();
        for (Output output; replay->tick(output);) output = {};
        return replay->verdict();
    }

    MemoryStorage storage;
    Cabinet game{{corridor, yard}, &storage};
    Blob file;
    std::unique_ptr<arcade::Replay> replay = std::make_unique<arcade::Replay>();
};

TEST_F(Replays, ReachTheSameStateAcrossLevelsAndLoads) {
    record(false);
    EXPECT_EQ(play(game.platform.pack), Verdict::good);
    EXPECT_EQ(replay->hash(), game.hash());
    EXPECT_EQ(replay->agreed_ticks(), replay->ticks());
}

TEST_F(Replays, NeedTheirLevelsUnlessTheyCarryThem) {
    record(false);
    EXPECT_EQ(play(default_pack()), Verdict::other_level);
    file.clear();
    record(true);
    EXPECT_EQ(play(default_pack()), Verdict::good);
    EXPECT_EQ(replay->hash(), game.hash());
}

TEST_F(Replays, HaveTheBossMusicWhileABossIsAwakeAsTheGameDoes) {
    Cabinet arena{{"music = 'docks'\nkit = ['riveter', 'rivets']\nmap = '@...B.'\nlegend = { B = 'loader' }"}, nullptr};
    auto append = [&](uint8_t byte) { file.push_back(byte); };
    Recorder recorder{append, false};
    arena.platform.recorder = &recorder;
    arena.open(1);
    std::vector<std::string_view> heard;
    for (int32_t tick = 0; tick < 90; ++tick) {
        arena.devices.set(Control::left_ctrl, tick > 5);
        arena.wait();
        EXPECT_EQ(arena.output.music, arena.state().monsters[0].is_awake() ? "boss" : "docks");
        heard.push_back(arena.output.music);
    }
    EXPECT_EQ(heard.front(), "docks");
    EXPECT_EQ(heard.back(), "boss");
    arena.arcade->close(arena.platform);
    recorder.finish();

    ASSERT_TRUE(replay->open(arena.platform.pack, file));
    std::vector<std::string_view> replayed;
    for (Output output; replay->tick(output); output = {}) replayed.push_back(output.music);
    EXPECT_EQ(replayed, heard);
}

TEST_F(Replays, NameTheTickAtWhichTheyDiverge) {
    auto append = [&](uint8_t byte) { file.push_back(byte); };
    Recorder recorder{append, false};
    game.platform.recorder = &recorder;
    game.open(2);
    game.fight(1, 130);
    game.platform.recorder = nullptr;
    game.fight(1, 1);  // a tick that the recording lacks
    game.platform.recorder = &recorder;
    game.fight(1, 130);
    recorder.finish();

    EXPECT_EQ(play(game.platform.pack), Verdict::diverged);
    EXPECT_EQ(replay->agreed_ticks(), 120U);
    EXPECT_EQ(replay->ticks(), 180U);
}

}  // namespace
}  // namespace fixie
