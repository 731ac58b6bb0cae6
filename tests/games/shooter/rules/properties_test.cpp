// What must hold whatever the level and whatever the player does. All randomness is seeded.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <numbers>
#include <vector>

#include "engine/data/fields.hpp"
#include "engine/world/trace.hpp"
#include "games/shooter/rules/enemies.hpp"
#include "tests/games/shooter/rules/playtest.hpp"

namespace fixie::shooter {
namespace {

/// Holds each whim for a while, as a person would.
class Monkey {
public:
    explicit Monkey(uint32_t seed) : random_{seed} {}

    PlayerInput next() {
        if (random_.one_in(20)) {
            input_ = {.buttons = static_cast<uint16_t>(random_.next() & 0x1F),
                      .forward = static_cast<int8_t>(random_.one_in(4) ? random_.between(-128, 127) : 127),
                      .right = static_cast<int8_t>(random_.between(-1, 1) * 127),
                      .turn = static_cast<int16_t>(random_.one_in(2) ? random_.between(-900, 900) : 0),
                      .look = static_cast<int16_t>(random_.between(-200, 200)),
                      .wants_aim_help = random_.one_in(2)};
        }
        return input_;
    }

private:
    Random random_;
    PlayerInput input_;
};

double distance_to(const Edge& edge, Vec2 point) {
    const double x = squares(point.x - edge.start.x);
    const double y = squares(point.y - edge.start.y);
    const double run_x = squares(edge.end.x - edge.start.x);
    const double run_y = squares(edge.end.y - edge.start.y);
    const double along = std::clamp((x * run_x + y * run_y) / (run_x * run_x + run_y * run_y), 0.0, 1.0);
    return std::hypot(x - along * run_x, y - along * run_y);
}

/// How near the nearest wall is that never moves, among those of this cell and the next. In floating point.
double clearance(const World& world, const Position& feet, Cell cell, int depth = 1) {
    double nearest = 1;
    for (int32_t index = 0; index < world.edge_count(cell); ++index) {
        const Edge edge = world.edge(cell, index);
        const double distance = distance_to(edge, feet.point);
        if (distance > 0.25) continue;
        if (edge.beyond != no_cell && world.type(edge.beyond).motion != Motion::none) continue;
        const bool is_wall = edge.beyond == no_cell || world.gap(edge.beyond).floor > feet.z + player_body.step ||
                             world.gap(edge.beyond).floor >= world.gap(edge.beyond).ceiling;
        if (is_wall) nearest = std::min(nearest, distance);
        if (!is_wall && depth > 0) nearest = std::min(nearest, clearance(world, feet, edge.beyond, depth - 1));
    }
    return nearest;
}

bool is_in_the_open(const World& world, const Position& position) {
    const CellType& type = world.type(position.cell);
    return type.motion != Motion::none || (type.floor < type.ceiling && position.z <= type.ceiling);
}

/// `Playtest` itself checks that everything stays inside its own cell, and every value possible.
void expect_nothing_gets_into_a_wall(Playtest& play, Monkey monkey, int ticks) {
    for (int weapon = weapon_count - 1; weapon >= 0; --weapon) play.arm(static_cast<Weapon>(weapon));
    for (int tick = 0; tick < ticks && play.state().outcome == Outcome::playing; ++tick) {
        play.tick(monkey.next());
        const World world = play.world();
        const Position& feet = play.player().position;
        ASSERT_GE(feet.z, world.gap(feet.cell).floor) << tick;
        ASSERT_LE(play.player().eye_position().z, std::max(world.gap(feet.cell).ceiling, int32_t{feet.z})) << tick;
        ASSERT_GT(clearance(world, feet, feet.cell), 0.24) << tick << ": " << x_of(feet) << ", " << y_of(feet);
        for (const Monster& monster : play.state().monsters) {
            ASSERT_TRUE(!monster.is_awake() || is_in_the_open(world, monster.position))
                << tick << ": " << x_of(monster.position) << ", " << y_of(monster.position);
        }
        for (const Shot& shot : play.state().shots) {
            ASSERT_TRUE(!shot.is_flying() || is_in_the_open(world, shot.position)) << tick;
        }
    }
}

/// A star with needle-sharp points, a slanted platform, a pillar and some robots.
LoadedLevel random_star(Random random) {
    std::string corners;
    const int points = random.between(3, 9);
    for (int corner = 0; corner < 2 * points; ++corner) {
        const double angle = (corner + random.below(60) / 100.0) * std::numbers::pi / points;
        const double radius = corner % 2 == 0 ? random.between(9, 60) : 6;
        corners +=
            "[" + std::to_string(radius * std::cos(angle)) + "," + std::to_string(radius * std::sin(angle)) + "],";
    }
    return parse_level("room = [{ name = 'star', ceiling = 3, corners = [" + corners + R"(] },
        { inside = 'star', corners = [[1, 0], [3, 0.3], [1.2, 1.9]], floor = 0.75 },
        { inside = 'star', corners = [[-1, 0], [-3, 0.1], [-1.1, 0.4]], solid = true }]
        thing = [{ kind = 'start', at = [0, 0] }, { kind = 'crawler', at = [0, 2] }, { kind = 'skater', at = [0, -2] },
                 { kind = 'drone', at = [-1, -2] }, { kind = 'mender', at = [-1, 2] }, { kind = 'crate', at = [1, -1] }])");
}

const char* const obstacle_course = R"(
map = '''
..g.#..L.aa.b.#.t.
.#..D..L.pp.B.D..w
.#.##..C.pp.B.#.m.
.@..c..C..l.#.#.F.
#.#.#.P.T.#..s..#.
.#.#..o.#.d.#.f.Tv'''
defaults.ceiling = 3
legend = { g = 'guard', t = 'turret', w = 'bulwark', m = 'mender', c = 'crawler', l = 'loader', F = 'foreman', s = 'skater', o = 'bomber', d = 'drone', f = 'furnace', v = 'surveyor', B = 'barrel', P = 'blocker', T = 'teleporter', D = { door = true }, L = { lift = { rise = 2 } }, C = { crusher = true }, a = { floor = 0.5 }, b = { floor = 1.25 }, p = { floor = -0.75 } })";

