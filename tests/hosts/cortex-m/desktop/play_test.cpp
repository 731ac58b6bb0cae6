#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <set>
#include <utility>

#include "authoring/levels/load.hpp"
#include "engine/data/fields.hpp"
#include "engine/runtime/seven_buttons.hpp"
#include "engine/ui/options.hpp"
#include "games/shooter/game/game.hpp"
#include "hosts/cortex-m/board.hpp"
#include "tests/engine/runtime/memory_storage.hpp"
#include "tests/hosts/cortex-m/agreement.hpp"
#include "tests/hosts/cortex-m/desktop/qemu.hpp"

namespace fixie::emulator {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::Ge;
using ::testing::Le;
using ::testing::SizeIs;

TEST(StartUp, GivesGlobalsTheirValues) { EXPECT_THAT(run("basics").at("global"), ElementsAre(1234)); }

TEST(StartUp, MemoryIsCopiedAndFilledAtAnyAlignmentAndSize) {
    EXPECT_THAT(run("basics").at("wrong"), AllOf(SizeIs(400), Each(0)));
}

TEST(StartUp, LeadingZerosAreCounted) {
    std::vector<uint32_t> expected(32);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(run("basics").at("zeros"), expected);
}

TEST(Instruments, CountAKnownLoopAndMeasureAKnownStack) {
    const Reports reports = run("basics");
    EXPECT_NEAR(reports.at("instructions").at(0), 1'000'000, 100);
    EXPECT_THAT(reports.at("stack"), ElementsAre(AllOf(Ge(1000), Le(1200))));
}

// Sixteen monsters of all kinds round a player who has every weapon, on a grid and in rooms.
constexpr std::string_view arsenal = R"(
music = "boss"
kit = ["riveter", "scattergun", "nailer", "lobber", "launcher", "welder", "lance", "rivets", "shells", "rockets", "cells"]
thing = [
    { kind = "crawler", at = [2, 2] }, { kind = "guard", at = [6, 2] }, { kind = "skater", at = [10, 2] },
    { kind = "surveyor", at = [14, 2] }, { kind = "turret", at = [14, 6] }, { kind = "bomber", at = [14, 10] },
    { kind = "drone", at = [14, 14] }, { kind = "bulwark", at = [10, 14] }, { kind = "mender", at = [6, 14] },
    { kind = "loader", at = [2, 14] }, { kind = "furnace", at = [2, 10] }, { kind = "foreman", at = [2, 6] },
    { kind = "skater", at = [8, 3] }, { kind = "skater", at = [13, 8] }, { kind = "guard", at = [8, 13] },
    { kind = "turret", at = [3, 8] }, { kind = "barrel", at = [7, 4] }, { kind = "barrel", at = [8, 4] },
    { kind = "medkit", at = [9, 9] }, { kind = "start", at = [8, 8] },
]
defaults = { ceiling = 4 }
)";

Blob grid_arena() {
    std::string map;
    for (int y = 0; y < 17; ++y) map += y == 5 || y == 11 ? ".....#.....#.....\n" : ".................\n";
    return parse_level(std::string{arsenal} + "map = '''\n" + map + "'''").bytes;
}

Blob sector_arena() {
    return parse_level(std::string{arsenal} + R"(room = [
        { name = "arena", polygon = { centre = [8, 8], radius = 11, sides = 8 } },
        { inside = "arena", box = [5, 5, 6, 6], solid = true, repeat = { count = 4, around = [8, 8] } },
    ])")
        .bytes;
}

struct Fight {
    Blob recording;
    std::vector<uint32_t> hashes;  // after each tick
    int32_t kills = 0, most_awake = 0, most_shots = 0;
};

