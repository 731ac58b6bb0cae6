#include <regex>

#include "tests/authoring/levels/support.hpp"

namespace fixie {
namespace {

using shooter::ThingKind;

TEST(GridLevel, HasItsFirstRowInTheNorthAndWallsAfterShortRows) {
    const LoadedLevel loaded = parse_level("map = '''\n@.#\n.\n'''");
    const LevelHeader& header = loaded.level().header();
    EXPECT_EQ(header.width, 3);
    EXPECT_EQ(header.height, 2);
    EXPECT_EQ(header.start.cell, square_cell(0, 1));
    EXPECT_EQ(type_at(loaded, 0, 0).ceiling, squares(2));
    EXPECT_EQ(type_at(loaded, 1, 0).ceiling, type_at(loaded, 1, 0).floor);
    EXPECT_EQ(header.types.count, 3U) << "the border, the wall and the floor";
}

TEST(GridLevel, EntriesInheritFromDefaultsStylesAndEachOther) {
    const LoadedLevel loaded = parse_level(R"(
map = '@abc'
defaults = { ceiling = 5, light = 9 }
styles.wet = { ground = "water", damage = 3 }
[legend]
a = { like = "wet", floor = -1 }
b = { like = "a", headroom = 1.5 }
c = { like = "b", floor = 2, damage = 0 })");
    EXPECT_EQ(type_at(loaded, 1, 0).ceiling, squares(5));
    EXPECT_EQ(type_at(loaded, 2, 0).ceiling, squares(0.5));
    EXPECT_EQ(type_at(loaded, 2, 0).damage, 3);
    EXPECT_EQ(type_at(loaded, 3, 0).ceiling, squares(3.5));
    EXPECT_EQ(type_at(loaded, 3, 0).damage, 0);
    EXPECT_EQ(type_at(loaded, 3, 0).darkness, 6);
    EXPECT_EQ(loaded.level().texture_name(type_at(loaded, 3, 0).floor_texture), "water");
}

TEST(GridLevel, LayersAddHeightLightZonesAndThings) {
    const LoadedLevel loaded = parse_level(R"(
map     = '#@...'
heights = '#.12a'
lights  = '#f.40'
zones   = '#..ss'
things  = '#@g.g'
legend.s = { secret = true }
marks.g = { kind = "guard", facing = "north", difficulty = 3, deaf = true })");
    EXPECT_EQ(type_at(loaded, 2, 0).floor, squares(0.25));
    EXPECT_EQ(type_at(loaded, 4, 0).floor, squares(2.5));
    EXPECT_EQ(type_at(loaded, 4, 0).ceiling, squares(4.5));
    EXPECT_EQ(type_at(loaded, 3, 0).darkness, 11);
    EXPECT_EQ(type_at(loaded, 4, 0).secret, 1);
    EXPECT_EQ(loaded.level().header().secrets, 1);
    const std::vector<Thing> guards = things_of(loaded, ThingKind::guard);
    ASSERT_EQ(guards.size(), 2U);
    EXPECT_EQ(guards[0].angle(), degrees(90));
    EXPECT_EQ(guards[0].flags, 2 | shooter::thing_flags::deaf);
}

TEST(GridLevel, NeighbouringDoorSquaresOpenAsOne) {
    const LoadedLevel loaded = parse_level(R"(
map = '@DD.DU'
legend.D = { door = "yellow" }
legend.U = { door = { opens = "up" }, headroom = 1.5 })");
    ASSERT_EQ(loaded.level().movers().size(), 3U);
    const CellType door = type_at(loaded, 1, 0);
    EXPECT_EQ(door.mover, type_at(loaded, 2, 0).mover);
    EXPECT_EQ(door.floor, door.ceiling);
    EXPECT_EQ(door.motion, Motion::floor_down);
    EXPECT_EQ(loaded.level().texture_name(door.cap_texture), "door_yellow");
    const Mover& mover = loaded.level().movers()[door.mover];
    EXPECT_EQ(mover.lock, 2);
    EXPECT_EQ(mover.near_high.x, 4.5 * MapPoint::per_square);
    EXPECT_EQ(type_at(loaded, 5, 0).motion, Motion::ceiling_up);
    EXPECT_EQ(loaded.level().movers()[type_at(loaded, 5, 0).mover].travel, squares(1.5));
}

TEST(GridLevel, ALiftKeepsItsHeadroomAtTheTop) {
    const LoadedLevel loaded = parse_level("map = '@L'\nlegend.L = { lift = { rise = 3, seconds = 5 } }");
    EXPECT_EQ(type_at(loaded, 1, 0).ceiling, squares(5));
    EXPECT_EQ(loaded.level().movers()[0].kind, MoverKind::lift);
    EXPECT_EQ(loaded.level().movers()[0].ticks, 300);
}

TEST(GridLevel, SignalsTextsAndTheKitReachTheirThings) {
    const LoadedLevel loaded = parse_level(R"(
map = '@.D'
kit = ["riveter"]
legend.D = { door = { waits_for = "read" } }
thing = [{ kind = "terminal", at = [1, 0.25], sends = "read", text = "Café\nclosed" }])");
    const Thing terminal = things_of(loaded, ThingKind::terminal).at(0);
    EXPECT_EQ(terminal.point.x, 96);
    EXPECT_EQ(terminal.point.y, 16);
    EXPECT_EQ(loaded.level().text(terminal.detail), "Café\nclosed");
    EXPECT_EQ(terminal.sends, 1);
    EXPECT_EQ(loaded.level().movers()[0].waits_for, 1);
    EXPECT_EQ(things_of(loaded, ThingKind::riveter).at(0).flags, shooter::thing_flags::carried);
}

TEST(GridLevel, TakesAnyCharacterForASquare) {
    const LoadedLevel loaded = parse_level(
        "map = '█é@e\u0301'\n[legend]\n'█' = { solid = true }\n'é' = { floor = 1 }\n'e\u0301' = { floor = 2 }");
    EXPECT_EQ(loaded.level().header().width, 4);
    EXPECT_EQ(type_at(loaded, 1, 0).floor, squares(1));
    EXPECT_EQ(type_at(loaded, 3, 0).floor, squares(2));
}

TEST(GridLevel, IsTheSameHoweverAnEditorSavesIt) {
    const std::string clean = "title = 'Quay'\nmap = '''\n#@.\n#.g\n'''\n[legend]\ng = 'guard'\n";
    const std::string saved = "\xEF\xBB\xBF" + std::regex_replace(clean, std::regex{"\n"}, " \t\r\n");
    EXPECT_EQ(parse_level(saved).bytes, parse_level(clean).bytes);
}

TEST(GridLevel, MayBe256SquaresEachWayAndNoMore) {
    std::string rows = "@" + std::string(255, '.') + "\n";
    for (int32_t row = 1; row < 256; ++row) rows += std::string(256, '.') + "\n";
    EXPECT_EQ(complaint("map = '''\n" + rows + "'''"), "accepted");
    EXPECT_EQ(complaint("map = '''\n" + rows + ".\n'''"), "a.toml:258: a map is at most 256 by 256 squares");
    EXPECT_EQ(complaint("map = '''\n." + rows + "'''"), "a.toml:2: a map is at most 256 by 256 squares");
}

TEST(GridLevel, KeepsMoreThan256KindsOfSquareApart) {
    std::string map = "map = '''\n@";
    std::string heights = "heights = '''\n";
    std::string lights = "lights = '''\n";
    for (const char light : std::string{"0123456789abcdef"}) {
        map += std::string(20, '.') + "\n";
        heights += "0123456789abcdefghij\n";
        lights += std::string(20, light) + "\n";
    }
    const LoadedLevel loaded = parse_level(map + "'''\n" + heights + "'''\n" + lights + "'''\n");
    ASSERT_TRUE(loaded.level().has_wide_squares());
    EXPECT_EQ(type_at(loaded, 19, 14).floor, squares(4.75));
    EXPECT_EQ(type_at(loaded, 19, 14).darkness, 14);
}

TEST(GridLevel, MistakesGetTheirLineAndCause) {
    const AssetNames known{.textures = {"concrete", "asphalt", "ceiling", "brick"}, .skies = {"dusk", "night"}};
    const std::vector<std::pair<std::string, std::string>> cases{
        {"map = '''\n@.\n.x\n'''", "a.toml:3: 'x' in column 2 is not in the legend"},
        {"map = '..'", "a.toml:1: the level has no start"},
        {"map = '''\n@\n@\n'''", "a.toml:2: a second start; the other is on line 3"},
        {"map = '''\n@\n\n.\n'''", "a.toml:3: a blank line inside the map"},
        {"map = '@'\nlegend.a = { flor = 1 }", "a.toml:2: unknown key 'flor'; did you mean 'floor'?"},
        {"map = '@'\nlegend.a = { wall = 'brik' }", "a.toml:2: unknown texture 'brik'; did you mean 'brick'?"},
        {"map = '@'\nsky = 'nite'", "a.toml:2: unknown sky 'nite'"},
        {"map = '@'\nlegend.a = 'gaurd'", "a.toml:2: unknown thing 'gaurd'; did you mean 'guard'?"},
        {"map = '@'\nlegend.a = { floor = 2, ceiling = 1 }", "a.toml:2: the ceiling (1) is below the floor (2)"},
        {"map = '@'\nlegend.a = { floor = 29 }", "a.toml:2: floors and ceilings must stay between -30 and 30"},
        {"map = '@'\nlegend.a = { like = 'a' }", "a.toml:2: 'like' leads round in a circle"},
        {"map = '@'\nlegend.ab = {}", "a.toml:2: 'ab' in [legend] is not one character"},
        {"map = '@'\nlegend.a = { solid = true, floor = 1 }", "a.toml:2: give 'solid' or 'floor', not both"},
        {"map = '@'\nmarks.a = { kind = 'lamp', deaf = true }", "a.toml:2: 'deaf' does not apply to 'lamp'"},
        {"map = '@.'\nthings = '.q'", "a.toml:2: 'q' in column 2 is not in [marks]"},
        {"map = '@'\nheights = '''\n1\n2\n'''", "a.toml:2: 'heights' has 2 rows but the map has 1"},
        {"map = '@'\nthing = [{ kind = 'lamp', at = [1, 0] }]", "a.toml:2: 'at' must be from 0 to 0, not 1"},
        {"map = '@ab'\nlegend.a = { sends = 'alarm' }\nlegend.b = { thing = { kind = 'guard', waits_for = 'alram' } }",
         "a.toml:3: nothing in the level sends the signal 'alram'; did you mean 'alarm'?"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(complaint(text, "a.toml", known), StartsWith(message));
}

}  // namespace
}  // namespace fixie
