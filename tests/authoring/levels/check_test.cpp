#include <fmt/format.h>

#include <memory>
#include <set>

#include "authoring/common/files.hpp"
#include "authoring/common/words.hpp"
#include "authoring/levels/check/report.hpp"
#include "authoring/levels/plan/plan.hpp"
#include "authoring/levels/plan/symbols.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/math/random.hpp"
#include "engine/world/validate.hpp"
#include "games/shooter/level_limits.hpp"
#include "games/shooter/rules/rules.hpp"
#include "tests/authoring/levels/support.hpp"

namespace fixie {
namespace {

/// `legend` adds to one in which X is the exit, r the red card and R its door.
LoadedLevel grid(const std::string& map, const std::string& legend = "") {
    return parse_level(
        "map = '''\n" + map + "'''\n[legend]\nX = 'exit'\nr = 'red_card'\nR = { door = 'red' }\n" + legend, "a.toml");
}

bool finishable(const std::string& map, const std::string& legend = "") {
    return check_level(grid(map, legend)).finishable;
}
bool rooms_finishable(const std::string& rooms) {
    return check_level(parse_level("room = [" + rooms + "]")).finishable;
}

/// Whether the real game can be won by running east and jumping at one moment or another.
bool can_be_won_with_one_jump(const LoadedLevel& loaded) {
    const auto state = std::make_unique<shooter::State>();
    for (int32_t jump_tick = 0; jump_tick < 60; ++jump_tick) {
        shooter::start(*state, loaded.level(), {});
        for (int32_t tick = 0; tick < 150; ++tick) {
            Input input{};
            input.players[0].forward = 127;
            if (tick == jump_tick) input.players[0].press(Button::jump);
            SoundEvents sounds;
            shooter::tick(*state, loaded.level(), input, sounds);
        }
        if (state->outcome == shooter::Outcome::won) return true;
    }
    return false;
}

TEST(Check, AgreesWithTheGameOnLedgesGapsAndHeadroom) {
    const std::string legend =
        "_ = { floor = -3, ceiling = 2 }\na = { floor = 0.75, ceiling = 3 }\nb = { floor = 1, ceiling = 3 }\n"
        "l = { headroom = 0.96 }\nm = { headroom = 0.94 }\nc = 'crate'\nh = { floor = 0.5, ceiling = 1.25 }";
    const std::vector<std::pair<std::string, bool>> cases{
        {"@...a...X", true},      {"@...b...X", false}, {"@...___...X", true},
        {"@..._____...X", false}, {"@...l...X", true},  {"@...m...X", false},
        {"@...c...X", false},     {"@...h...X", false}, {"@..aac...X", true}};
    for (const auto& [map, expected] : cases) {
        EXPECT_EQ(finishable(map, legend), expected) << map;
        if (map.find("aa") == std::string::npos) {
            EXPECT_EQ(can_be_won_with_one_jump(grid(map, legend)), expected) << map;
        }
    }
}

TEST(Check, DoesNotCountOnAPerfectJumpOfFour) {
    const LoadedLevel loaded = grid("@...____...X", "_ = { floor = -3, ceiling = 2 }");
    EXPECT_TRUE(can_be_won_with_one_jump(loaded));
    EXPECT_FALSE(check_level(loaded).finishable);
}

TEST(Check, ThereIsNoWayBetweenWallsThatMeetAtACorner) { EXPECT_FALSE(finishable("@..####\n###...X")); }

TEST(Check, ABarrelCanBeBurst) { EXPECT_TRUE(finishable("@.o..X", "o = 'barrel'")); }

TEST(Check, ALockNeedsItsCardFirst) {
    EXPECT_TRUE(finishable("r.@.R..X"));
    const LevelReport report = check_level(grid("@.R..r.X"));
    EXPECT_FALSE(report.finishable);
    EXPECT_THAT(report.errors,
                ElementsAre("a.toml:2: the exit on square (7, 0) cannot be reached, so the level cannot be finished"));
    EXPECT_THAT(report.warnings, ElementsAre("a.toml:2: the red_card on square (5, 0) cannot be reached"));
}

TEST(Check, BlamesALockWithoutACardOnlyIfItIsInTheWay) {
    const std::string legend = "B = { door = 'blue' }";
    EXPECT_THAT(
        check_level(grid("B.@.R..X", legend)).errors,
        ElementsAre(testing::EndsWith("finished: the door on square (4, 0) needs a red_card, and there is none")));
    EXPECT_THAT(check_level(grid("@.B.R..X", legend)).errors,
                ElementsAre(AllOf(HasSubstr("blue_card"), HasSubstr("red_card"))));
    EXPECT_THAT(check_level(grid("R.@.#..X")).errors, ElementsAre(testing::EndsWith("cannot be finished")));
}

TEST(Check, NamesWallsThatNearlyMeet) {
    const auto warnings = [](const std::string& west) {
        return check_level(parse_level("room = [{ box = [0, 0, 4, 4], thing = 'start' },\n{ name = 'b', box = [" +
                                           west + ", 1, 8, 3] }]",
                                       "a.toml"))
            .warnings;
    };
    EXPECT_THAT(
        warnings("4.125"),
        ElementsAre(StartsWith("a.toml:2: the wall at (4.125, 2) in 'b' misses that of the room on line 1 by 0.1")));
    EXPECT_THAT(warnings("3.9"), Contains(HasSubstr("misses that of the room on line 1")));
    EXPECT_THAT(warnings("4"), IsEmpty());
    EXPECT_THAT(warnings("4.5"), IsEmpty());
}

TEST(Check, WarnsOfLettersThatTheFontLacks) {
    const auto warnings = [](const std::string& title, const std::string& text) {
        const LoadedLevel loaded = parse_level(fmt::format(
            "title = '{}'\nmap = 't@.X'\n[legend]\nX = 'exit'\nt = {{ kind = 'terminal', text = '{}' }}", title, text));
        return check_level(loaded, {}, find_font(default_pack(), "regular")).warnings;
    };
    EXPECT_THAT(warnings("¿Qué? Łódź", "“e\u0301” — fine"), IsEmpty());
    EXPECT_THAT(warnings("Quay 港港", "a 口"),
                ElementsAre("level.toml: the title 'Quay 港港' has letters that the font lacks and shows as '?': '港'",
                            HasSubstr("the text 'a 口'")));
}

TEST(Check, SpeaksOfAmmunitionInThePlural) {
    EXPECT_THAT(check_level(grid("@.X#w", "w = { solid = true, thing = 'rivets' }")).warnings,
                ElementsAre("a.toml:2: the rivets on square (4, 0) are inside a wall"));
}

TEST(Check, ACardIsNoUseInAPitThatCannotBeLeft) {
    const std::string pit = "_ = { floor = -4, ceiling = 2 }\nk = { like = '_', thing = 'red_card' }\n";
    EXPECT_FALSE(finishable("k____.@.R..X", pit));
    EXPECT_TRUE(finishable("k___L.@.R..X", pit + "L = { floor = -4, lift = { rise = 4 } }"));
}

TEST(Check, LiftsThatMoveTogetherAreNoStair) {
    const std::string legend =
        "a = { lift = { rise = 1.5 }, ceiling = 9 }\nb = { like = 'a', floor = 1.5 }\n"
        "c = { like = 'b', lift = { rise = 1.5, phase = 0.5 } }\nT = { floor = 3.5, ceiling = 9 }\n"
        "E = { like = 'T', thing = 'exit' }";
    EXPECT_FALSE(finishable("@abTTTE", legend));
    EXPECT_TRUE(finishable("@acTTTE", legend));
}

TEST(Check, SignalsComeFromLeversFloorsAndTheLastOfAGroup) {
    const std::string legend = R"(S = { door = { waits_for = "go" } }
        l = { thing = { kind = "lever", sends = "go" } }
        f = { sends = "go" }
        g = { thing = { kind = "guard", sends = "go" } })";
    for (const char sender : {'l', 'f', 'g'}) {
        EXPECT_TRUE(finishable(fmt::format("{}.@.S...X", sender), legend)) << sender;
        EXPECT_FALSE(finishable(fmt::format("@.S...{}X", sender), legend)) << sender;
    }
    EXPECT_FALSE(finishable("g.@.S...gX", legend));
}

TEST(Check, AFloorMayCarryThePlayerUpOnce) {
    const std::string legend =
        "L = { sends = 'up', lift = { rise = 3, moves = 'once', waits_for = 'up' } }\nT = { floor = 3 }\nE = { like = "
        "'T', thing = 'exit' }";
    EXPECT_TRUE(finishable("@.LTTTE", legend));
    EXPECT_EQ(check_level(grid("@.LTTTE", legend)).doors, 0);
}

TEST(Check, TeleportersLeadOnlyWithinTheirGroup) {
    const std::string legend = "t = 'teleporter'\nu = { thing = { kind = 'teleporter', group = 'other' } }";
    EXPECT_TRUE(finishable("@..t###t..X", legend));
    EXPECT_FALSE(finishable("@..t###u..X", legend));
}

TEST(Check, EveryDifficultyMustBeFinishable) {
    EXPECT_THAT(check_level(grid("k.@.R..X", "k = { thing = { kind = 'red_card', difficulty = 3 } }")).errors,
                ElementsAre(HasSubstr("cannot be reached on difficulty 1")));
}

TEST(Check, NamesPitsSecretsAndThingsInWalls) {
    const LevelReport report = check_level(grid("__.@.X#s#w\n~#b", R"(
        _ = { floor = -2, ceiling = 2 }
        "~" = { like = "_" }
        s = { secret = true }
        w = { solid = true, thing = "medkit" }
        b = { headroom = 1, thing = "loader" })"));
    EXPECT_TRUE(report.finishable);
    EXPECT_THAT(report.warnings,
                ElementsAre(StartsWith("a.toml:3: the loader on square (2, 0) needs 1.6 of headroom but has 1"),
                            "a.toml:2: the medkit on square (9, 1) is inside a wall",
                            "a.toml:2: the secret on square (7, 1) cannot be reached",
                            "a.toml:3: a place on square (0, 0) has no way out (3 squares)"));
    EXPECT_THAT(check_level(grid("~~.@.X", "'~' = { floor = -2, ceiling = 2, damage = 20 }")).warnings, IsEmpty());
}

TEST(Check, AmongSectorsAPassageMayBeTooNarrowOrPlugged) {
    const auto with_passage = [](const std::string& passage) {
        return rooms_finishable("{ box = [0, 0, 4, 4], thing = 'start' }, { box = [8, 0, 12, 4], thing = 'exit' }, " +
                                passage);
    };
    EXPECT_TRUE(with_passage("{ box = [4, 1, 8, 1.6] }"));
    EXPECT_FALSE(with_passage("{ box = [4, 1, 8, 1.4] }"));
    EXPECT_FALSE(with_passage("{ box = [4, 1, 8, 2], thing = 'pillar' }"));
    EXPECT_TRUE(with_passage("{ box = [4, 0, 8, 3], thing = 'pillar' }"));
}

TEST(Check, AmongSectorsACrateIsASteppingStone) {
    const auto over_pit = [](const std::string& keys) {
        return rooms_finishable(
            "{ box = [0, 0, 4, 4], floor = 1, thing = 'start' }, { box = [11, 0, 15, 4], floor = 1, thing = 'exit' },"
            "{ box = [4, 0, 11, 4], ceiling = 3" +
            keys + " }");
    };
    EXPECT_FALSE(over_pit(""));
    EXPECT_TRUE(over_pit(", thing = 'crate'"));
}

TEST(Check, SaysWhichProfilesALevelFits) {
    const LevelReport report = check_level(grid("@" + std::string(64, '.') + "X"));
    EXPECT_THAT(report.profiles, ElementsAre("dos", "desktop"));
    EXPECT_THAT(report.excesses, ElementsAre("tiny: 66 squares to a side (the most is 64)"));
}

TEST(Check, TheExamplesInTheManualAreFlawless) {
    const std::string manual{as_text(read_file("docs/levels.md"))};
    int32_t examples = 0;
    for (size_t at = 0; (at = manual.find("```toml\n", at)) != std::string::npos; ++examples) {
        at += 8;
        const AssetNames known = asset_names(default_pack());
        const LevelReport report =
            check_level(parse_level(manual.substr(at, manual.find("```", at) - at), "a.toml", known), known);
        EXPECT_TRUE(report.finishable);
        EXPECT_THAT(report.warnings, IsEmpty());
    }
    EXPECT_GE(examples, 3);
}

const std::string two_storeys = R"(room = [
    { name = "hall", corners = [[0, 0], [6, 0], [6, 2], [2, 2], [2, 6], [0, 6]], thing = "start" },
    { box = [6, 0, 7, 2], door = "blue" }, { box = [7, 0, 9, 2], lift = { rise = 3 } },
    { box = [3, 0, 7, 2], floor = 3, thing = "exit" }])";