/// A player who cannot be hurt runs in circles, and fires each weapon in turn.
Fight record_fight(const Blob& level) {
    Fight fight;
    auto append = [&](uint8_t byte) { fight.recording.push_back(byte); };
    Recorder recorder{append, false};
    const auto state = std::make_unique<shooter::State>();
    shooter::start(*state, Level{level}, {.seed = 7, .difficulty = 4, .invulnerable = true});
    shooter::record_opening(recorder, level, 1, *state, false);

    for (int32_t tick = 0; tick < 40 * ticks_per_second; ++tick) {
        Input input{{{{.forward = 60, .right = 127, .turn = 300, .wants_aim_help = true}}}};
        input.players[0].slot = static_cast<uint8_t>((tick / 150 + 1) % shooter::weapon_count + 1);
        input.players[0].press(Button::fire);
        SoundEvents sounds;
        shooter::tick(*state, Level{level}, input, sounds);
        recorder.tick(input, *state);

        fight.hashes.push_back(hash_fields(*state));
        const auto awake = static_cast<int32_t>(std::ranges::count_if(state->monsters, &shooter::Monster::is_awake));
        const auto shots = static_cast<int32_t>(std::ranges::count_if(state->shots, &shooter::Shot::is_flying));
        fight.most_awake = std::max(fight.most_awake, awake);
        fight.most_shots = std::max(fight.most_shots, shots);
    }
    recorder.check(*state);
    recorder.finish();
    fight.kills = state->tally.kills;
    return fight;
}

void expect_the_same_fight(const std::string& name, const Blob& level) {
    const Fight fight = record_fight(level);
    EXPECT_GE(fight.most_awake, 15);
    EXPECT_GE(fight.most_shots, 16);
    EXPECT_GE(fight.kills, 4);

    const Reports reports = run("replay", tiny_pack_with({level}, fight.recording));
    EXPECT_THAT(reports.at("verdict"), ElementsAre(static_cast<uint32_t>(Verdict::good)));
    EXPECT_TRUE(agree(reports.at("hash"), fight.hashes));
    print_figure("instructions a tick, " + name, reports.at("instructions"));
}

TEST(Fight, OnAGridReplaysToTheDesktopsHashes) { expect_the_same_fight("fight on a grid", grid_arena()); }

TEST(Fight, InRoomsReplaysToTheDesktopsHashes) { expect_the_same_fight("fight in rooms", sector_arena()); }

TEST(Fight, RecordedWithAnotherSeedIsSeenToDiverge) {
    const Blob level = grid_arena();
    Blob recording;
    auto append = [&](uint8_t byte) { recording.push_back(byte); };
    Recorder recorder{append, false};
    const auto state = std::make_unique<shooter::State>();
    shooter::start(*state, Level{level}, {.seed = 1});
    shooter::record_opening(recorder, level, 1, *state, false);
    shooter::start(*state, Level{level}, {.seed = 2});
    recorder.tick({}, *state);
    recorder.check(*state);
    recorder.finish();
    EXPECT_THAT(run("replay", tiny_pack_with({level}, recording)).at("verdict"),
                ElementsAre(static_cast<uint32_t>(Verdict::diverged)));
}

void hold(Blob& script, uint8_t buttons, int32_t frames) { script.insert(script.end(), frames, buttons); }

/// Taps A through the title and the story. Then plays at random for half a minute, with no visit to the pause menu.
Blob random_play() {
    using Pad = SevenButtons;
    constexpr auto moves = std::to_array<uint8_t>({Pad::up, Pad::up | Pad::a, Pad::up | Pad::b, Pad::left | Pad::a,
                                                   Pad::right | Pad::up, Pad::b | Pad::left | Pad::a, Pad::down,
                                                   Pad::c | Pad::right, Pad::c | Pad::up, Pad::c | Pad::a});
    Blob script;
    for (int32_t tap = 0; tap < 20; ++tap) script.insert(script.end(), {Pad::a, 0});
    for (Random random{1}; script.size() < 30 * ticks_per_second / ticks_per_frame;) {
        hold(script, moves[random.below(moves.size())], random.between(2, 12));
    }
    return script;
}

