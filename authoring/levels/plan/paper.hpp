// Smooth-edged shapes and text on an RGBA picture.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "authoring/common/bitmap.hpp"
#include "engine/gfx/text.hpp"

namespace fixie::plan {

/// In pixels from the top left.
struct Dot {
    double x = 0, y = 0;
};

constexpr Rgba with_alpha(Rgba colour, uint8_t alpha) { return {colour.red, colour.green, colour.blue, alpha}; }

/// `from` at 0, `to` at 1.
Rgba blend(Rgba from, Rgba to, double share);

/// Colours are laid over what is there, as far as their alpha says.
class Paper {
public:
    Paper(ScreenSize size, Rgba colour) : bitmap_{size.width, size.height, colour} {}

    /// The pixels whose centres are inside, so that neighbouring shapes leave no seam. With a `stripe_width`, only
    /// slanting stripes of them.
    void fill_convex(std::span<const Dot> corners, Rgba colour, int32_t stripe_width = 0);
    void line(Dot from, Dot to, double width, Rgba colour);
    void disc(Dot centre, double radius, Rgba colour) { line(centre, centre, 2 * radius, colour); }
    /// `at` is at the left end and half the height of a capital. The style's colour and alignment are not used.
    void text(const TextStyle& style, Dot at, std::string_view text, Rgba colour);

    [[nodiscard]] const RgbaBitmap& bitmap() const { return bitmap_; }

private:
    void paint(int32_t x, int32_t y, Rgba colour, double coverage = 1);

    RgbaBitmap bitmap_;
};

}  // namespace fixie::plan