TEST(Validator, ALevelCutShortAnywhereIsRefused) {
    const LoadedLevel loaded = parse_level(two_storeys);
    EXPECT_EQ(find_level_fault(loaded.bytes).cause, nullptr);
    for (size_t size = 0; size + 3 < loaded.bytes.size(); ++size) {
        EXPECT_NE(find_level_fault(Bytes{loaded.bytes}.first(size)).cause, nullptr) << size;
    }
}

TEST(Validator, NamesTheRecordAtFault) {
    const auto fault_with = [](LoadedLevel loaded, Section LevelHeader::* section, size_t offset, uint8_t value) {
        const size_t start = (loaded.level().header().*section).offset;
        loaded.bytes[start + offset] = value;
        const LevelFault fault = find_level_fault(loaded.bytes);
        return fault.cause ? fmt::format("{} +{}", fault.cause, fault.offset - start) : "sound";
    };
    const LoadedLevel squares = grid("@RX");
    const LoadedLevel rooms = parse_level(two_storeys);
    EXPECT_EQ(fault_with(squares, &LevelHeader::squares, 0, 1), "type 0 must be the border, and only that +0");
    EXPECT_EQ(fault_with(squares, &LevelHeader::squares, 6, 9), "a square's type is out of range +6");
    EXPECT_EQ(fault_with(squares, &LevelHeader::types, 16 + offsetof(CellType, cap_texture), 40),
              "a cell's texture is out of range +16");
    EXPECT_THAT(fault_with(squares, &LevelHeader::types, 32 + 1, 0x89),
                StartsWith("a floor or ceiling is out of range"))
        << "once the door has sunk";
    EXPECT_EQ(fault_with(squares, &LevelHeader::things, offsetof(Thing, cell), 1), "a thing is not in its cell +0");
    EXPECT_THAT(fault_with(rooms, &LevelHeader::walls, offsetof(Wall, beyond) + 1, 0),
                StartsWith("a portal leads to a sector"));
    EXPECT_THAT(fault_with(rooms, &LevelHeader::walls, offsetof(Wall, along_y), 5), StartsWith("a wall's direction"));
    EXPECT_THAT(fault_with(rooms, &LevelHeader::walls, 3, 40), StartsWith("a sector is not convex"));
}

