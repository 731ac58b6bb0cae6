#include <gmock/gmock.h>

#include <array>

#include "authoring/common/png.hpp"
#include "authoring/common/toml.hpp"
#include "authoring/common/words.hpp"
#include "tests/authoring/common/support.hpp"

namespace fixie {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;
using testing::ElementsAre;
using testing::EndsWith;
using testing::StartsWith;

TEST(InputError, NamesTheFileThePlaceAndTheCause) {
    EXPECT_STREQ(InputError("a.toml", FilePlace::line(3), "no").what(), "a.toml:3: no");
    EXPECT_STREQ(InputError("a.gif", FilePlace::byte(0), "no").what(), "a.gif:byte 0: no");
    EXPECT_STREQ(InputError("a.png", FilePlace::pixel(4, 5), "no").what(), "a.png:pixel 4,5: no");
    EXPECT_STREQ(InputError("a\n", {}, "\x1b[2J").what(), R"(a\x0a: \x1b[2J)");
}

TEST(Printable, KeepsLettersAndSpellsOutEverythingElse) {
    EXPECT_EQ(printable("Příliš → 🙂"), "Příliš → 🙂");
    EXPECT_EQ(printable("\xC2\x9B"), R"(\xc2\x9b)");          // the one-letter form of an escape
    EXPECT_EQ(printable("\xC0\x9B"), R"(\xc0\x9b)");          // an escape in too many bytes
    EXPECT_EQ(printable("\xED\xA0\x80"), R"(\xed\xa0\x80)");  // half of a UTF-16 pair
    EXPECT_EQ(printable("caf\xE9!"), R"(caf\xe9!)");
    EXPECT_EQ(printable("\xE2\x86"), R"(\xe2\x86)");
}

TEST(InQuotes, CutsLongTextBetweenLetters) {
    EXPECT_EQ(in_quotes(std::string(59, 'a') + "ééé"), "'" + std::string(59, 'a') + "é...'");
}

TEST(DidYouMean, SuggestsANearWordOrListsThemAll) {
    constexpr std::array known{"floor"sv, "ceiling"sv, "sky"sv};
    for (const std::string_view slip : {"flor", "FLOOR", "floro", "floors"}) {
        EXPECT_EQ(did_you_mean(slip, known), "; did you mean 'floor'?");
    }
    EXPECT_EQ(did_you_mean("door_speed", known), "; expected one of: floor, ceiling, sky");
}

TEST(Files, AreReadUpToTheLimitAndNoFurther) {
    const ScratchFolder folder;
    const std::string content(100'000, 'x');
    write_file(folder / "a", content);
    EXPECT_EQ(as_text(read_file(folder / "a", 100'000)), content);
    EXPECT_THAT(complaint_of([&] { return read_file(folder / "a", 99'999); }), EndsWith("limit of 99999 bytes"));
    EXPECT_THAT(complaint_of([&] { return read_file(folder / "b"); }),
                EndsWith("b: cannot read: No such file or directory"));
    EXPECT_THAT(complaint_of([&] { return read_file(folder.path()); }), EndsWith("Is a directory"));
}

TEST(Files, KeepTheirLinksAndPermissionsWhenWritten) {
    const ScratchFolder folder;
    write_file(folder / "real", "old");
    fs::permissions(folder / "real", fs::perms::owner_all);
    fs::create_symlink("real", folder / "link");
    write_file(folder / "link", "new");
    EXPECT_EQ(as_text(read_file(folder / "real")), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_all);
    EXPECT_THAT(files_in(folder.path()), ElementsAre(folder / "link", folder / "real"));
}

TEST(Files, LeaveNothingBehindWhenWritingFails) {
    const ScratchFolder folder;
    write_file(folder / "taken/inner", "kept");
    EXPECT_THAT(complaint_of([&] { write_file(folder / "taken", "new"); }), EndsWith("cannot write: Is a directory"));
    EXPECT_THAT(files_in(folder.path()), ElementsAre(folder / "taken/inner"));
}

RgbaBitmap sample_bitmap() {
    RgbaBitmap bitmap{3, 2, {10, 200, 30, 255}};
    bitmap.at(2, 1) = {1, 2, 3, 4};
    return bitmap;
}

TEST(Png, ComesBackAsItWasWritten) { EXPECT_EQ(decode_png(encode_png(sample_bitmap()), "a.png"), sample_bitmap()); }

TEST(Png, IsRefusedWhereverItIsCutOff) {
    const std::vector<uint8_t> bytes = encode_png(sample_bitmap());
    for (size_t size = 1; size < bytes.size(); ++size) {
        EXPECT_EQ(complaint_of([&] { return decode_png(Bytes{bytes}.first(size), "a.png"); }),
                  "a.png:byte " + std::to_string(size) + ": damaged PNG: the file is cut off");
    }
}

TEST(Png, IsRefusedIfItIsSomethingElseOrTooLarge) {
    EXPECT_EQ(complaint_of([] { return decode_png(as_bytes("GIF89a"), "a.png"); }), "a.png:byte 0: not a PNG file");
    EXPECT_EQ(complaint_of([] { return decode_png({}, "a.png"); }), "a.png:byte 0: not a PNG file");
    EXPECT_EQ(complaint_of([] { return decode_png(encode_png(sample_bitmap()), "a.png", 2); }),
              "a.png: the picture is 3x2; the limit is 2 pixels a side");
}

TEST(Toml, GivesValuesInTheOrderOfTheFile) {
    const TomlValue file = parse_toml("z = 3\ny = 1.5\nx = [true]\n", "a.toml");
    EXPECT_EQ(file.members()[0].integer(0, 3), 3);
    EXPECT_EQ(file.members()[1].number(0, 2), 1.5);
    EXPECT_TRUE(file.members()[2].items(1, 1)[0].boolean());
    EXPECT_EQ(file.integer_or("w", 7, 0, 9), 7);
}

TEST(Toml, ReportsEachMistakeOnItsLine) {
    const TomlValue file = parse_toml("\n[door]\nsped = 9\nlock = 'rde'\nsize = nan\n", "a.toml");
    const TomlValue& door = file["door"];
    constexpr std::array locks{"red"sv, "blue"sv};
    EXPECT_EQ(complaint_of([&] { door.allow_keys({"speed", "lock", "size"}); }),
              "a.toml:3: unknown key 'sped'; did you mean 'speed'?");
    EXPECT_EQ(complaint_of([&] { return door["speed"]; }), "a.toml:2: 'speed' is missing from 'door'");
    EXPECT_EQ(complaint_of([&] { return door["sped"].integer(1, 8); }), "a.toml:3: 'sped' must be from 1 to 8, not 9");
    EXPECT_EQ(complaint_of([&] { return door["sped"].text(); }),
              "a.toml:3: 'sped' must be text in quotes, not a whole number");
    EXPECT_EQ(complaint_of([&] { return door["lock"].choice(locks); }),
              "a.toml:4: unknown lock 'rde'; did you mean 'red'?");
    EXPECT_EQ(complaint_of([&] { return door["size"].number(0, 1); }), "a.toml:5: 'size' must be from 0 to 1, not nan");
    EXPECT_THAT(complaint_of([] { return parse_toml("a = 1\nb = \n", "a.toml"); }), StartsWith("a.toml:2: "));
}

TEST(Toml, NumbersTheLinesOfATextHoweverTheFileWasSaved) {
    for (const std::string_view text : {"map = '''\n\n#.\n.#\n'''\n", "\xEF\xBB\xBFmap = '''\r\n\r\n#. \r\n.#\t\r\n'''",
                                        "\n\nmap = '''#.\n.#'''\n\n"}) {
        const TomlValue file = parse_toml(text, "a.toml");
        EXPECT_THAT(file["map"].lines(), ElementsAre(testing::FieldsAre("#.", 3), testing::FieldsAre(".#", 4))) << text;
    }
}

TEST(Toml, RefusesEndlessNesting) {
    std::string chain = "a";
    while (chain.size() < 1'000'000) chain += ".a";
    EXPECT_THAT(complaint_of([&] { return parse_toml("\n" + chain + " = 1", "a.toml"); }), StartsWith("a.toml:2: "));
    EXPECT_THAT(complaint_of([&] { return parse_toml("[" + chain + "]", "a.toml"); }), StartsWith("a.toml:1: "));
    EXPECT_THAT(complaint_of([] { return parse_toml("a = " + std::string(100'000, '['), "a.toml"); }),
                StartsWith("a.toml:1: "));
}

TEST(Toml, WritesAnyTextSoThatItReadsBack) {
    const std::string text = "a \"b\" \\ é\n\x1b'";
    EXPECT_EQ(parse_toml("a = " + toml_string(text), "a.toml")["a"].text(), text);
}

}  // namespace
}  // namespace fixie
