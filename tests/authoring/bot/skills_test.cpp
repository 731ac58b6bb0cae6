// Each level here needs one skill.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/authoring/bot/game.hpp"

namespace fixie::bot {
namespace {

using shooter::Ammo;
using testing::HasSubstr;

/// A tall grid whose exit is X.
std::string grid(const std::string& map, const std::string& keys = "") {
    return "map = '''\n" + map + "\n'''\ndefaults.ceiling = 8\nlegend.X = 'exit'\n" + keys;
}

bool visits_row(const Game& game, int32_t row) {
    return std::ranges::any_of(game.trail, [&](const Position& feet) { return feet.point.y.floor() == row; });
}

void expect_clean_win(const std::string& level) {
    const Game game{level};
    EXPECT_EQ(game.failure, "");
    EXPECT_EQ(game.tally().damage_taken, 0);
}

TEST(BotTravel, JumpsUpLedgesAndDropsFromThem) {
    expect_clean_win(grid("@.a.b...X", "legend.a.floor = 0.9\nlegend.b.floor = 0.75"));
}

TEST(BotTravel, JumpsTheWidestGap) { expect_clean_win(grid("@..oooo...X", "legend.o.floor = -5")); }

TEST(BotTravel, TakesTheLongWayRatherThanTheWidestGap) {
    const Game game{grid("@..oooo...X\n.########.#\n.########.#\n..........#", "legend.o.floor = -5")};
    EXPECT_EQ(game.failure, "");
    EXPECT_TRUE(visits_row(game, 0));
}

TEST(BotTravel, JumpsOverABurningFloor) { expect_clean_win(grid("@..mm...X", "legend.m.damage = 40")); }

TEST(BotTravel, RidesALift) {
    expect_clean_win(
        grid("@..Lhhhx", "legend.L.lift.rise = 4\nlegend.h.floor = 4\nlegend.x = { floor = 4, thing = 'exit' }"));
}

TEST(BotTravel, ChangesBetweenLiftsThatMeetHalfWay) {
    expect_clean_win(grid("@..LMhhx", R"(legend.L.lift = { rise = 2, seconds = 6 }
                                         legend.M = { floor = 4, lift = { rise = -2, seconds = 6 } }
                                         legend.h.floor = 4
                                         legend.x = { floor = 4, thing = 'exit' })"));
}

TEST(BotTravel, TimesARowOfCrushers) {
    expect_clean_win(grid("@..aaa.bbaa...X", R"(legend.a = { ceiling = 2, crusher = { phase = 0.3 } }
                                                legend.b = { ceiling = 2, crusher = { phase = 0.6 } })"));
}

TEST(BotTravel, ClimbsOverAProp) {
    expect_clean_win(grid("@..aChhhx", R"(legend.a.floor = 0.5
                                          legend.C = 'crate'
                                          legend.h.floor = 1.75
                                          legend.x = { floor = 1.75, thing = 'exit' })"));
}

TEST(BotTravel, ShootsABarrelOutOfTheWayFromASafeDistance) {
    expect_clean_win(grid("@.......B...X", "legend.B = 'barrel'\nkit = ['riveter']"));
}

TEST(BotTravel, BreaksABarrelWithTheWrenchIfItMust) {
    EXPECT_EQ(Game{grid("@....B...X", "legend.B = 'barrel'")}.failure, "");
}

TEST(BotTravel, TriesRandomTeleportersUntilOneLeadsOn) {
    for (uint32_t seed = 0; seed < 8; ++seed) {
        const Game game{grid("@...T#T....#T....#T....#T...X", "legend.T = 'teleporter'"), {.seed = seed}};
        EXPECT_EQ(game.failure, "") << seed;
    }
}

TEST(BotTravel, FindsItsWayAmongSectorsAndRoundProps) {
    expect_clean_win(R"(room = [
        { box = [0, 0, 6, 6], things = [{ kind = 'start', at = [1, 1] }, { kind = 'pillar', at = [5, 3] }] },
        { corners = [[6, 2], [12, 5], [12, 7], [6, 4]], floor = 0.75 },
        { box = [12, 5, 15, 7], floor = -4, ceiling = 3 },
        { box = [15, 4, 20, 8], floor = 0.75, thing = 'exit' },
    ])");
}

TEST(BotErrands, FetchesACardAndPullsALever) {
    expect_clean_win(grid("l...R..k..@..D...X", R"(legend.k = 'red_card'
                                                   legend.R.door = 'red'
                                                   legend.l.thing = { kind = 'lever', sends = 'open' }
                                                   legend.D.door.waits_for = 'open')"));
}

TEST(BotErrands, ReadsATerminalAndWaitsForTheBridge) {
    expect_clean_win(grid("t..@.bbbbbbbb...X", R"(legend.t.thing = { kind = 'terminal', sends = 'up', text = 'Up' }
        legend.b = { floor = -5, lift = { rise = 5, moves = 'once', seconds = 10, waits_for = 'up' } })"));
}

TEST(BotErrands, SpringsAnAmbushAndClearsIt) {
    const Game game{grid("c.....a...@..D...X", R"(kit = ['riveter']
        legend.a.sends = 'ambush'
        legend.c.thing = { kind = 'crawler', waits_for = 'ambush', sends = 'clear' }
        legend.D.door.waits_for = 'clear')")};
    EXPECT_EQ(game.failure, "");
    EXPECT_EQ(game.tally().kills, 1);
}

TEST(BotErrands, TakesTheCardThatItCanComeBackFromFirst) {
    expect_clean_win(grid("k.......@oyooRYooox", R"(legend.k = 'red_card'
                                                    legend.o.floor = -3
                                                    legend.y = { floor = -3, thing = 'yellow_card' }
                                                    legend.R = { floor = -3, door = 'red' }
                                                    legend.Y = { floor = -3, door = 'yellow' }
                                                    legend.x = { floor = -3, thing = 'exit' })"));
}

TEST(BotErrands, LeavesBaitInAPitWithNoWayOut) {
    const Game game{grid("@.......X\n##ooo####\n##ooo####\n##owo####",
                         "legend.o.floor = -3\nlegend.w = { floor = -3, thing = 'lance' }")};
    EXPECT_EQ(game.failure, "");
    EXPECT_FALSE(game.kit().has(shooter::Weapon::lance));
}

TEST(BotErrands, GoesOutOfItsWayForHealthOnlyWhenHurt) {
    const std::string level = grid("m...............@...X", "legend.m = 'medkit'");
    EXPECT_EQ((Game{level, {.kit = {.health = 30}}}.kit().health), 50);
    EXPECT_EQ(Game{level}.kit().health, 100);
}

/// An open hall whose exit appears when the enemy is a wreck.
std::string arena(const std::string& enemy, const std::string& kit) {
    return "kit = [" + kit + "]\n[[room]]\nbox = [0, 0, 16, 16]\nceiling = 5\nthings = [" +
           "{ kind = 'start', at = [3, 8] }, { kind = 'exit', at = [1, 1], waits_for = 'won' }," + "{ kind = '" +
           enemy + "', at = [13, 8], facing = 'west', sends = 'won' }]";
}

TEST(BotFights, BeatsEachOrdinaryEnemyWithTheWrenchAlone) {
    for (const char* enemy :
         {"crawler", "guard", "skater", "surveyor", "turret", "bomber", "drone", "bulwark", "mender"})
        EXPECT_EQ(Game{arena(enemy, "")}.failure, "") << enemy;
}

TEST(BotFights, BeatsAGuardUnhurtWithEachWeapon) {
    for (const char* weapon :
         {"'riveter'", "'scattergun'", "'nailer'", "'lobber'", "'launcher'", "'welder'", "'lance'"}) {
        SCOPED_TRACE(weapon);
        expect_clean_win(arena("guard", weapon));
    }
}

TEST(BotFights, BeatsEachBoss) {
    const std::string kit =
        "'riveter', 'scattergun', 'launcher', 'lance', 'rivets', 'rivets', 'shells', 'rockets', 'cells'";
    for (const char* boss : {"loader", "furnace", "foreman"}) EXPECT_EQ(Game{arena(boss, kit)}.failure, "") << boss;
}

TEST(BotFights, WastesLittleOnAShield) {
    const Game game{arena("bulwark", "'riveter'")};
    EXPECT_EQ(game.failure, "");
    EXPECT_GE(game.kit().rounds(Ammo::rivets), 20 - 12);  // nine hits destroy it
}

TEST(BotFights, FiresNoRocketAtArmsLength) {
    const Game game{grid("@c...X", "kit = ['launcher']\nlegend.c = 'crawler'")};
    EXPECT_EQ(game.failure, "");
    EXPECT_EQ(game.kit().rounds(Ammo::rockets), 3);
}

TEST(BotFailure, NamesThePlaceWhereItSeesNoWayOn) {
    const Game game{grid("@..R...X", "legend.R.door = 'red'")};
    EXPECT_THAT(game.failure, HasSubstr("sees no way to an exit"));
    EXPECT_THAT(game.failure, HasSubstr("at (0.5, 0.5)"));
}

TEST(BotFailure, SaysAtOnceThatThereIsNoExit) {
    const Game game{grid("@...")};
    EXPECT_THAT(game.failure, HasSubstr("no exit"));
    EXPECT_EQ(game.tally().ticks, 0);
}

TEST(BotFailure, RefusesAVastLevel) {
    const std::string vast =
        "room = [{ box = [-500, -500, 500, 500], things = [{ kind = 'start', at = [0, 0] }, "
        "{ kind = 'exit', at = [9, 9] }] }]";
    EXPECT_THROW(Game{vast}, std::length_error);
}

TEST(BotFailure, NamesThePlaceWhereItDied) {
    const Game game{grid("@" + std::string(30, 'm') + "X", "legend.m.damage = 200")};
    EXPECT_EQ(game.state->outcome, shooter::Outcome::dead);
    EXPECT_THAT(game.failure, testing::StartsWith("died at ("));
    EXPECT_THAT(game.failure, HasSubstr("to the exit at (31.5, 0.5)"));
}

}  // namespace
}  // namespace fixie::bot