/// The state's hash after each frame, when this desktop's game is given the same buttons.
std::vector<uint32_t> play_on_desktop(Pack pack, const Blob& script) {
    Settings settings;
    Eeprom eeprom;
    const Platform platform{.pack = pack, .settings = &settings, .storage = &eeprom};
    const auto game = std::make_unique<shooter::Game>();
    game->open(platform, {});
    SevenButtons buttons;
    std::vector<uint32_t> hashes;
    uint8_t held_before = 0;  // and still down while the frame before was drawn, so the first tick sees it too
    for (const uint8_t held : script) {
        for (int32_t tick = 0; tick < ticks_per_frame; ++tick) {
            game->tick(platform, buttons.take(held | std::exchange(held_before, held), settings, board::screen));
        }
        hashes.push_back(hash_fields(game->state()));
    }
    return hashes;
}

/// Runs the firmware's loop, which must draw, sound and stay within the stack of shooter.elf.
Reports play(const Blob& pack, const Blob& script) {
    constexpr uint32_t interrupt_bytes = 56;  // the processor's 36, and the handler's own
    Reports reports = run("play", pack);
    EXPECT_THAT(reports.at("columns"), ElementsAre(script.size() * board::screen.width));
    EXPECT_THAT(reports.at("loudest"), ElementsAre(Ge(1000)));
    EXPECT_LE(reports.at("stack").at(0) + interrupt_bytes, reports.at("stack_budget").at(0));
    return reports;
}

TEST(Play, WithSevenButtonsIsAsOnTheDesktopAndWithinTheStack) {
    std::vector<Asset> levels = our_levels();
    levels.push_back({AssetKind::level, "arena on a grid", grid_arena()});
    levels.push_back({AssetKind::level, "arena in rooms", sector_arena()});
    const Blob script = random_play();

    std::vector<uint32_t> stacks;
    std::vector<uint32_t> instructions;
    for (const Asset& level : levels) {
        SCOPED_TRACE(level.name);
        const Blob pack = tiny_pack_with({level.bytes}, script);
        const Reports reports = play(pack, script);
        EXPECT_THAT(reports.at("page"), Contains(no_page).Times(Ge(300)));
        EXPECT_TRUE(agree(reports.at("hash"), play_on_desktop(Pack{pack}, script)));
        stacks.push_back(reports.at("stack").at(0));
        std::ranges::copy(reports.at("instructions"), std::back_inserter(instructions));
    }
    print_figure("instructions for a frame, 3 ticks and 50 ms of sound", instructions);
    print_figure("bytes of stack in play", stacks);
}

Blob random_taps(Random random) {
    using Pad = SevenButtons;
    constexpr auto taps =
        std::to_array<uint8_t>({Pad::a, Pad::a, Pad::a, Pad::b, Pad::c, Pad::up, Pad::down, Pad::left});
    Blob script;
    while (script.size() < 1500) script.insert(script.end(), {taps[random.below(taps.size())], 0});
    return script;
}

TEST(Play, ReachesEveryPageWithinTheStack) {
    using enum shooter::Screen;
    std::set<uint32_t> unseen{no_page, options_page};
    for (const auto screen : {title, difficulty, levels, opening, pause, restart, tally, ending}) {
        unseen.insert(static_cast<uint32_t>(screen));
    }

    const Blob corridor = parse_level("map = '@.X'\nlegend.X = 'exit'").bytes;
    std::vector<uint32_t> stacks;
    for (uint32_t seed = 0; seed < 20 && !unseen.empty(); ++seed) {
        const Blob script = random_taps({seed});
        const Reports reports = play(tiny_pack_with({corridor, corridor}, script), script);
        for (const uint32_t page : reports.at("page")) unseen.erase(page);
        stacks.push_back(reports.at("stack").at(0));
    }
    EXPECT_THAT(unseen, ::testing::IsEmpty());
    print_figure("bytes of stack in the menus", stacks);
}

}  // namespace
}  // namespace fixie::emulator
