#include <cmath>
#include <set>

#include "engine/math/random.hpp"
#include "engine/world/polygon.hpp"
#include "tests/authoring/levels/support.hpp"

namespace fixie {
namespace {

using Names = std::set<std::string>;

/// In squares. Fails the test if a sector is not convex or a portal has no twin.
double floor_area(const LoadedLevel& loaded) {
    const Level level = loaded.level();
    int64_t doubled = 0;
    for (size_t sector = 0; sector < level.sectors().size(); ++sector) {
        const auto outline = outline_of(level, sector);
        EXPECT_TRUE(is_convex(outline));
        doubled += doubled_area(outline);
        for (size_t wall = 0; wall < outline.size(); ++wall) {
            if (outline[wall].beyond == Wall::solid) continue;
            const auto other = outline_of(level, outline[wall].beyond);
            const int32_t twin = find_wall(other, end_of(outline, wall), outline[wall].start);
            EXPECT_TRUE(twin >= 0 && other[twin].beyond == sector);
        }
    }
    return static_cast<double>(doubled) / 2 / 64 / 64;
}

double solid_length(const LoadedLevel& loaded) {
    const World world{loaded.level(), nullptr};
    double total = 0;
    for (Cell cell = 0; cell < world.cell_count(); ++cell) {
        for (int32_t index = 0; index < world.edge_count(cell); ++index) {
            const Edge edge = world.edge(cell, index);
            if (edge.beyond == no_cell) total += length(edge.end - edge.start).raw / 65536.0;
        }
    }
    return total;
}

Names neighbours_of(const LoadedLevel& loaded, const std::string& room) {
    Names names;
    for (size_t sector = 0; sector < loaded.sources.size(); ++sector) {
        if (loaded.sources[sector].room != room) continue;
        for (const Wall& wall : outline_of(loaded.level(), sector)) {
            if (wall.beyond != Wall::solid) names.insert(loaded.sources[wall.beyond].room);
        }
    }
    names.erase(room);
    return names;
}

TEST(Rooms, AConcaveRoomIsSplitWhicheverWayItIsWound) {
    for (const std::string corners : {"[0,0],[4,0],[4,2],[2,2],[2,4],[0,4]", "[0,4],[2,4],[2,2],[4,2],[4,0],[0,0]"}) {
        const LoadedLevel loaded = parse_level("room = [{ thing = 'start', corners = [" + corners + "] }]");
        EXPECT_EQ(loaded.level().sectors().size(), 2U);
        EXPECT_EQ(floor_area(loaded), 12);
        EXPECT_EQ(solid_length(loaded), 16);
    }
}

TEST(Rooms, AShortWallOpensIntoPartOfALongOneEvenOnASlant) {
    const LoadedLevel loaded = parse_level(R"(room = [
        { name = "hall", corners = [[0, 0], [9, 3], [9, 9], [0, 9]], thing = "start" },
        { name = "east", box = [9, 5, 12, 6] },
        { name = "south", corners = [[4, 1.333], [5, 1.667], [5, -2], [4, -2]] }])");
    EXPECT_EQ(neighbours_of(loaded, "hall"), (Names{"east", "south"}));
    EXPECT_NEAR(floor_area(loaded), 67.5 + 3 + 3.5, 0.1);
    EXPECT_THAT(loaded.warnings, IsEmpty());
}

TEST(Rooms, PillarsPlatformsAndStairsMayStandInsideARoomAndAgainstItsWall) {
    const LoadedLevel loaded = parse_level(R"(room = [
        { name = "hall", box = [0, 0, 12, 8], ceiling = 5, thing = "start" },
        { inside = "hall", box = [1, 1, 2, 2], solid = true, repeat = { count = 3, by = [3, 0] } },
        { inside = "hall", name = "stage", box = [8, 5, 12, 8], floor = 1 },
        { inside = "hall", name = "stairs", box = [5, 6, 8, 8], floor = 0.25, steps = 3, towards = "east" }])");
    EXPECT_EQ(floor_area(loaded), 96 - 3);
    EXPECT_EQ(solid_length(loaded), 40 + 3 * 4);
    EXPECT_EQ(neighbours_of(loaded, "stairs"), (Names{"hall", "stage"}));
    EXPECT_EQ(loaded.level().types().back().floor, squares(0.75));
    EXPECT_THAT(loaded.warnings, IsEmpty());
}

TEST(Rooms, StoreysJoinOnlyTheirOwnNeighbours) {
    const std::string storeys = R"(room = [
        { name = "low", box = [0, 0, 4, 4], thing = "start" }, { name = "low east", box = [4, 0, 8, 4] },
        { name = "high", box = [0, 0, 4, 4], floor = 3 }, { name = "high east", box = [4, 1, 8, 3], floor = 3 }]
    )";
    const LoadedLevel loaded = parse_level(storeys + "thing = [{ kind = 'lamp', at = [1, 1], room = 'high' }]");
    EXPECT_EQ(neighbours_of(loaded, "low"), Names{"low east"});
    EXPECT_EQ(neighbours_of(loaded, "high"), Names{"high east"});
    EXPECT_EQ(loaded.sources[loaded.level().things()[0].cell].room, "high");
    EXPECT_EQ(complaint(storeys + "thing = [{ kind = 'lamp', at = [1, 1] }]"),
              "a.toml:4: (1, 1) is in both 'low' and 'high': choose one with 'room'");
}

