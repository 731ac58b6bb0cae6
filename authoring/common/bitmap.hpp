// Pictures while they are being worked on: any size, row by row.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/gfx/palette.hpp"

namespace fixie {

/// sRGB, not premultiplied. The default is transparent.
struct Rgba {
    uint8_t red = 0, green = 0, blue = 0, alpha = 0;
    friend constexpr bool operator==(Rgba, Rgba) = default;
};

/// From 0xAARRGGBB.
constexpr Rgba rgba_from_argb(uint32_t argb) {
    return {static_cast<uint8_t>(argb >> 16), static_cast<uint8_t>(argb >> 8), static_cast<uint8_t>(argb),
            static_cast<uint8_t>(argb >> 24)};
}

constexpr Rgba rgba_of(Colour index) { return rgba_from_argb(argb_palette[index]); }

template <class Pixel>
struct Bitmap {
    int32_t width = 0, height = 0;
    std::vector<Pixel> pixels;

    Bitmap() = default;
    Bitmap(int32_t columns, int32_t rows, Pixel fill = {})
        : width{columns}, height{rows}, pixels(static_cast<size_t>(columns) * static_cast<size_t>(rows), fill) {}

    [[nodiscard]] bool contains(int32_t x, int32_t y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    Pixel& at(int32_t x, int32_t y) { return pixels[static_cast<size_t>(y) * width + x]; }
    [[nodiscard]] const Pixel& at(int32_t x, int32_t y) const { return pixels[static_cast<size_t>(y) * width + x]; }

    friend bool operator==(const Bitmap&, const Bitmap&) = default;
};

using RgbaBitmap = Bitmap<Rgba>;

}  // namespace fixie