TEST(RandomPlay, StaysOutOfTheWallsOfAnObstacleCourseInBothWorlds) {
    const LoadedLevel grid = parse_level(obstacle_course);
    for (uint32_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        Playtest play{seed % 2 == 0 ? grid : as_sectors(grid), {.seed = seed, .difficulty = 4, .invulnerable = true}};
        expect_nothing_gets_into_a_wall(play, Monkey{seed}, 4000);
    }
}

TEST(RandomPlay, StaysOutOfSlantedWallsAndSharpCorners) {
    for (uint32_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        Playtest play{random_star({seed}), {.seed = seed, .invulnerable = true}};
        expect_nothing_gets_into_a_wall(play, Monkey{seed}, 1500);
    }
}

std::filesystem::path outside(const std::string& name) {
    const char* folder = std::getenv("FIXIE_OUTSIDE");
    return std::filesystem::path{folder ? folder : "../shared/outside"} / name;
}

TEST(RandomPlay, StaysOutOfTheWallsOfAnarchsLevelsFromWhereverAPickupLies) {
    if (!exists(outside("anarch"))) GTEST_SKIP() << outside("anarch") << " is absent";
    for (uint32_t number = 0; number < 10; ++number) {
        const LoadedLevel loaded = load_level(outside("anarch/level" + std::to_string(number) + ".gif"));
        Playtest play{loaded, invulnerable};
        for (const Thing& thing : play.level().things()) {
            if (!is_pickup(static_cast<ThingKind>(thing.kind))) continue;
            SCOPED_TRACE(loaded.file);
            const Position place = position_of(play.world(), thing);
            if (play.world().gap(place.cell).ceiling < place.z + player_body.height) continue;
            play.move_to(x_of(place), y_of(place));
            expect_nothing_gets_into_a_wall(play, Monkey{play.state().tally.ticks}, 250);
            if (HasFailure()) return;
        }
    }
}

TEST(RandomPlay, StaysOutOfTheWallsOfOverdoomsMaps) {
    if (!exists(outside("overdoom"))) GTEST_SKIP() << outside("overdoom") << " is absent";
    for (const std::string name : {"TEST1", "TEST2", "TEST3"}) {
        SCOPED_TRACE(name);
        Playtest play{load_level(outside("overdoom/" + name + ".JSD")), invulnerable};
        expect_nothing_gets_into_a_wall(play, Monkey{1}, 10000);
    }
}

