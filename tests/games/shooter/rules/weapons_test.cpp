#include "games/shooter/rules/enemies.hpp"
#include "tests/games/shooter/rules/playtest.hpp"

namespace fixie::shooter {
namespace {

SUITE_IN_BOTH_WORLDS(Weapons);
SUITE_IN_BOTH_WORLDS(Blasts);

/// Turrets stay where they are, and these look away.
const std::string dummy = "legend.T = { thing = { kind = 'turret', facing = 'east' } }\n";

int damage_to(const Monster& monster) { return rules_of(monster).health - monster.health; }

/// So that hits count once: a monster that is asleep takes double.
void stir(Monster& monster) {
    monster.activity = Activity::flinching;
    monster.timer = monster.patience = 250;
}

TEST_P(Weapons, EachDestroysAGuardAndUsesItsOwnAmmunition) {
    for (int index = 0; index < weapon_count; ++index) {
        const auto weapon = static_cast<Weapon>(index);
        Playtest play = begin("@g", "", invulnerable);
        play.arm(weapon);
        EXPECT_TRUE(play.hold_until(fire, [&] { return play.monster().activity == Activity::wreck; })) << index;
        for (const Ammo ammo : {Ammo::rivets, Ammo::shells, Ammo::rockets, Ammo::cells}) {
            EXPECT_EQ(play.player().kit.rounds(ammo) < most_ammo[static_cast<size_t>(ammo)], ammo == ammo_of(weapon));
        }
        EXPECT_EQ(play.state().tally.kills, 1);
        EXPECT_GT(play.times_heard(name_of(thing_of(weapon))), 0);
    }
}

TEST_P(Weapons, TheWrenchReachesASquareAndAHalfAndMakesNoNoise) {
    Playtest play = begin("@..T", dummy);
    play.hold(fire, 120);
    EXPECT_FALSE(play.monster().is_awake());
    play.wait(30);
    play.move_to(2.1, 0.5);
    play.face(20);
    play.tap(fire);
    play.wait(20);
    EXPECT_EQ(damage_to(play.monster()), 2 * 24) << "double, because it was asleep";
}

TEST_P(Weapons, TheRiveterHitsFromAfarWhereTheScattergunScatters) {
    const auto damage = [](Weapon weapon, double from) {
        Playtest play = begin(std::string(16, '.') + " @..............T " + std::string(16, '.'), dummy);
        play.move_to(from, 1.5);
        stir(play.monster());
        play.arm(weapon);
        play.tap(helped_fire);
        play.wait(40);
        return damage_to(play.monster());
    };
    EXPECT_EQ(damage(Weapon::riveter, 0.5), 14);
    EXPECT_LT(damage(Weapon::scattergun, 0.5), 28);
    EXPECT_EQ(damage(Weapon::scattergun, 13.5), 63);
}

TEST_P(Weapons, TheLancePassesThroughARowOfRobotsAndHitsEachOnce) {
    Playtest play = begin("@..lll.l");
    for (Monster& monster : play.state().monsters) stir(monster);
    play.arm(Weapon::lance);
    play.tap(fire);
    play.wait(20);
    for (const Monster& monster : play.state().monsters) EXPECT_EQ(damage_to(monster), 120);
}

TEST_P(Weapons, TheWelderKeepsARobotFromFiringBackButDoesNotCarryFar) {
    Playtest near = begin("@...t");
    near.arm(Weapon::welder);
    near.hold_until(helped_fire, [&] { return !near.monster().is_alive(); });
    EXPECT_EQ(near.times_heard("enemy_windup"), 0);
    Playtest far = begin("@.......T", dummy, invulnerable);
    far.arm(Weapon::welder);
    far.hold(helped_fire, 120);
    EXPECT_EQ(damage_to(far.monster()), 0);
}

TEST_P(Weapons, ALobbedChargeBouncesRoundACorner) {
    Playtest play = begin("....... ...#... @..#..T", dummy, invulnerable);
    play.move_to(1.5, 1.0);
    play.face(40);
    play.arm(Weapon::lobber);
    play.tap(fire);
    play.wait(105);
    EXPECT_GT(play.times_heard("bounce"), 1);
    EXPECT_GT(damage_to(play.monster()), 0);
}

TEST_P(Weapons, AimHelpFindsARobotOnALedgeAndAMouseIsLeftAlone) {
    for (const bool helped : {true, false}) {
        Playtest play =
            begin("@.....T", "defaults.ceiling = 5\nlegend.T = { floor = 2, thing = 'turret' }", invulnerable);
        play.arm(Weapon::riveter);
        play.hold(helped ? helped_fire : fire, 60);
        EXPECT_EQ(damage_to(play.monster()) > 0, helped);
        if (helped) continue;
        play.player().pitch = degrees(17);
        play.hold(fire, 60);
        EXPECT_GT(damage_to(play.monster()), 0);
    }
}

TEST_P(Weapons, AHitKnocksALightRobotBackButNotThroughAWall) {
    Playtest play = begin("@c.#.", "", invulnerable);
    stir(play.monster());
    play.arm(Weapon::riveter);
    play.tap(helped_fire);
    play.wait(10);
    EXPECT_GT(x_of(play.monster().position), 1.6);
    EXPECT_LT(x_of(play.monster().position), 2.7);
}

TEST_P(Weapons, SwitchingSkipsWhatIsEmptyAndRunningDryBringsUpAnother) {
    Playtest play = begin("@....");
    play.arm(Weapon::launcher);
    play.arm(Weapon::scattergun);
    play.arm(Weapon::riveter);
    play.player().kit.ammo = {9, 0, 1, 0};
    play.hold(with(Button::next_weapon), 30);
    EXPECT_EQ(play.player().kit.weapon, Weapon::launcher);
    play.hold(fire, 70);
    EXPECT_EQ(play.times_heard("empty"), 1);
    EXPECT_EQ(play.player().kit.weapon, Weapon::riveter);
    play.hold({.slot = 8}, 30);
    EXPECT_EQ(play.player().kit.weapon, Weapon::riveter);
    play.hold({.slot = 1}, 30);
    EXPECT_EQ(play.player().kit.weapon, Weapon::wrench);
}

TEST_P(Weapons, AFullPoolOfShotsLosesNoneOfThePlayers) {
    for (const Actor owner : {Actor{0}, first_player}) {
        Playtest play = begin("@.l");
        stir(play.monster());
        for (Shot& shot : play.state().shots) {
            shot = {.position = play.player().eye_position(), .step_x = 64, .owner = owner, .kind = ShotKind::rivet};
        }
        play.arm(Weapon::scattergun);
        play.tap(fire);
        play.wait(40);
        EXPECT_EQ(damage_to(play.monster()), 7 * 9 + (owner == first_player ? play.state().shots.size() * 14 : 0));
    }
}

TEST_P(Weapons, SoundsComeFromWhereTheyHappen) {
    Playtest play = begin("B . . . @ . . . . . . . . . . . . B", "", invulnerable);
    play.arm(Weapon::riveter);
    const auto burst_while_facing_east = [&](int angle) {
        play.face(angle);
        play.tap(fire);
        play.face(0);
        play.wait(40);
        return play.sound("explosion");
    };
    const SoundEvent near_left = burst_while_facing_east(90);
    const SoundEvent far_right = burst_while_facing_east(-90);
    EXPECT_LT(near_left.pan, -90);
    EXPECT_GT(far_right.pan, 90);
    EXPECT_GT(near_left.volume, far_right.volume);
}

TEST_P(Blasts, HurtLessWithDistanceAndNotAtAllBehindAWall) {
    Playtest play = begin("......l ......l @.....B ####### ......l", "", invulnerable);
    for (Monster& monster : play.state().monsters) stir(monster);
    play.arm(Weapon::riveter);
    play.tap(fire);
    play.wait(15);
    EXPECT_EQ(damage_to(play.monster(0)), 0);
    EXPECT_GT(damage_to(play.monster(1)), damage_to(play.monster(2)));
    EXPECT_GT(damage_to(play.monster(2)), 0);
}

TEST_P(Blasts, SpreadAlongAChainOfBarrelsOneAtATime) {
    Playtest play = begin("@....B.B.B.B...B");
    play.arm(Weapon::riveter);
    play.tap(fire);
    play.wait(60);
    EXPECT_EQ(play.count_present(ThingKind::barrel), 1);
    EXPECT_EQ(play.times_heard("explosion"), 4);
}

TEST_P(Blasts, ARocketAtArmsLengthHurtsAndThrowsItsOwner) {
    Playtest play = begin("....@#");
    play.arm(Weapon::launcher);
    play.tap(fire);
    play.wait(30);
    EXPECT_LT(play.health(), 70);
    EXPECT_LT(play.x(), 4.1);
    EXPECT_LT(std::abs(play.player().hurt_from.signed_raw()), degrees(5).raw);
}

TEST_P(Blasts, ArmourTakesHalf) {
    const auto after_blast = [](uint8_t armour) {
        Playtest play = begin("@B", "", {.kit = {.armour = armour}});
        play.tap(fire);
        play.wait(10);
        return play.player().kit;
    };
    const int bare = 100 - after_blast(0).health;
    EXPECT_GT(bare, 20);
    EXPECT_EQ(after_blast(100).armour, 100 - bare / 2);
    EXPECT_EQ(after_blast(100).health, 100 - (bare - bare / 2));
}

}  // namespace
}  // namespace fixie::shooter