TEST(Validator, WhateverDamageItLetsThroughCanBePlayedCheckedAndDrawn) {
    Random random{11};
    const auto state = std::make_unique<shooter::State>();
    int32_t passed = 0;
    for (const LoadedLevel& whole : {grid("r@gRX\n.tL.t", "g = 'guard'\nt = 'teleporter'\nL = { lift = { rise = 1 } }"),
                                     parse_level(two_storeys)}) {
        for (int32_t trial = 0; trial < 600; ++trial) {
            LoadedLevel loaded = whole;
            loaded.bytes[random.below(static_cast<int32_t>(loaded.bytes.size()))] =
                static_cast<uint8_t>(random.below(256));
            if (find_level_fault(loaded.bytes).cause != nullptr || !shooter::can_play(loaded.level())) continue;
            ++passed;
            shooter::start(*state, loaded.level(), {});
            Input input{};
            input.players[0].forward = 127;
            for (int32_t tick = 0; tick < 40; ++tick) {
                SoundEvents sounds;
                shooter::tick(*state, loaded.level(), input, sounds);
            }
            EXPECT_TRUE(is_in_world(shooter::world_of(*state, loaded.level()), state->players[0].position));
            EXPECT_FALSE(check_level(loaded).profiles.empty());
            EXPECT_EQ(draw_plan(loaded.level(), {}, nullptr, {32, 32}).width, 32);
        }
    }
    EXPECT_GT(passed, 200);
}

