#include "authoring/baker/fitting.hpp"

#include <gmock/gmock.h>

#include <random>

#include "engine/gfx/validate.hpp"

namespace fixie {
namespace {

constexpr Colour rust = colour(Ramp::orange, 9);
constexpr Colour lamp = colour(Ramp::glow_amber, 14);

/// Random texels of `count` colours, which start at `first`.
IndexedBitmap speckled(int32_t width, int32_t height, Colour first, uint32_t count) {
    std::minstd_rand random{count};
    IndexedBitmap bitmap{width, height};
    for (Texel& texel : bitmap.pixels) texel = static_cast<Colour>(first + random() % count);
    return bitmap;
}

const Image& image_in(const Blob& blob) { return *record_at<Image>(blob.data(), 0); }
const Sheet& sheet_in(const Blob& blob) { return *record_at<Sheet>(blob.data(), 0); }

TEST(Colours, OfThePaletteAreKeptExactly) {
    for (int32_t index = 0; index < 256; ++index) {
        const auto exact = static_cast<Colour>(index);
        EXPECT_EQ(nearest_colour(rgba_of(exact)), index % 16 == 0 ? black : exact);  // every ramp starts from black
    }
}

TEST(Colours, NeverGlowByAccident) {
    Rgba nearly = rgba_of(lamp);
    ++nearly.blue;
    EXPECT_LT(nearest_colour(nearly), first_glowing);
}

TEST(Texture, OfSixteenColoursLosesNothing) {
    const IndexedBitmap bitmap = speckled(32, 32, rust, 16);
    EXPECT_EQ(unpack_texture(image_in(fit_texture(bitmap))), bitmap);
}

TEST(Texture, OfMoreColoursGivesUpNearShadesAndKeepsARareLamp) {
    IndexedBitmap bitmap = speckled(32, 32, black, 32);  // greys, and steels that are much like them
    bitmap.at(5, 5) = lamp;
    const IndexedBitmap fitted = unpack_texture(image_in(fit_texture(bitmap)));
    EXPECT_EQ(fitted.at(5, 5), lamp);
    for (size_t index = 0; index < bitmap.pixels.size(); ++index) {
        ASSERT_LE(std::abs(*fitted.pixels[index] % 16 - *bitmap.pixels[index] % 16), 3);
    }
}

TEST(Texture, HasItsAverageInSlotZero) {
    IndexedBitmap bitmap{32, 32, colour(Ramp::red, 7)};
    std::fill_n(bitmap.pixels.begin(), 512, colour(Ramp::red, 11));
    EXPECT_EQ(image_in(fit_texture(bitmap)).palette[0], colour(Ramp::red, 9));
}

TEST(Texture, GlowsWhenFlatOnlyIfMostOfItDoes) {
    IndexedBitmap bitmap{32, 32, rust};
    std::fill_n(bitmap.pixels.begin(), 400, lamp);
    EXPECT_LT(image_in(fit_texture(bitmap)).palette[0], first_glowing);
    std::fill_n(bitmap.pixels.begin(), 600, lamp);
    EXPECT_EQ(image_in(fit_texture(bitmap)).palette[0], lamp);
}

TEST(Sky, HasSixteenColoursInEachOfItsImages) {
    Drawing sky{speckled(64, 64, rust, 16), 0, 56};
    for (int32_t y = 0; y < 32; ++y) std::fill_n(&sky.bitmap.at(32, y), 32, static_cast<Colour>(y / 2));
    const Blob blob = fit_sky(sky);
    ASSERT_TRUE(is_valid_sky(blob));
    EXPECT_EQ(unpack_sky(*record_at<Picture>(blob.data(), 0)), sky);
}

TEST(Sheet, KeepsFramesOfAnySizeWithTheirHoles) {
    for (const int32_t side : {3, 31, 32, 33, 70}) {
        Drawing frame{speckled(side, side + 1, rust, 15), 4, -9};
        frame.bitmap.at(1, 1) = {};
        const Blob blob = fit_sheet({&frame, 1}, 1, 32);
        ASSERT_TRUE(is_valid_sheet(blob));
        EXPECT_EQ(unpack_frame(sheet_in(blob).frame(0)), frame) << side;
    }
}

TEST(Sheet, TrimsMarginsWithoutMovingThePicture) {
    std::vector<Drawing> frames(2, {IndexedBitmap{40, 40}, 20, 40});
    frames[0].bitmap.at(25, 10) = black;
    const Blob blob = fit_sheet(frames, 1, 32);
    EXPECT_EQ(unpack_frame(sheet_in(blob).frame(0)), (Drawing{{1, 1, black}, -5, 30}));
    EXPECT_EQ(unpack_frame(sheet_in(blob).frame(1)), (Drawing{{1, 1}}));
}

TEST(Sheet, StoresEqualAndMirroredFramesOnce) {
    const Drawing left{speckled(9, 9, rust, 5), 2, 9};
    const Drawing moved{left.bitmap, 3, 9};
    const Blob blob = fit_sheet(std::vector{left, mirrored(left), moved, left}, 2, 32);
    const Sheet& sheet = sheet_in(blob);
    EXPECT_EQ(sheet.frame(0, 1).picture, sheet.frame(0, 0).picture);
    EXPECT_EQ(sheet.frame(1, 1).picture, sheet.frame(0, 0).picture);
    EXPECT_EQ(unpack_frame(sheet.frame(0, 1)), mirrored(left));
    EXPECT_EQ(unpack_frame(sheet.frame(1, 0)), moved);
}

TEST(Sheet, RefusesMoreThanItCanAddress) {
    const std::vector<Drawing> frames{{{512, 512, rust}}, {{1, 1, lamp}}};
    EXPECT_THROW(fit_sheet(frames, 1, 32), std::invalid_argument);
    EXPECT_THROW(fit_sheet(frames, 3, 32), std::invalid_argument);
}

TEST(Fitting, ANarrowTextureKeepsThinLinesInOddAndEvenColumns) {
    IndexedBitmap bitmap{32, 32, colour(Ramp::red, 9)};
    for (int32_t y = 0; y < 32; ++y) bitmap.at(4, y) = bitmap.at(21, y) = white;
    Blob narrow = fit_narrow_texture(bitmap);
    ASSERT_EQ(narrow.size(), narrow_texture_bytes);
    narrow.resize(sizeof(Image));
    const IndexedBitmap fitted = unpack_texture(image_in(narrow));
    for (int32_t x = 0; x < 16; ++x) EXPECT_EQ(fitted.at(x, 7) == white, x == 2 || x == 10) << x;
}

}  // namespace
}  // namespace fixie
