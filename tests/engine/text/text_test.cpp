#include "engine/gfx/text.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "engine/data/default_pack.hpp"
#include "engine/data/utf8.hpp"

namespace fixie {
namespace {

using testing::ElementsAre;
using Rows = std::vector<std::string>;

constexpr Colour paper = colour(Ramp::blue, 5);

TextStyle regular() { return {find_font(default_pack(), "regular")}; }
TextStyle tiny() { return {find_font(default_pack(), "tiny")}; }

/// What `draw` puts on a screen of at most 64 rows, drawn in strips: '#' for white and 's' for black.
template <class Draw>
Rows screen(ScreenSize size, int32_t strip_width, Draw draw) {
    Rows rows(size.height, std::string(size.width, '.'));
    alignas(64) std::array<Colour, 64 * 64> pixels{};
    for (int32_t left = 0; left < size.width; left += strip_width) {
        pixels.fill(paper);
        const Strip strip{pixels.data(), left, std::min(left + strip_width, size.width), size.height};
        draw(Canvas{strip, &portable_kernels});
        for (int32_t x = strip.left; x < strip.right; ++x) {
            for (int32_t y = 0; y < size.height; ++y) {
                if (strip.column(x)[y] != paper) rows[y][x] = strip.column(x)[y] == white ? '#' : 's';
            }
        }
    }
    return rows;
}

Rows written(const TextStyle& style, std::string_view text, ScreenSize size = {64, 12}, int32_t x = 1, int32_t y = 3) {
    return screen(size, 64, [&](const Canvas& canvas) { draw_text(canvas, style, x, y, text); });
}

std::vector<std::string_view> wrapped(std::string_view text, std::string_view widest_line) {
    std::vector<std::string_view> lines;
    while (!text.empty()) lines.push_back(take_line(regular(), text, text_width(regular(), widest_line)));
    return lines;
}

TEST(Text, IsDrawnWithAGapBetweenLettersAndAShadow) {
    TextStyle style = tiny();
    style.shadow = true;
    EXPECT_THAT(written(style, "LT", {8, 5}, 0, 0),
                ElementsAre("#...###.", "#s...#ss", "#s...#s.", "###..#s.", ".sss..s."));
    EXPECT_EQ(text_width(style, "LT"), 7);
    EXPECT_EQ(text_width(style, ""), 0);
}

TEST(Text, GrowsByWholeNumbers) {
    TextStyle large = regular();
    large.scale = 3;
    const Rows small_rows = written(regular(), "Ég,", {20, 12});
    const Rows large_rows = written(large, "Ég,", {60, 36}, 3, 9);
    for (size_t y = 0; y < 36; ++y) {
        for (size_t x = 0; x < 60; ++x) ASSERT_EQ(large_rows[y][x], small_rows[y / 3][x / 3]);
    }
    EXPECT_EQ(text_width(large, "Ég,"), 3 * text_width(regular(), "Ég,"));
}

TEST(Text, IsAlignedByItsMiddleOrItsRightEnd) {
    const auto row = [](Align align) { return written({.font = tiny().font, .align = align}, "--", {14, 4}, 7, 0)[2]; };
    EXPECT_EQ(row(Align::left), ".......###.###");
    EXPECT_EQ(row(Align::centre), "....###.###...");
    EXPECT_EQ(row(Align::right), "###.###.......");
}

TEST(Text, IsTheSameInStripsOfAnyWidthAndOverTheEdges) {
    const TextStyle style{regular().font, 2, white, true, Align::centre};
    const auto draw = [&](const Canvas& canvas) {
        draw_text(canvas, style, 30, -3, "Příliš žluťoučký");
        draw_paragraph(canvas, style, {4, 20, 58, 90}, "ĩĺ įÿ Ő→ and more");
    };
    const Rows whole = screen({64, 50}, 64, draw);
    EXPECT_THAT(whole[22], testing::HasSubstr("#"));
    for (const int32_t width : {1, 2, 3, 7, 31}) EXPECT_EQ(screen({64, 50}, width, draw), whole) << width;
}

TEST(Text, PutsAnAccentJustAboveItsLetter) {
    EXPECT_THAT(written(regular(), "í", {3, 8}, 0, 1),
                ElementsAre("..#", ".#.", "...", "##.", ".#.", ".#.", ".#.", "###"));
    EXPECT_THAT(written(regular(), "Ü", {5, 4}, 0, 3), ElementsAre(".....", ".#.#.", ".....", "#...#"));
}

TEST(Text, TakesALetterAndACombiningAccentAsOne) {
    EXPECT_EQ(written(regular(), "e\u0301i\u0308C\u0327"), written(regular(), "éïÇ"));
}

TEST(Text, HasItsOwnShapeForEachLetterOfWesternAndCentralEurope) {
    std::string letters =
        "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœðþăąćčďđęěĺľłńňőŕřśšşťţůűźżž"
        "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝŒÞĂĄĆČĎĐĘĚĹĽŁŃŇŐŔŘŚŠŞŤŢŮŰŹŻŽ¡¿“”„«»←↑→↓€";
    for (char letter = ' '; letter <= '~'; ++letter) letters += letter;
    std::set<Rows> shapes;
    for (std::string_view rest = letters; !rest.empty();) {
        const std::string_view before = rest;
        take_letter(rest);
        const std::string_view letter = before.substr(0, before.size() - rest.size());
        EXPECT_TRUE(shapes.insert(written(regular(), letter, {10, 12})).second) << letter;
    }
}

TEST(Text, FallsBackToPlainCapitalsAndThenToAQuestionMark) {
    EXPECT_EQ(written(tiny(), "Łódź “ș”–→"), written(tiny(), "LODZ \"S\"->"));
    EXPECT_EQ(written(regular(), "漢\xFF\xE2\x86"), written(regular(), "????"));
}

TEST(Text, WithoutAFontIsNotDrawn) {
    EXPECT_EQ(find_font(default_pack(), "gothic"), nullptr);
    EXPECT_EQ(written({}, "A"), written(regular(), ""));
    EXPECT_EQ(count_lines({}, "one\ntwo", 10), 2);
}

TEST(Wrapping, BreaksBetweenWordsAndAtLineEnds) {
    EXPECT_THAT(wrapped("one one one  one\n\none", "one one"), ElementsAre("one one", "one", "one", "", "one"));
    EXPECT_THAT(wrapped("one one \none", "one one"), ElementsAre("one one", "one"));
}

TEST(Wrapping, CutsAWordThatIsTooLongBetweenItsLetters) {
    EXPECT_THAT(wrapped("e ééééé", "ee"), ElementsAre("e", "éé", "éé", "é"));
    EXPECT_THAT(wrapped("ab", ""), ElementsAre("a", "b"));
}

TEST(Wrapping, LeavesOutTheLinesThatDoNotFitTheBox) {
    const Rows rows =
        screen({3, 16}, 3, [](const Canvas& canvas) { draw_paragraph(canvas, tiny(), {0, 0, 3, 15}, "T T T"); });
    EXPECT_EQ(std::ranges::count(rows, "###"), 2);
}

TEST(NumberText, WritesAnyNumber) {
    EXPECT_EQ(std::string_view{NumberText{0}}, "0");
    EXPECT_EQ(std::string_view{NumberText(7, 2)}, "07");
    EXPECT_EQ(std::string_view{NumberText{INT32_MIN}}, "-2147483648");
}

}  // namespace
}  // namespace fixie