TEST(Bodies, NeverEscapeThroughASharpCornerAtAnySpeed) {
    Random random{7};
    for (uint32_t seed = 0; seed < 40; ++seed) {
        const Playtest play{random_star({seed})};
        const World world = play.world();
        Position position = play.player().position;
        for (int move = 0; move < 150; ++move) {
            const Edge edge = world.edge(position.cell, random.below(world.edge_count(position.cell)));
            const Fixed speed{random.between(1, 65536) << random.below(7)};
            move_body(world, player_body, position, direction_of(angle_of(edge.start - position.point)) * speed);
            ASSERT_TRUE(is_in_world(world, position)) << seed;
            ASSERT_GT(clearance(world, position, position.cell), 0.24) << seed;
        }
    }
}

TEST(Bodies, SlideAlongAWallAtAnyAngleAndOnRoundAnOctagon) {
    Playtest play{
        parse_level("room = [{ thing = 'start', corners = [[3,0],[7,0],[10,3],[10,7],[7,10],[3,10],[0,7],[0,3]] }]")};
    const Vec2 middle = play.player().position.point;
    play.hold(forward, 60);
    for (int tick = 0; tick < 600; ++tick) {
        play.player().angle = angle_of(play.player().position.point - middle) + degrees(60);
        const Position before = play.player().position;
        play.tick(forward);
        ASSERT_TRUE(tick < 20 || distance(before, play.player().position) * 60 > 4) << tick;
    }
}

/// The plain way to see: in many small steps, each of which looks for its cell afresh.
double first_obstruction(const World& world, const Position& from, const Position& to) {
    constexpr int steps = 1000;
    for (int step = 0; step <= steps; ++step) {
        const Cell cell = find_cell(world, mix(from.point, to.point, fixed(double{1} * step / steps)));
        const double z = from.z + (to.z - from.z) * double{1} * step / steps;
        if (cell == no_cell || z < world.gap(cell).floor || z >= world.gap(cell).ceiling)
            return double{1} * step / steps;
    }
    return 1;
}

TEST(Tracing, AgreesWithSmallSteps) {
    const LoadedLevel grid = parse_level(obstacle_course);
    Random random{3};
    int grazes = 0;
    for (const LoadedLevel& level : {grid, as_sectors(grid), random_star({1}), random_star({2})}) {
        const Playtest play{level};
        const World world = play.world();
        for (int line = 0; line < 60; ++line) {
            const Thing& thing = play.level().things()[random.below(static_cast<int>(play.level().things().size()))];
            const Position from = position_of(world, thing).raised(random.between(1, 900));
            Position to = from.raised(random.between(-1500, 2500));
            to.point += direction_of(Angle::wrap(random.below(65536))) * Fixed{random.between(1, 65536) * 9};
            const double expected = first_obstruction(world, from, to);
            const double reached = trace(world, from, to).reached.raw / 16384.0;
            ASSERT_LT(reached, expected + 0.003) << "it went through something";
            if (reached < expected - 0.003) ++grazes;  // a corner that the steps have hopped over
        }
    }
    EXPECT_LE(grazes, 2);
}

TEST(Shots, NeverTunnelThroughTheThinnestWallOrARobot) {
    const LoadedLevel level = parse_level(R"(room = [
        { corners = [[0, 0], [6, 0], [8, 8], [0, 8]] }, { corners = [[6.032, 0], [12, 0], [12, 8], [8.032, 8]] }]
        thing = [{ kind = 'start', at = [1, 4] }, { kind = 'turret', at = [7.5, 4] }, { kind = 'barrel', at = [7, 2] }])");
    Playtest play{level, invulnerable};
    Random random{5};
    for (int round = 0; round < 400; ++round) {
        play.move_to(random.between(100, 570) / 100.0, random.between(100, 700) / 100.0);
        play.face(play.monster().position);
        play.player().angle = play.player().angle + Angle::wrap(random.between(-4000, 4000));
        play.arm(static_cast<Weapon>(round % weapon_count));
        play.tick(fire);
        for (int tick = 0; tick < 20; ++tick) {
            play.tick();
            for (const Shot& shot : play.state().shots)
                ASSERT_TRUE(!shot.is_flying() || shot.position.cell == play.player().position.cell);
        }
    }
    EXPECT_EQ(play.monster().health, rules_of(play.monster()).health);
    EXPECT_EQ(play.count_present(ThingKind::barrel), 1);

    // From any distance, the fastest shot of all meets the narrowest robot.
    for (int hundredths = 60; hundredths < 700; hundredths += 7) {
        Playtest range{parse_level("map = '@.......s'\nlegend.s = { thing = { kind = 'skater', facing = 'east' } }")};
        range.move_to(8.5 - hundredths / 100.0, 0.5);
        range.arm(Weapon::lance);
        range.hold(fire, 6);
        EXPECT_FALSE(range.monster().is_alive()) << hundredths;
    }
}

