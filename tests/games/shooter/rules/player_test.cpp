// Moving about, and everything in a level that is not a fight.
#include <algorithm>
#include <cmath>
#include <set>

#include "tests/games/shooter/rules/playtest.hpp"

namespace fixie::shooter {
namespace {

SUITE_IN_BOTH_WORLDS(Moving);
SUITE_IN_BOTH_WORLDS(Doors);
SUITE_IN_BOTH_WORLDS(Floors);
SUITE_IN_BOTH_WORLDS(Things);

constexpr PlayerInput leap = with(Button::jump, forward);

TEST_P(Moving, RunsEightSquaresASecondAndStopsWithinHalfASquare) {
    Playtest play = begin("@...............");
    play.hold(forward, 20);
    const double from = play.x();
    play.hold(forward, 60);
    EXPECT_NEAR(play.x() - from, 8, 0.1);
    const double let_go = play.x();
    play.wait(30);
    EXPECT_NEAR(play.x() - let_go, 0.35, 0.15);
    EXPECT_EQ(play.player().velocity, Vec2{});
}

TEST_P(Moving, IsNoFasterOnTheDiagonal) {
    Playtest play = begin("@.... ..... ..... ..... .....");
    play.hold({.forward = 127, .right = 127}, 25);
    EXPECT_NEAR(squares(length(play.player().velocity)) * 60, 8, 0.1);
    EXPECT_LT(play.y(), 3);
}

TEST_P(Moving, SlidesAlongAWallWithoutCatchingOnItsJoints) {
    Playtest play = begin("################ @...............");
    play.face(30);
    play.hold(forward, 30);
    for (int tick = 0; tick < 60; ++tick) {
        const double before = play.x();
        play.tick(forward);
        ASSERT_NEAR((play.x() - before) * 60, 8 * std::cos(M_PI / 6), 0.2);
        ASSERT_NEAR(play.y(), 0.75, 0.005);
    }
}

TEST_P(Moving, RollsRoundTheCornerOfADoorway) {
    Playtest play = begin("..### @.... ..###");
    play.move_to(0.5, 1.9);
    play.hold(forward, 45);
    EXPECT_GT(play.x(), 4);
}

TEST_P(Moving, WalksUpHalfASquareWithASmoothEye) {
    Playtest play = begin("@.aaa", "legend.a = { floor = 0.5 }");
    int eye = play.player().eye_position().z;
    for (int tick = 0; tick < 40; ++tick) {
        play.tick(forward);
        ASSERT_LT(std::abs(play.player().eye_position().z - eye), 160);
        eye = play.player().eye_position().z;
    }
    EXPECT_EQ(play.z(), 0.5);
    EXPECT_EQ(play.player().eye, eye_height);
}

TEST_P(Moving, JumpsOntoThreeQuartersOfASquareButNotOntoAWholeOne) {
    Playtest play =
        begin("@.aabb", "legend.a = { floor = 0.75, ceiling = 4 }\nlegend.b = { floor = 1.75, ceiling = 4 }");
    play.hold(forward, 40);
    EXPECT_EQ(play.z(), 0);
    play.hold(leap, 200);
    play.wait(30);
    EXPECT_EQ(play.z(), 0.75);
    EXPECT_NEAR(play.x(), 3.75, 0.01);
}

TEST_P(Moving, ClearsAGapOfFourSquaresFromAOneSquarePlatform) {
    Playtest play = begin("@pppp...", "legend.p = { floor = -3, ceiling = 2 }");
    play.hold_until(forward, [&] { return play.x() > 1.2; });
    play.tick(leap);
    play.hold(forward, 40);
    EXPECT_EQ(play.z(), 0);
}

TEST_P(Moving, AJumpCountsJustAfterALedgeAndJustBeforeLanding) {
    Playtest play = begin("@.pppppppppp", "legend.p = { floor = -3, ceiling = 2 }");
    play.hold_until(forward, [&] { return play.z() < 0; });
    play.tick(leap);
    EXPECT_GT(play.player().rise, 0);
    play.wait_until([&] { return play.z() < -2.5; });
    play.tick(leap);
    EXPECT_TRUE(play.wait_until([&] { return play.player().rise > 0; }, 8));
    EXPECT_EQ(play.times_heard("land"), 1);
    EXPECT_LT(play.player().eye, eye_height);
}

TEST_P(Moving, FitsUnderACeilingOfOneSquareAndNoLower) {
    Playtest play = begin("@ab.", "legend.a = { ceiling = 1 }\nlegend.b = { ceiling = 0.875 }");
    play.hold(leap, 90);
    EXPECT_NEAR(play.x(), 1.75, 0.01);
    EXPECT_LE(play.z(), 0.06);
}

TEST_P(Moving, SlipsPastAPropThatABlockerWouldNotLetBy) {
    for (const std::string kind : {"pillar", "blocker"}) {
        Playtest play = begin("..... @.P.. .....", "legend.P = '" + kind + "'");
        play.move_to(0.5, 1.95);
        play.hold(leap, 60);
        EXPECT_EQ(play.x() > 3, kind == "pillar");
    }
}

TEST_P(Moving, StandsOnAPropFromHigherGround) {
    Playtest play =
        begin("@aP.", "legend.a = { floor = 0.5, ceiling = 3 }\nlegend.P = { thing = 'crate', ceiling = 3 }");
    play.hold_until(forward, [&] { return play.x() > 2.1; });
    play.wait(30);
    EXPECT_EQ(play.z(), 1);
}

TEST_P(Moving, LooksNoFurtherThanThirtyFiveDegreesUpOrDown) {
    Playtest play = begin("@.");
    play.hold({.look = 30000}, 3);
    EXPECT_EQ(play.player().pitch, degrees(35));
    play.hold({.look = -30000}, 3);
    EXPECT_EQ(play.player().pitch, degrees(-35));
    play.tap(with(Button::centre_view));
    EXPECT_EQ(play.player().pitch, Angle{});
}

TEST_P(Moving, MapsWhatIsInViewAndNothingBehindAWall) {
    Playtest play = begin("......#.. @.....#.. ......#..");
    play.wait(60);
    const auto seen = [&](double x) {
        return has_seen(play.state(), play.level(), find_cell(play.world(), {fixed(x), fixed(1.5)}));
    };
    EXPECT_TRUE(seen(5.5));
    EXPECT_FALSE(seen(7.5));
    play.hold(with(Button::map), 4);
    EXPECT_TRUE(play.player().map_open);
}

bool is_shut(Gap gap) { return gap.floor >= gap.ceiling; }

TEST_P(Doors, OpenOnApproachAndShutBehind) {
    Playtest play = begin("@...D.....");
    play.wait(60);
    EXPECT_TRUE(is_shut(play.gap_at(4.5, 0.5)));
    EXPECT_TRUE(play.hold_until(forward, [&] { return play.x() > 9; }, 120));
    EXPECT_TRUE(play.wait_until([&] { return is_shut(play.gap_at(4.5, 0.5)); }, 150));
    EXPECT_EQ(play.times_heard("door"), 2);
}

TEST_P(Doors, NeverShutOnThePlayerEvenWhenDead) {
    Playtest play = begin("@.D..");
    play.hold_until(forward, [&] { return play.x() > 2.2; });
    play.wait(60);
    const Gap open = play.gap_at(2.5, 0.5);
    play.player().kit.health = 0;
    play.wait(300);
    EXPECT_EQ(play.gap_at(2.5, 0.5).ceiling - play.gap_at(2.5, 0.5).floor, open.ceiling - open.floor);
}

TEST_P(Doors, ALockedOneNamesItsCardAndOpensToNoOther) {
    Playtest play =
        begin("y..@r.Y..", "legend.Y = { door = 'yellow' }\nlegend.y = 'yellow_card'\nlegend.r = 'red_card'");
    play.hold(forward, 200);
    EXPECT_LT(play.x(), 6);
    EXPECT_EQ(message_key(play.player()), "needs_yellow_card");
    EXPECT_EQ(play.times_heard("locked"), 1);
    play.hold(backward, 60);
    play.hold(forward, 150);
    EXPECT_GT(play.x(), 8);
}

const std::string lever_and_gate =
    "legend.L = { thing = { kind = 'lever', sends = 'go' } }\nlegend.G = { door = { waits_for = 'go' } }";

TEST_P(Doors, ALeverOpensOneForGoodWhenWalkedUpToUsedOrShot) {
    for (const std::string way : {"walk", "use", "shoot"}) {
        Playtest play = begin(".G@.L", lever_and_gate);
        play.move_to(2.7, 0.5);
        play.arm(Weapon::riveter);
        play.wait(60);
        ASSERT_TRUE(is_shut(play.gap_at(1.5, 0.5)));
        if (way == "walk") play.hold(forward, 30);
        if (way == "use") play.tap(with(Button::use));
        if (way == "shoot") play.tap(fire);
        play.wait(400);
        EXPECT_FALSE(is_shut(play.gap_at(1.5, 0.5))) << way;
        EXPECT_EQ(play.times_heard("lever"), 1) << way;
    }
}

TEST_P(Floors, ALiftCarriesThePlayerUpAndDownWithoutABump) {
    Playtest play = begin("@L", "legend.L = { lift = { rise = 3, seconds = 5 } }");
    play.move_to(1.5, 0.5);
    double highest = 0;
    for (int tick = 0; tick < 300; ++tick) {
        play.tick();
        ASSERT_EQ(play.player().position.z, play.gap_at(1.5, 0.5).floor);
        ASSERT_EQ(play.player().eye, eye_height);
        highest = std::max(highest, play.z());
    }
    EXPECT_EQ(highest, 3);
    EXPECT_EQ(play.z(), 0);
}

TEST_P(Floors, ACrusherKillsUnderneathAndOnlyNudgesAtItsEdge) {
    Playtest play = begin("@C.", "legend.C = { crusher = true }");
    play.move_to(0.9, 0.5);
    play.wait(600);
    EXPECT_EQ(play.health(), 100);
    EXPECT_NEAR(play.x(), 0.75, 0.01);
    play.move_to(1.5, 0.5);
    EXPECT_TRUE(play.wait_until([&] { return play.state().outcome == Outcome::dead; }));
}

TEST_P(Floors, AHazardTakesItsDamageEachSecond) {
    Playtest play = begin("@h", "legend.h = { damage = 7 }");
    play.move_to(1.5, 0.5);
    play.wait(180);
    EXPECT_EQ(play.health(), 100 - 21);
}

TEST_P(Floors, ASecretCountsOnce) {
    Playtest play = begin("@.SS#S", "legend.S = { secret = true }");
    play.hold(forward, 40);
    play.hold(backward, 40);
    play.hold(forward, 40);
    EXPECT_EQ(play.state().tally.secrets_found, 1);
    EXPECT_EQ(play.times_heard("secret"), 1);
}

TEST_P(Floors, ATriggerSpringsAnAmbush) {
    Playtest play =
        begin("A...@.T.", "legend.T = { sends = 'x' }\nlegend.A = { thing = { kind = 'guard', waits_for = 'x' } }");
    play.wait(60);
    EXPECT_FALSE(play.monster().is_present());
    EXPECT_EQ(play.state().tally.monsters, 1);
    play.hold(forward, 30);
    EXPECT_TRUE(play.monster().is_awake());
    EXPECT_TRUE(play.wait_until([&] { return play.health() < 100; }));
}

TEST_P(Things, PickupsStayWhileThereIsNoRoomForThem) {
    Playtest play = begin("@.HHHAAA", "legend.H = 'medkit'\nlegend.A = 'armour'");
    play.hold(forward, 90);
    EXPECT_EQ(play.health(), 125);
    EXPECT_EQ(play.player().kit.armour, 100);
    EXPECT_EQ(play.count_present(ThingKind::medkit), 1);
    EXPECT_EQ(play.count_present(ThingKind::armour), 1);
}

TEST_P(Things, ANewWeaponComesLoadedAndIsTakenInHand) {
    Playtest play = begin("@.S", "legend.S = 'scattergun'");
    play.hold(forward, 60);
    EXPECT_EQ(play.player().kit.weapon, Weapon::scattergun);
    EXPECT_EQ(play.player().kit.rounds(Ammo::shells), 8);
    EXPECT_EQ(message_key(play.player()), "scattergun");
}

TEST_P(Things, TheLevelsKitIsAddedToWhatWasBroughtAlong) {
    Playtest play = begin("@.", "kit = ['riveter', 'rivets']", {.kit = {.health = 60, .ammo = {5, 6, 0, 0}}});
    EXPECT_EQ(play.player().kit, (Kit{60, 0, {45, 6, 0, 0}, 0b11, Weapon::riveter}));
    EXPECT_EQ(play.player().message, Message::none);
}

TEST_P(Things, ALevelBeginsWithASafeWeaponOfItsKitInHand) {
    const Playtest play = begin("@.", "kit = ['launcher', 'nailer', 'lobber']");
    EXPECT_EQ(play.player().kit.weapon, Weapon::nailer);
}

TEST_P(Things, ATeleporterWorksAgainOnlyOnceItHasBeenLeft) {
    Playtest play = begin("@..T#T...", "legend.T = 'teleporter'");
    EXPECT_TRUE(play.hold_until(forward, [&] { return play.x() > 5; }));
    EXPECT_TRUE(play.player().teleported);
    play.wait(60);
    EXPECT_FALSE(play.player().teleported);
    EXPECT_EQ(play.x(), 5.5);
    play.hold(forward, 30);
    EXPECT_TRUE(play.hold_until(backward, [&] { return play.x() < 4; }));
}

TEST_P(Things, ATeleporterLeadsToAnyOtherOfItsGroup) {
    std::set<double> arrivals;
    for (uint32_t seed = 0; seed < 12; ++seed) {
        Playtest play = begin("@..T#T#T", "legend.T = 'teleporter'", {.seed = seed});
        play.hold_until(forward, [&] { return play.x() > 5; });
        arrivals.insert(play.x());
    }
    EXPECT_EQ(arrivals, (std::set{5.5, 7.5}));
}

TEST_P(Things, ATerminalShowsItsTextToWhoeverWalksUp) {
    Playtest play = begin("@..T", "legend.T = { thing = { kind = 'terminal', text = 'Gone home.' } }");
    play.hold(forward, 600);
    ASSERT_EQ(play.player().message, Message::level_text);
    EXPECT_EQ(play.level().text(play.player().message_detail), "Gone home.");
    EXPECT_EQ(play.times_heard("terminal"), 1);
    play.hold(backward, 120);
    EXPECT_EQ(play.player().message, Message::none);
}

TEST_P(Things, TheExitWinsAndStopsTheClock) {
    Playtest play = begin("@..X", "legend.X = 'exit'");
    play.hold(forward, 100);
    EXPECT_EQ(play.state().outcome, Outcome::won);
    EXPECT_LT(play.state().tally.ticks, 25U);
}

TEST_P(Things, AfterDeathFireBeginsTheLevelAgainWithItsFirstKit) {
    Playtest play = begin("@.Rh", "legend.h = { damage = 200 }\nlegend.R = 'riveter'", {.kit = {.health = 80}});
    ASSERT_TRUE(play.hold_until(with(Button::fire, forward), [&] { return play.state().outcome == Outcome::dead; }));
    play.hold(fire, 100);
    EXPECT_EQ(message_key(play.player()), "dead");
    EXPECT_LT(play.player().eye, eye_height / 4);
    play.tick();
    play.tick(fire);
    EXPECT_EQ(play.state().outcome, Outcome::playing);
    EXPECT_EQ(play.player().kit, Kit{.health = 80});
    EXPECT_EQ(play.x(), 0.5);
    EXPECT_EQ(play.count_present(ThingKind::riveter), 1);
}

}  // namespace
}  // namespace fixie::shooter
