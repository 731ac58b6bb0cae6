#include "engine/world/jsd.hpp"

#include <map>
#include <regex>

#include "authoring/common/files.hpp"
#include "authoring/levels/convert.hpp"
#include "engine/math/random.hpp"
#include "engine/world/validate.hpp"
#include "tests/authoring/levels/same_world.hpp"

namespace fixie {
namespace {

/// Two squares side by side, clockwise.
const std::vector<std::string> two_rooms{"6 2", "0 0", "32 0", "64 0", "0 32", "32 32", "64 32",  // lines 1 to 7
                                         "4",   "0",   "3",    "4 1",  "1 -1", "0 32",            // 8 to 13
                                         "4",   "1 0", "4",    "5",    "2",    "-8 24"};          // 14 to 19

/// `two_rooms` with some lines, counted from 1, replaced.
std::string edited(const std::map<size_t, std::string>& changes = {}) {
    std::string text;
    for (size_t line = 1; line <= two_rooms.size(); ++line) {
        text += (changes.contains(line) ? changes.at(line) : two_rooms[line - 1]) + "\n";
    }
    return text;
}

LoadedLevel load(const std::string& text) { return parse_level(text, "a.JSD"); }

TEST(Jsd, HasSixteenUnitsToASquareAndStartsInSectorZero) {
    const LoadedLevel loaded = load(edited());
    const World world{loaded.level(), nullptr};
    EXPECT_EQ(world.gap(1).floor, squares(-0.5));
    EXPECT_EQ(world.gap(1).ceiling, squares(1.5));
    EXPECT_EQ(world.centre(1), (Vec2{Fixed::whole(3), Fixed::whole(1)}));
    EXPECT_EQ(loaded.level().header().start.point.position(), world.centre(0));
    EXPECT_GE(world.type(0).lower_texture, first_plain_texture);
    EXPECT_EQ(loaded.level().header().fog_limit, 15);
    EXPECT_EQ(find_level_fault(loaded.bytes).cause, nullptr);
    EXPECT_THAT(loaded.warnings, IsEmpty());
}

/// `two_rooms` at a quarter of its width.
std::string narrow(std::map<size_t, std::string> changes) {
    changes.insert({{3, "8 0"}, {4, "16 0"}, {5, "0 8"}, {6, "8 8"}, {7, "16 8"}, {19, "0 32"}});
    return edited(changes);
}

int32_t first_ceiling(const std::string& text) {
    const LoadedLevel loaded = load(text);
    EXPECT_EQ(find_level_fault(loaded.bytes).cause, nullptr);
    EXPECT_TRUE(is_same_world(parse_level(native_text(loaded.level())), loaded));
    return World{loaded.level(), nullptr}.gap(0).ceiling;
}

TEST(Jsd, ACrampedMapGrowsAsFarAsItsLimitsAndStepsAllow) {
    EXPECT_EQ(first_ceiling(narrow({})), squares(2 * 8));
    EXPECT_EQ(first_ceiling(edited({{19, "0 20"}})), squares(2 * 2)) << "a low room";
    EXPECT_EQ(first_ceiling(edited({{19, "0 0"}})), squares(2)) << "a solid sector is no room";
    EXPECT_EQ(first_ceiling(narrow({{19, "0 200"}})), squares(2 * 2)) << "the limit of height";
    EXPECT_EQ(first_ceiling(narrow({{4, "4000 0"}, {7, "4000 8"}})), squares(2 * 2)) << "the limit of size";
    EXPECT_EQ(first_ceiling(narrow({{19, "3 32"}})), squares(2 * 4)) << "the step can still be climbed";
}

TEST(Jsd, StartsFacingTheLongestView) {
    const auto facing = [](const std::string& text) {
        const LoadedLevel loaded = load(text);
        return static_cast<int8_t>(loaded.level().header().start.facing);
    };
    EXPECT_NEAR(facing(edited()), 0, 8);
    const std::string long_to_the_west = edited({{2, "-64 0"},
                                                 {5, "-64 32"},
                                                 {3, "0 0"},
                                                 {6, "0 32"},
                                                 {4, "-200 0"},
                                                 {7, "-200 32"},
                                                 {10, "3"},
                                                 {11, "4"},
                                                 {12, "1"},
                                                 {9, "0 1"},
                                                 {15, "3 0"},
                                                 {16, "0"},
                                                 {17, "2"},
                                                 {18, "5"}});
    EXPECT_GE(std::abs(facing(long_to_the_west)), 128 - 16);
}

TEST(Jsd, IsTheSameHoweverItIsTyped) {
    const std::string clean = edited();
    const auto with = [&](const char* from, const char* to) { return std::regex_replace(clean, std::regex{from}, to); };
    for (const std::string& typed :
         {with("\n", "\r\n"), with("\n", "\r"), with("\n", " \n\n\t"), with(" ", "\t  "), "\xEF\xBB\xBF" + clean,
          clean + "\x1Aleft over", clean.substr(0, clean.size() - 1) + "\x1A"}) {
        EXPECT_EQ(load(typed).bytes, load(clean).bytes) << typed;
        EXPECT_THAT(load(typed).warnings, IsEmpty());
    }
}

TEST(Jsd, IsKnownByItsContent) { EXPECT_EQ(parse_level(edited(), "map.txt").bytes, load(edited()).bytes); }

TEST(Jsd, IsTheSameWoundEitherWay) {
    EXPECT_TRUE(is_same_world(load(edited({{9, "0"}, {10, "1 1"}, {11, "4"}, {12, "3"}})), load(edited())));
}

TEST(Jsd, WarnsOfIgnoredTextAndOneWayPortals) {
    const LoadedLevel noted = load(edited({{3, "32 0 the doorpost"}}) + "Made on a Tuesday");
    EXPECT_EQ(noted.bytes, load(edited()).bytes);
    EXPECT_THAT(noted.warnings, ElementsAre(StartsWith("a.JSD:3: the text after this line's numbers"),
                                            StartsWith("a.JSD:20: the text after the last sector")));
    EXPECT_THAT(load(edited({{15, "1"}})).warnings,
                ElementsAre("a.JSD:11: the portal from sector 0 to sector 1 is one-way"));
}

TEST(Jsd, MistakesGetTheirLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "1: expected two whole numbers"},
        {edited({{10, "6"}}), "10: vertex index 6 is out of range (0 to 5)"},
        {edited({{11, "4 2"}}), "11: sector index 2 is out of range (-1 to 1)"},
        {edited({{11, "4 0"}}), "11: sector 0 has a portal to itself"},
        {edited({{1, "7 2"}}), "8: expected x and y of vertex 6; is the vertex count, 7, too high?"},
        {edited({{1, "5 2"}}), "7: expected the corner count of sector 0 alone; is a vertex count"},
        {edited({{1, "6 3"}}), "19: the file ends too soon for its counts: 6 vertices and 3 sectors"},
        {edited({{8, "5"}}), "13: sector index 32 is out of range (-1 to 1), or a count above is wrong"},
        {edited({{14, "3"}}), "18: expected the floor and ceiling heights of sector 1; is its corner count, 3, wrong?"},
        {edited({{14, "2"}}), "14: sector 1 has a corner count of 2"},
        {edited({{17, "2"}, {18, "5"}}), "18: sector 1 crosses itself"},
        {edited({{17, "4"}}), "16: sector 1 has two corners in a row at the same point"},
        {edited({{5, "24 8"}}), "9: sector 0 is not convex"},
        {edited({{19, "24 -8"}}), "19: the ceiling (-8) of sector 1 is below its floor (24)"},
        {edited({{9, "0 1"}}), "9: the portal from sector 0 leads to sector 1, which has no such edge"},
        {edited({{3, "32 0.5"}}), "3: numbers must be whole"},
        {edited({{1, "6,2"}}), "1: numbers must be whole, with blanks between them and no comma"},
        {edited({{2, "0,0"}}), "2: numbers must be whole, with blanks between them and no comma"},
        {edited({{11, "4, 1"}}), "11: numbers must be whole, with blanks between them and no comma"},
        {edited({{19, "-8;24"}}), "19: numbers must be whole, with blanks between them and no comma"},
        {edited({{3, "99999999999999 0"}}), "3: vertex 1 is out of range"},
        {edited({{13, "0 481"}}), "13: a height of sector 0 is out of range"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(complaint(text, "a.jsd"), StartsWith("a.jsd:" + message));
}

TEST(Jsd, AsksForNoMemoryOnTheWordOfACount) {
    EXPECT_EQ(jsd_memory_needed("999999999 30000\n0 0\n"), 0U);
    std::vector<uint8_t> memory(jsd_memory_needed(edited()));
    EXPECT_LT(memory.size(), 500U);
    EXPECT_FALSE(read_jsd(edited(), memory).level.empty());
    memory.pop_back();
    EXPECT_STREQ(read_jsd(edited(), memory).error.cause, "the map needs {} bytes of memory");
}

TEST(Jsd, AnySlipOfTheFingersGivesAMessageOrASoundLevel) {
    Random random{3};
    int32_t accepted = 0;
    for (int32_t trial = 0; trial < 3000; ++trial) {
        std::string text = edited();
        for (int32_t slip = random.below(3); slip >= 0; --slip) {
            text[random.below(static_cast<int32_t>(text.size()))] = "0123456-  \n"[random.below(11)];
        }
        std::vector<uint8_t> memory(jsd_memory_needed(text));
        const JsdResult result = read_jsd(text, memory);
        if (result.error.cause) continue;
        ++accepted;
        ASSERT_EQ(find_level_fault(result.level).cause, nullptr) << text;
    }
    EXPECT_GT(accepted, 100);
}

TEST(Jsd, ConvertsToTheSameWorldWithOddPortalsToo) {
    for (const std::string& text :
         {edited(), edited({{15, "1"}}), edited({{11, "4"}, {15, "1"}}), edited({{19, "40 72"}})}) {
        const LoadedLevel loaded = load(text);
        EXPECT_TRUE(is_same_world(parse_level(native_text(loaded.level())), loaded)) << text;
    }
}

TEST(Jsd, OverdoomsMapsLoadAndConvert) {
    if (!std::filesystem::exists(outside("overdoom"))) GTEST_SKIP() << "no " << outside("overdoom");
    for (const auto& [name, sectors, scale] :
         {std::tuple{"TEST1.JSD", 2U, 4}, {"TEST2.JSD", 4U, 4}, {"TEST3.JSD", 5U, 1}}) {
        const LoadedLevel loaded = load_level(outside("overdoom") / name);
        EXPECT_EQ(World(loaded.level(), nullptr).gap(0).floor, squares(-10.0 * scale / 16));
        EXPECT_EQ(loaded.level().sectors().size(), sectors);
        EXPECT_THAT(loaded.warnings, IsEmpty());
        EXPECT_TRUE(is_same_world(parse_level(native_text(loaded.level())), loaded));
    }
}

}  // namespace
}  // namespace fixie
