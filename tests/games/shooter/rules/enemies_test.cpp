#include <algorithm>
#include <set>

#include "games/shooter/rules/enemies.hpp"
#include "tests/games/shooter/rules/playtest.hpp"

namespace fixie::shooter {
namespace {

SUITE_IN_BOTH_WORLDS(Senses);
SUITE_IN_BOTH_WORLDS(Hunting);
SUITE_IN_BOTH_WORLDS(Robots);

/// 17 by 17 squares, with `middle` as the middle row.
std::string arena(std::string middle) {
    middle.resize(17, '.');
    std::string half;
    for (int row = 0; row < 8; ++row) half += std::string(17, '.') + " ";
    return half + middle + " " + half;
}

const std::string tall = "defaults.ceiling = 4\n";
const std::string looking_away = "legend.g = { thing = { kind = 'guard', facing = 'east' } }\n";

void alert(Monster& monster) {
    monster.activity = Activity::hunting;
    monster.patience = 200;
}

double range_of(Playtest& play, int monster = 0) {
    return distance(play.monster(monster).position, play.player().position);
}

TEST_P(Senses, ARobotSeesWhatIsBeforeItButNotBehindItOrAWall) {
    Playtest facing = begin("@.....g");
    Playtest turned = begin("@.....g", looking_away);
    Playtest walled = begin("@..#..g");
    for (Playtest* play : {&facing, &turned, &walled}) play->wait(30);
    EXPECT_TRUE(facing.monster().is_awake());
    EXPECT_EQ(facing.times_heard("enemy_alert"), 1);
    EXPECT_FALSE(turned.monster().is_awake());
    EXPECT_FALSE(walled.monster().is_awake());
}

TEST_P(Senses, AShotIsHeardRoundACornerButNotThroughAShutDoorOrByTheDeaf) {
    const auto wakes = [](const std::string& rows, const std::string& more) {
        Playtest play = begin(rows, more);
        play.arm(Weapon::riveter);
        play.face(180);
        play.wait(60);
        play.tap(fire);
        play.wait(60);
        return play.monster().is_awake();
    };
    EXPECT_TRUE(wakes("@... ###. g...", ""));
    EXPECT_FALSE(wakes("@... ###D g...", ""));
    EXPECT_FALSE(wakes("@... ###. g...", "legend.g = { thing = { kind = 'guard', deaf = true } }"));
}

TEST_P(Senses, OneThatWakesCallsThoseItCanSee) {
    Playtest play = begin("@....t#g #####.## #####g##", looking_away);
    play.wait(40);
    EXPECT_TRUE(play.monster(0).is_awake());
    EXPECT_FALSE(play.monster(2).is_awake());
}

TEST_P(Senses, OneThatCannotFindThePlayerGoesBackToSleep) {
    Playtest play = begin("@#.g.");
    alert(play.monster());
    EXPECT_TRUE(play.wait_until([&] { return !play.monster().is_awake(); }, 2000));
}

TEST_P(Hunting, FindsTheWayThroughAMazeAndItsDoor) {
    Playtest play = begin("@#...#... .#.#.#.#. .#.#.D.#. .#.###.#. ...###.#c");
    alert(play.monster());
    EXPECT_TRUE(play.wait_until([&] { return play.health() < 100; }, 900));
}

TEST_P(Hunting, DoesNotOpenALockedDoor) {
    Playtest play = begin("@...R..c", "legend.R = { door = 'red' }");
    alert(play.monster());
    play.wait(600);
    EXPECT_GT(x_of(play.monster().position), 5);
}

TEST_P(Hunting, GoesRoundAPitThatItCanSeeAcross) {
    Playtest play = begin("......... .ppppppp. .ppppppp. @pppppppc", "legend.p = { floor = -2, ceiling = 2 }");
    EXPECT_TRUE(play.wait_until([&] { return play.health() < 100; }, 600));
    EXPECT_EQ(z_of(play.monster().position), 0);
}

TEST_P(Hunting, ClimbsStairsAndGetsRoundProps) {
    Playtest play = begin("#ba....... @ba..P.P.c #ba.......", tall + R"(legend.a = { floor = 0.5 }
        legend.b = { floor = 1 }
        legend.P = 'crate'
        legend.'@' = { floor = 1.5, thing = 'start' })");
    alert(play.monster());
    EXPECT_TRUE(play.wait_until([&] { return play.health() < 100; }, 600));
}

TEST_P(Hunting, ACrowdGetsThroughOneDoorWithoutJamming) {
    Playtest play = begin(".......#cccc .......#cccc @......D.... .......#cccc .......#cccc", "", invulnerable);
    for (Monster& monster : play.state().monsters) alert(monster);
    const auto is_through = [](const Monster& monster) { return x_of(monster.position) < 7; };
    EXPECT_TRUE(play.wait_until([&] { return std::ranges::all_of(play.state().monsters, is_through); }, 900));
}

TEST_P(Hunting, ADoorStaysOpenForARobotInIt) {
    Playtest play = begin("@.....D.g", "", invulnerable);
    alert(play.monster());
    ASSERT_TRUE(play.wait_until([&] { return x_of(play.monster().position) < 6.6; }));
    play.monster().activity = Activity::flinching;
    play.monster().timer = 250;
    play.wait(240);
    EXPECT_GE(play.gap_at(6.5, 0.5).ceiling - play.gap_at(6.5, 0.5).floor, height_per_square);
}

TEST_P(Hunting, MovesSmoothly) {
    Playtest play = begin(arena("@.......s"), "", invulnerable);
    for (int tick = 0; tick < 600; ++tick) {
        const Position before = play.monster().position;
        play.tick();
        ASSERT_LT(distance(before, play.monster().position), 0.1);
    }
}

TEST_P(Robots, AllButTheMenderGiveWarningAndThenHurt) {
    for (const char letter : std::string{"cgsvtodwlfF"}) {
        Playtest play = begin(arena(std::string{"....@....."} + letter), tall);
        int warning = 0;
        const auto is_hurt = [&] {
            if (pose_of(play.state(), play.monster()) == MonsterPose::wind_up) ++warning;
            return play.health() < 100;
        };
        EXPECT_TRUE(play.wait_until(is_hurt, 900)) << letter;
        EXPECT_GE(warning, 17) << letter;
    }
}

TEST_P(Robots, AHitSpoilsAWindUp) {
    Playtest play = begin("@.......v");
    play.arm(Weapon::riveter);
    play.wait_until([&] { return play.monster().activity == Activity::winding_up; });
    play.tap(fire);
    EXPECT_TRUE(play.wait_until([&] { return pose_of(play.state(), play.monster()) == MonsterPose::flinch; }, 15));
    play.wait(70);
    EXPECT_EQ(play.health(), 100);
}

TEST_P(Robots, OneThatIsShotByAnotherKindFightsBack) {
    Playtest play = begin("@..t...g", "legend.t = { thing = { kind = 'turret', facing = 'east' } }", invulnerable);
    play.monster(1).health = 12;
    EXPECT_TRUE(play.wait_until([&] { return !play.monster(1).is_alive(); }, 1200));
}

TEST_P(Robots, ASidestepDodgesTheCrawlersLungeAndTheSurveyorsShot) {
    for (const std::string row : {"....@....c", "....@........v"}) {
        Playtest play = begin(arena(row));
        play.wait_until([&] { return play.monster().activity == Activity::winding_up && play.monster().timer < 12; });
        play.face(play.monster().position);
        play.hold({.right = 127}, 30);
        EXPECT_EQ(play.health(), 100) << row;
    }
}

TEST_P(Robots, TheGuardKeepsItsDistanceAndTheSurveyorBacksAway) {
    Playtest guard = begin(arena("..@.........g"), "", invulnerable);
    guard.wait(900);
    EXPECT_NEAR(range_of(guard), 4, 0.6);
    Playtest surveyor = begin(arena("..@..v"), "", invulnerable);
    surveyor.wait(900);
    EXPECT_GT(range_of(surveyor), 6.5);
}

TEST_P(Robots, TheSkaterCirclesAndFiresInThrees) {
    Playtest play = begin(arena("........@....s"), "", invulnerable);
    std::set<int> octants;
    for (int tick = 0; tick < 900 || play.monster().activity == Activity::attacking; ++tick) {
        play.tick();
        octants.insert(angle_of(play.monster().position.point - play.player().position.point).raw >> 13);
    }
    EXPECT_GE(octants.size(), 6U);
    EXPECT_GT(play.times_heard("enemy_shot"), 9);
    EXPECT_EQ(play.times_heard("enemy_shot") % 3, 0);
}

TEST_P(Robots, TheTurretStaysPutAndCannotKeepUpWithACirclingPlayer) {
    Playtest play = begin(arena("......@.t"));
    for (int tick = 0; tick < 600; ++tick) {
        play.face(play.monster().position);
        play.tick({.forward = static_cast<int8_t>(range_of(play) > 2.2 ? 60 : 0), .right = 127});
    }
    EXPECT_EQ(x_of(play.monster().position), 8.5);
    EXPECT_GT(play.health(), 85);
}

TEST_P(Robots, TheBomberBurstsBesideThePlayerOrAmongItsFriends) {
    Playtest reached = begin("@.....o");
    EXPECT_TRUE(reached.wait_until([&] { return reached.health() < 75; }));
    EXPECT_FALSE(reached.monster().is_alive());
    Playtest shot = begin("@.......oc");
    shot.arm(Weapon::riveter);
    shot.tap(helped_fire);
    shot.wait(20);
    EXPECT_EQ(shot.state().tally.kills, 2);
}

TEST_P(Robots, TheDroneFliesOverAPitAndItsWreckFallsIn) {
    Playtest play = begin("@pppppppppppd", "legend.p = { floor = -3, ceiling = 3 }", invulnerable);
    EXPECT_TRUE(play.wait_until([&] { return range_of(play) < 5; }));
    EXPECT_GT(z_of(play.monster().position), 0.4);
    play.arm(Weapon::nailer);
    play.hold_until(helped_fire, [&] { return !play.monster().is_alive(); });
    play.wait(60);
    EXPECT_EQ(z_of(play.monster().position), -3);
}

TEST_P(Robots, TheBulwarksShieldStopsRivetsFromTheFrontOnly) {
    const auto is_hurt = [](const std::string& facing, Weapon weapon) {
        Playtest play = begin("@...w", "legend.w = { thing = { kind = 'bulwark', facing = '" + facing + "' } }");
        play.arm(weapon);
        play.monster().timer = 100;
        alert(play.monster());
        play.tap(fire);
        play.wait(12);
        return play.monster().health < rules_of(play.monster()).health;
    };
    EXPECT_FALSE(is_hurt("west", Weapon::riveter));
    EXPECT_TRUE(is_hurt("east", Weapon::riveter));
    for (const Weapon weapon : {Weapon::welder, Weapon::lance, Weapon::launcher}) EXPECT_TRUE(is_hurt("west", weapon));
}

TEST_P(Robots, TheMenderRaisesAWreckAndNeverAttacks) {
    Playtest play = begin(arena("..@...t....m"));
    play.arm(Weapon::riveter);
    play.hold_until(helped_fire, [&] { return !play.monster(ThingKind::turret).is_alive(); });
    EXPECT_EQ(play.state().tally.kills, 1);
    EXPECT_TRUE(play.wait_until([&] { return play.monster(ThingKind::turret).is_alive(); }));
    EXPECT_EQ(play.state().tally.kills, 0);

    Playtest alone = begin(arena("......@.m"));
    alone.wait(600);
    EXPECT_EQ(alone.health(), 100);
    EXPECT_GT(range_of(alone), 5);
}

TEST_P(Robots, EachBossRoarsAndChangesItsAttackTwice) {
    for (const char letter : std::string{"lfF"}) {
        Playtest play = begin(arena(std::string{"....@....."} + letter), tall, invulnerable);
        std::vector<const Tactic*> used;
        while (play.monster().is_alive() && play.state().tally.ticks < 9000) {
            play.face(play.monster().position);
            if (play.player().reload == 0) play.arm(Weapon::riveter);
            play.tick(fire);
            const Tactic* tactic = &tactic_of(play.monster());
            const bool is_new = used.empty() || used.back() != tactic;
            if (play.monster().activity == Activity::attacking && is_new) used.push_back(tactic);
        }
        EXPECT_FALSE(play.monster().is_alive()) << letter;
        EXPECT_EQ(used.size(), 3U) << letter;
        EXPECT_EQ(play.times_heard("boss_roar"), 3) << letter;
    }
}

TEST_P(Robots, TheLastOfAGroupSendsItsSignal) {
    Playtest play = begin("@..TT#K", R"(legend.T = { thing = { kind = 'turret', sends = 'clear' } }
        legend.K = { thing = { kind = 'blue_card', waits_for = 'clear', carried = true } })",
                          invulnerable);
    play.arm(Weapon::riveter);
    play.hold_until(helped_fire, [&] { return play.monster(0).activity == Activity::wreck; });
    play.wait(10);
    EXPECT_FALSE(play.player().has_card(3));
    EXPECT_TRUE(play.hold_until(helped_fire, [&] { return play.player().has_card(3); }));
}

TEST_P(Robots, EachDifficultyIsDeadlierThanTheLastAndMayAddRobots) {
    uint32_t longest = UINT32_MAX;
    for (uint8_t difficulty = 0; difficulty < difficulty_count; ++difficulty) {
        Playtest play =
            begin("@...g#X", "legend.X = { thing = { kind = 'guard', difficulty = 4 } }", {.difficulty = difficulty});
        ASSERT_TRUE(play.wait_until([&] { return play.health() == 0; }, 9000));
        EXPECT_LT(play.state().tally.ticks, longest);
        longest = play.state().tally.ticks;
        EXPECT_EQ(play.state().tally.monsters, difficulty >= 3 ? 2 : 1);
    }
}

}  // namespace
}  // namespace fixie::shooter
