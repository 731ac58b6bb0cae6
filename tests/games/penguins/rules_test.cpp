#include <gtest/gtest.h>

#include "authoring/penguins/bot.hpp"
#include "authoring/penguins/files.hpp"
#include "engine/data/default_pack.hpp"
#include "games/penguins/game/game.hpp"

namespace fixie::penguins {
namespace {

constexpr Rebound rebound = sphere_rules.rebound;

/// Half of the quadrants are empty, and the rest are of any other kind.
Blob rubble(Random& random) {
    Draft draft{.cells = {12, 12}};
    for (uint8_t& cell : draft.cells.pixels) {
        cell = static_cast<uint8_t>(draft.tile_set.tiles.size());
        for (Quadrant& quadrant : draft.tile_set.tiles.emplace_back().quadrants) {
            quadrant = static_cast<Quadrant>(random.below(10) < 7 ? 0 : random.between(1, 5));
        }
    }
    return bake(draft);
}

Vec2 free_place(const TileMap& map, Random& random) {
    while (true) {
        const Vec2 place{{random.below(12 * 256) * 256}, {random.below(12 * 256) * 256}};
        if (fits(map, place, rebound.radius)) return place;
    }
}

Direction any_direction(Random& random) { return direction_of(Angle::wrap(random.below(65536))); }

TEST(SweptCircle, NeverEntersTerrainOrGainsSpeedHoweverFastItGoes) {
    Random random{1};
    for (int world = 0; world < 150; ++world) {
        const Blob bytes = rubble(random);
        const TileMap map{bytes};
        Circle circle{free_place(map, random), {}};
        for (int move = 0; move < 40; ++move) {
            const Fixed speed{random.below(65536) << random.below(7)};
            circle.velocity = any_direction(random) * speed;
            sweep(map, circle, rebound);
            ASSERT_LE(length(circle.velocity), speed + speed / 500 + Fixed{64}) << world;
            // Asked of points, which shares no arithmetic with the circle.
            for (int32_t angle = 0; angle < 360; angle += 15) {
                ASSERT_FALSE(is_solid(map, circle.centre + direction_of(degrees(angle)) * (rebound.radius - milli(2))))
                    << world;
            }
        }
    }
}

TEST(SweptCircle, CanAlwaysFlyOutOfWhereverItWasRammedIn) {
    Random random{2};
    int escapes = 0;
    for (int world = 0; world < 300; ++world) {
        const Blob bytes = rubble(random);
        const TileMap map{bytes};
        const Vec2 from = free_place(map, random);
        const Direction way = any_direction(random);
        Circle circle{from, {}};
        std::vector<Vec2> trail{from};
        for (int tick = 0; tick < 60; ++tick) {
            circle.velocity = way * milli(100);
            sweep(map, circle, rebound);
            trail.push_back(circle.centre);
        }
        escapes += length(circle.centre - from) > Fixed::whole(1) ? 1 : 0;
        for (int tick = 0; tick < 2000 && !trail.empty(); ++tick) {
            circle.velocity = direction_along(trail.back() - circle.centre) * milli(20);
            sweep(map, circle, rebound);
            if (length(trail.back() - circle.centre) < milli(30)) trail.pop_back();
        }
        ASSERT_TRUE(trail.empty()) << world;
    }
    EXPECT_GT(escapes, 50) << "the worlds must leave room to move";
}

/// A level of 40x20 with a floor whose top is row 18, and these lines.
struct Playtest {
    explicit Playtest(std::string lines) {
        for (int x = 0; x < 40; ++x) lines += "\n" + std::to_string(x) + " 18 1";
        level = bake(parse_level("size 40 20\ntileset snow\n" + lines, "a.dat", default_pack()).draft);
        start(state, TileMap{level}, 1);
    }
    void run(int ticks, PlayerInput input = {}) {
        for (SoundEvents sounds; ticks > 0; --ticks) tick(state, TileMap{level}, {{input}}, sounds);
    }
    void run_until(const auto& is_done) {
        for (int ticks = 0; ticks < 3600 && !is_done(); ++ticks) run(1);
        ASSERT_TRUE(is_done());
    }