TEST(Rooms, ASpiralStairPassesOverItself) {
    const LoadedLevel loaded = parse_level(R"(room = [
        { arc = { centre = [0, 0], inner = 1, outer = 3, from = 0, to = 720 }, steps = 32, thing = "start" }])");
    const World world{loaded.level(), nullptr};
    ASSERT_EQ(world.cell_count(), 32);
    for (Cell step = 0; step < 31; ++step) {
        EXPECT_EQ(world.gap(step).floor, squares(0.25 * step));
        EXPECT_EQ(world.neighbour(step, 2), step + 1);
    }
    EXPECT_THAT(loaded.warnings, IsEmpty());
}

TEST(Rooms, TwoRoomsMayShareACurvedWall) {
    const LoadedLevel loaded = parse_level(R"(room = [
        { name = "bay", corners = [[0, 0], { at = [4, 0], bend = 180 }, [4, 4], [0, 4]], thing = "start" },
        { name = "sea", corners = [{ at = [4, 0], bend = -180 }, [4, 4], [9, 4], [9, 0]] }])");
    EXPECT_EQ(floor_area(loaded), 36);
    EXPECT_EQ(solid_length(loaded), 26);
}

TEST(Rooms, ARegularPolygonHasAFlatWallAtItsRadius) {
    const LoadedLevel loaded = parse_level(R"(room = [
        { name = "arena", polygon = { centre = [0, 0], radius = 6, sides = 8 }, thing = "start" },
        { name = "gate", box = [6, -1, 8, 1], repeat = { count = 8, around = [0, 0] } }])");
    EXPECT_NEAR(solid_length(loaded), 8 * 12 * std::tan(3.14159265 / 8) + 8 * 4, 0.3);
}

TEST(Rooms, TexturesRunOnAcrossASplitWall) {
    const LoadedLevel loaded = parse_level(R"(room = [
        { corners = [[0, 0], [1.5, 2], [6, 8], [-4, 8]], thing = "start" }])");
    const auto walls = loaded.level().walls();
    EXPECT_EQ(static_cast<uint8_t>(walls[0].texture_offset - walls[1].texture_offset), 128) << "2.5 squares on";
}

TEST(Rooms, AWallMayBeClosedOrOneWay) {
    const auto with_east_wall = [](const std::string& west_wall) {
        return parse_level(
            "room = [{ name = 'a', thing = 'start', corners = [[0,0], { at = [2,0], closed = true }, [2,2], [0,2]] },"
            "{ name = 'b', corners = [[2,0], [4,0], [4,2], " +
            west_wall + "] }]");
    };
    EXPECT_EQ(neighbours_of(with_east_wall("[2,2]"), "b"), Names{});
    const LoadedLevel one_way = with_east_wall("{ at = [2,2], leads_to = 'a' }");
    EXPECT_EQ(neighbours_of(one_way, "b"), Names{"a"});
    EXPECT_EQ(neighbours_of(one_way, "a"), Names{});
}

TEST(Rooms, AnyStarWithAPillarSplitsWithNothingLostOrGained) {
    Random random{7};
    for (int32_t trial = 0; trial < 100; ++trial) {
        std::vector<Wall> star(8 + random.below(30));
        std::string corners;
        for (size_t corner = 0; corner < star.size(); ++corner) {
            const double angle = 6.2831853 * static_cast<double>(corner) / static_cast<double>(star.size());
            const double radius = 16 + random.below(60);
            const auto x = static_cast<int16_t>(radius * std::cos(angle));
            const auto y = static_cast<int16_t>(radius * std::sin(angle));
            star[corner].start = {static_cast<int16_t>(x * 64), static_cast<int16_t>(y * 64)};
            corners += "[" + std::to_string(x) + "," + std::to_string(y) + "],";
        }
        const LoadedLevel loaded = parse_level("room = [{ name = 's', thing = 'start', corners = [" + corners +
                                               "] }, { inside = 's', solid = true, box = [-2, -2, 2, 2] }]");
        EXPECT_EQ(floor_area(loaded), static_cast<double>(doubled_area(star)) / 2 / 64 / 64 - 16) << corners;
    }
}

TEST(Rooms, MistakesGetTheirLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"corners = [[5,0],[9,4],[9,0],[5,4]]", "the room crosses or touches itself"},
        {"box = [5, 0, 5, 4]", "the room, or one of its steps, has no area"},
        {"floor = 1", "a room needs one shape"},
        {"box = [5, 0, 6, 4], name = 'hall'", "there is already a room named 'hall'"},
        {"box = [1, 1, 2, 2], inside = 'hal'", "there is no room named 'hal'; did you mean 'hall'?"},
        {"box = [1, 1, 2, 2], solid = true", "a solid room is a pillar: it needs 'inside'"},
        {"box = [4, 0, 8, 4], steps = 4", "'towards' is missing"},
        {"box = [4, 0, 8, 4], things = [{ kind = 'lamp', at = [1, 1] }]", "(1, 1) is not in that room"},
        {"polygon = { centre = [500, 0], radius = 20, sides = 4 }", "the room reaches more than 512 squares"},
    };
    const auto level_with = [](const std::string& room) {
        return "room = [{ name = 'hall', box = [0, 0, 4, 4], thing = 'start' },\n{ " + room + " }]";
    };
    for (const auto& [room, cause] : cases) EXPECT_THAT(complaint(level_with(room)), StartsWith("a.toml:2: " + cause));
    for (const std::string box : {"[3, 1, 5, 2]", "[6, 6, 7, 7]", "[4, 0, 6, 4]", "[0, 0, 4, 4]"}) {
        EXPECT_THAT(complaint(level_with("inside = 'hall', box = " + box)),
                    StartsWith("a.toml:1: the rooms inside this one must lie within it"));
    }
    EXPECT_THAT(parse_level(level_with("box = [0.5, 0.5, 1, 1]")).warnings, ElementsAre(HasSubstr("the same space")));
}

}  // namespace
}  // namespace fixie