/// By Anarch's figures: 7 squares a second, a jump of 0.44 that lasts 22 ticks, a step of 0.5 and a width of 0.5.
bool anarch_can_jump(int gap, double rise) {
    const double seconds = std::max(gap - 0.5 - 7.0 / 60, 0.0) / 7;
    const double late = std::max(seconds - 11.0 / 60, 0.0);
    return 0.44 - 15 * late * late + 0.5 >= rise;
}

TEST(Jumps, ReachWhereverAnarchsDoFromAOneSquarePlatform) {
    int longest = 0;
    for (int gap = 0; gap <= 8; ++gap) {
        for (double rise = -7.5; rise <= 1; rise += 0.25) {  // NOLINT(*FloatLoopCounter): quarters are exact
            if (!anarch_can_jump(gap, rise)) continue;
            Playtest play{parse_level("map = '@" + std::string(gap, 'p') + "t'\ndefaults.ceiling = 3\n" +
                                      "legend.p = { floor = -20 }\nlegend.t = { floor = " + std::to_string(rise) +
                                      " }")};
            play.hold_until(forward, [&] { return play.x() > 1.15; }, 15);
            play.tick(with(Button::jump, forward));
            play.hold(forward, 120);
            EXPECT_EQ(play.z(), rise) << "a gap of " << gap;
            longest = gap;
        }
    }
    EXPECT_GE(longest, 6);
}

std::vector<uint8_t> saved(const State& state) {
    std::vector<uint8_t> bytes;
    auto append = [&](uint8_t byte) { bytes.push_back(byte); };
    write_fields(append, state);
    return bytes;
}

bool load(State& state, Bytes bytes) {
    ByteReader reader{bytes};
    return read_fields(reader, state);
}

TEST(Saves, PlayOnExactlyAsIfTheGameHadNeverStopped) {
    const LoadedLevel level = parse_level(obstacle_course);
    Playtest unbroken{level, {.seed = 9}};
    Playtest resumed{level, {.seed = 9}};
    Monkey monkey{4};
    for (int tick = 0; tick < 3000; ++tick) {
        if (tick % 97 == 0) {
            const std::vector<uint8_t> bytes = saved(resumed.state());
            resumed = Playtest{level};
            ASSERT_TRUE(load(resumed.state(), bytes));
        }
        const PlayerInput input = monkey.next();
        unbroken.tick(input);
        resumed.tick(input);
        ASSERT_EQ(hash_fields(resumed.state()), hash_fields(unbroken.state())) << tick;
    }
}

/// Under the sanitizers, this also shows that whatever is accepted is safe to play.
TEST(Saves, WithForgedValuesAreRefusedOrStayInTheWorld) {
    const LoadedLevel grid = parse_level(obstacle_course);
    Random random{11};
    int refused = 0;
    for (const LoadedLevel& level : {grid, as_sectors(grid)}) {
        Playtest play{level, invulnerable};
        expect_nothing_gets_into_a_wall(play, Monkey{2}, 900);
        const std::vector<uint8_t> genuine = saved(play.state());
        for (size_t at = 0; at < genuine.size() * 2; ++at) {
            std::vector<uint8_t> forged = genuine;
            forged[at / 2] = static_cast<uint8_t>(at % 2 == 0 ? 0x80 : random.next());
            if (!load(play.state(), forged) || !is_possible(play.state(), play.level())) {
                ++refused;
                continue;
            }
            SoundEvents sounds;
            for (int ticks = 0; ticks < 10; ++ticks) tick(play.state(), play.level(), {{fire}}, sounds);
            ASSERT_TRUE(is_in_world(play.world(), play.player().position)) << at / 2;
            for (const Monster& monster : play.state().monsters)
                ASSERT_TRUE(is_in_world(play.world(), monster.position)) << at / 2;
        }
    }
    EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace fixie::shooter
