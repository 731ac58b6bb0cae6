#include "engine/gfx/draw.hpp"

#include <gtest/gtest.h>

#include <cstring>

#include "engine/gfx/shapes.hpp"
#include "engine/math/random.hpp"
#include "tests/support/screen.hpp"

namespace fixie::testing {
namespace {

TEST(Palette, EveryRampRisesFromOneBlack) {
    const auto brightness = [](uint32_t argb) { return (argb & 255) + (argb >> 8 & 255) + (argb >> 16 & 255); };
    for (int index = 0; index < 256; ++index) {
        if (index % 16 == 0) {
            EXPECT_EQ(argb_palette.at(index), argb_palette[black]);
        } else {
            EXPECT_GT(brightness(argb_palette.at(index)), brightness(argb_palette.at(index - 1))) << index;
        }
    }
}

TEST(Palette, DimmingStopsAtBlackAndSparesWhatGlows) {
    EXPECT_EQ(dimmed(colour(Ramp::red, 9), 4), colour(Ramp::red, 5));
    EXPECT_EQ(dimmed(colour(Ramp::red, 3), 4), colour(Ramp::red, 0));
    EXPECT_EQ(dimmed(colour(Ramp::glow_red, 9), 4), colour(Ramp::glow_red, 9));
}

TEST(Draw, BoxesAreClippedToTheScreen) {
    EXPECT_EQ(
        Screen({20, 10}).draw([](const Canvas& canvas) { fill_box(canvas, {-5, 7, 12, 99}, white); }).count(white),
        12 * 3);
}

TEST(Draw, StipplingAndDimmingCoverTheirShareOfPixels) {
    for (int share = 0; share <= 16; ++share) {
        EXPECT_EQ(Screen({8, 40})
                      .draw([&](const Canvas& canvas) { stipple_box(canvas, {0, 0, 8, 40}, white, share); })
                      .count(white),
                  20 * share);
        EXPECT_EQ(Screen({8, 40}, white)
                      .draw([&](const Canvas& canvas) { dim_box(canvas, {0, 0, 8, 40}, share); })
                      .count(white - 1),
                  20 * share);
    }
}

TEST(Draw, AFrameAtAWholeScaleShowsEachTexelAsASquare) {
    Random random{1};
    const Picture header{45, 70, 10, 20};
    std::vector<uint8_t> bytes(header.size_bytes());
    for (uint8_t& byte : bytes) byte = static_cast<uint8_t>(random.next());
    std::memcpy(bytes.data(), &header, sizeof header);
    const auto* picture = record_at<Picture>(bytes.data(), 0);
    for (const int scale : {1, 2, 3, 5, 9}) {
        for (const bool mirrored : {false, true}) {
            const PlacedFrame placed =
                place({picture, mirrored}, Fixed::whole(50), Fixed::whole(37), Fixed::whole(scale));
            Screen screen{{300, 400}};
            screen.draw([&](const Canvas& canvas) { draw_frame(canvas, placed); });
            const auto is_wrong = [&](int x, int y) {
                const int column = ((mirrored ? 49 - x : x - 50) + 1010 * scale) / scale - 1000;
                const int row = (y - 37 + 1020 * scale) / scale - 1000;
                if (column < 0 || column >= 45 || row < 0 || row >= 70) return screen.at(x, y) != black;
                const Slice slice = picture->slice(column, row / 32);
                const uint32_t slot = slot_at(*slice.texels, row % 32);
                return screen.at(x, y) != (slot == 0 ? black : slice.palette->at(slot));
            };
            EXPECT_EQ(screen.count_if(is_wrong), 0) << scale;
        }
    }
}

TEST(Shapes, LinesReachBothEnds) {
    Random random{2};
    for (int trial = 0; trial < 100; ++trial) {
        const Pixel from{random.below(40), random.below(40)};
        const Pixel to{random.below(40), random.below(40)};
        Screen screen{{40, 40}};
        screen.draw([&](const Canvas& canvas) { draw_line(canvas, from, to, 1, white); });
        EXPECT_EQ(screen.at(from.x, from.y), white);
        EXPECT_EQ(screen.at(to.x, to.y), white);
        EXPECT_EQ(screen.count(white), std::abs(to.x - from.x) + std::abs(to.y - from.y) + 1);
    }
}

TEST(Shapes, TrianglesThatShareSidesLeaveNoGap) {
    constexpr std::array<Pixel, 5> corners{{{0, 0}, {30, 0}, {30, 20}, {0, 20}, {0, 0}}};
    Screen screen{{40, 40}};
    screen.draw([&](const Canvas& canvas) {
        for (size_t side = 0; side < 4; ++side)
            fill_triangle(canvas, {11, 7}, corners.at(side), corners.at(side + 1), white);
    });
    EXPECT_EQ(screen.count(white), 30 * 20);
}

}  // namespace
}  // namespace fixie::testing