TEST(Plan, HasNorthUpAndGreysWhatIsOutOfReach) {
    const LoadedLevel loaded = grid("@.#.\n####");
    const RgbaBitmap picture = draw_plan(loaded.level(), {}, nullptr, {200, 100});
    const Rgba floor = plan::floor_colour({}, 0);
    EXPECT_EQ(picture.at(75, 25), floor);
    EXPECT_EQ(picture.at(175, 25), plan::unreached(floor));
    EXPECT_EQ(picture.at(75, 75), plan::rock);
}

TEST(Plan, RoundsHeightsToTwoPlaces) {
    EXPECT_EQ(plan::height_text(squares(-0.1)), "-0.1");
    EXPECT_EQ(plan::height_text(squares(12.25)), "12.25");
    EXPECT_EQ(plan::height_text(-1), "0");
}

TEST(Plan, GivesEachKindOfThingItsOwnLetter) {
    std::set<std::string> letters;
    for (size_t kind = 0; kind < shooter::thing_names.size(); ++kind) {
        letters.insert(lower_case(plan::letter_of(static_cast<ThingKind>(kind))));
    }
    EXPECT_EQ(letters.size(), shooter::thing_names.size());
}

TEST(Plan, ShowsRoomNamesAndComesInAnySize) {
    const LoadedLevel loaded = parse_level(two_storeys);
    const Font* font = find_font(default_pack(), "regular");
    std::vector<CellSource> renamed = loaded.sources;
    for (CellSource& source : renamed) source.room += source.room;
    EXPECT_NE(draw_plan(loaded.level(), loaded.sources, font, {640, 480}),
              draw_plan(loaded.level(), renamed, font, {640, 480}));
    for (const ScreenSize size : {ScreenSize{1, 1}, {60, 32}, {240, 160}, {2000, 170}, {250, 1500}}) {
        EXPECT_EQ(draw_plan(loaded.level(), loaded.sources, font, size).pixels.size(), size.width * size.height);
    }
}

}  // namespace
}  // namespace fixie