    Blob level;
    State state;
};

std::string wall(int x, int top, int bottom) {
    std::string lines;
    for (int y = top; y <= bottom; ++y) lines += "\n" + std::to_string(x) + " " + std::to_string(y) + " 1";
    return lines;
}

/// A ship and a penguin that keep the level going, and stay out of the way.
const char* const bystanders = "\npenguin 38 17\nship carrier 1 19\n";

TEST(SweptCircle, DoesNotPassAThinWallAtAnySpeedOrCatchOnSeams) {
    const Playtest play{wall(20, 0, 17)};
    const TileMap map{play.level};
    for (int32_t speed = 1; speed <= 64; ++speed) {
        Circle circle{centre_of_cell(18, 9), {Fixed::whole(speed), {}}};
        sweep(map, circle, rebound);
        EXPECT_LT(circle.centre.x, Fixed::whole(20));
    }
    Circle circle{{Fixed::whole(1), Fixed::whole(18) - rebound.radius}, {milli(100), {}}};
    for (int tick = 0; tick < 150; ++tick) {
        circle.velocity.y += milli(5);
        sweep(map, circle, rebound);
    }
    EXPECT_EQ(circle.velocity.x, milli(100));
}

TEST(Sphere, RollsDownARampAndComesToRest) {
    Playtest play{std::string{"start 10 15\n10 16 3\n10 17 1\n11 17 3"} + bystanders};
    play.run(80);
    EXPECT_GT(play.state.sphere.body.centre.x, Fixed::whole(11));
    EXPECT_GT(play.state.sphere.spin, 0);
    play.run(400);
    EXPECT_LT(length(play.state.sphere.body.velocity), milli(1));
}

TEST(Sphere, ThrustsTowardsThePointerAndFiresAtIt) {
    Playtest play{std::string{"start 10 15"} + bystanders};
    PlayerInput input;
    point_at(input, centre_of_cell(30, 0));
    input.press(Button::jump);
    input.press(Button::fire);
    play.run(25, input);
    EXPECT_GT(play.state.sphere.body.centre.x, Fixed::whole(11));
    EXPECT_LT(play.state.sphere.body.centre.y, Fixed::whole(15));
    ASSERT_EQ(play.state.shots.size(), 3);
    EXPECT_LT(play.state.shots[0].body.velocity.y, Fixed{});
}

TEST(PowerUps, EachDoesWhatItsTableSays) {
    const auto after = [](const std::string& kind) {
        Playtest play{"start 10 10\npowerup " + kind + " 10 11" + bystanders};
        play.state.sphere.health = 50;
        play.run(16);
        return play.state.sphere;
    };
    EXPECT_EQ(after("medikit").health, 90);
    EXPECT_EQ(after("urchin").health, 30);
    EXPECT_LT(after("mine").body.velocity.y, -milli(400));
    EXPECT_GT(after("shield").shield_ticks, 0);
    EXPECT_GT(after("spread").spread_ticks, 0);
}

TEST(Penguins, TurnAtTheEdgesOfALedgeAndFleeFromShips) {
    Playtest ledge{"start 1 1\npenguin 30 9\n29 10 1\n30 10 1\n31 10 1\nship carrier 1 19"};
    Fixed least = Fixed::whole(40);
    Fixed most;
    for (int tick = 0; tick < 3000; ++tick) {
        ledge.run(1);
        least = std::min(least, ledge.state.penguins[0].feet.x);
        most = std::max(most, ledge.state.penguins[0].feet.x);
    }
    EXPECT_EQ(least.floor(), 29);
    EXPECT_EQ(most.floor(), 31);

    Playtest chase{"start 1 1\npenguin 20 17\nship bomber 17 15"};
    chase.run(90);
    EXPECT_GT(chase.state.penguins[0].feet.x, Fixed::whole(23));
}

TEST(Ships, AHunterSteersRoundAWallAndWearsTheSphereDown) {
    Playtest play{"start 10 17\npenguin 2 17\nship hunter 30 16" + wall(20, 6, 17)};
    play.run_until([&] { return play.state.outcome == Outcome::sphere_lost; });
}

TEST(Ships, BombersAndAbductorsGetTheLastPenguin) {
    for (const std::string kind : {"bomber", "abductor"}) {
        Playtest play{"start 1 17\npenguin 21 17\nship " + kind + " 35 5" + wall(19, 17, 17) + wall(23, 17, 17)};
        play.run_until([&] { return play.state.outcome == Outcome::penguins_lost; });
    }
}

TEST(Ships, DestroyingAnAbductorSavesItsPassengerAndWins) {
    Playtest play{"start 1 17\npenguin 21 17\nship abductor 25 10"};
    play.run_until([&] { return play.state.ships[0].carried_ticks > 200; });
    play.state.ships[0].health = 0;
    play.run_until([&] { return play.state.penguins[0].feet.y > milli(17900); });
    EXPECT_EQ(play.state.outcome, Outcome::won);
}

TEST(Ships, ACarrierLaunchesHunters) {
    Playtest play{"start 1 17\npenguin 35 17\nship carrier 35 5"};
    play.run(600);
    EXPECT_EQ(play.state.ships.size(), 3);
}

TEST(Campaign, TheBotWinsEveryLevelAndIdlenessLosesIt) {
    ASSERT_EQ(Play::info.level_count(default_pack()), 10);
    for (int32_t number = 1; number <= 10; ++number) {
        const TileMap map{Play::info.level(default_pack(), number)};
        for (const bool plays : {true, false}) {
            State state;
            start(state, map, 7);
            Bot bot;
            for (SoundEvents sounds; state.outcome == Outcome::playing && state.ticks < 20000;) {
                tick(state, map, plays ? bot.decide(state, map) : Input{}, sounds);
            }
            EXPECT_NE(state.outcome, Outcome::playing) << number;
            EXPECT_EQ(state.outcome == Outcome::won, plays) << number;
        }
    }
}

std::vector<Colour> picture_of(const Scene& scene, ScreenSize size, int32_t strip_width) {
    std::vector<Colour> pixels(static_cast<size_t>(size.width) * column_stride(size.height));
    for (int32_t left = 0; left < size.width; left += strip_width) {
        Colour* first = &pixels[static_cast<size_t>(left) * column_stride(size.height)];
        draw(scene, {{first, left, std::min(left + strip_width, size.width), size.height}, &portable_kernels});
    }
    return pixels;
}

TEST(WildPlay, SurvivesSavingAndDrawsTheSameInAnyStrips) {
    Random random{3};
    Scene scene;
    for (int32_t number = 1; number <= 10; ++number) {
        const Bytes level = Play::info.level(default_pack(), number);
        Play play;
        play.start(level, random);
        for (int second = 0; second < 30; ++second) {
            PlayerInput input{.buttons = static_cast<uint16_t>(random.next()), .wants_aim_help = random.one_in(2)};
            for (int8_t* axis : {&input.forward, &input.right}) *axis = static_cast<int8_t>(random.next());
            for (int16_t* axis : {&input.pointer_x, &input.pointer_y}) *axis = static_cast<int16_t>(random.next());
            SoundEvents sounds;
            for (int tick = 0; tick < 60; ++tick) play.tick(level, {{input}}, sounds);

            Blob saved;
            auto keep = [&](uint8_t byte) { saved.push_back(byte); };
            write_fields(keep, play.state());
            ByteReader reader{saved};
            ASSERT_TRUE(play.resume(level, reader)) << number;

            // A forged save is refused, or else is safe.
            saved[random.below(static_cast<int32_t>(saved.size()))] = static_cast<uint8_t>(random.next());
            reader = ByteReader{saved};
            Play forged;
            forged.resume(level, reader);
            for (int tick = 0; tick < 10; ++tick) forged.tick(level, {{input}}, sounds);
            forged.prepare(scene, default_pack(), level, {.size = {7680, 4352}});
        }
        const ScreenSize size{random.between(60, 500), random.between(32, 400)};
        play.prepare(scene, default_pack(), level, {.size = size});
        EXPECT_TRUE(picture_of(scene, size, 3) == picture_of(scene, size, size.width)) << number;
    }
}

}  // namespace
}  // namespace fixie::penguins
