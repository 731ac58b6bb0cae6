// Flat drawing in screen pixels, clipped to the strip.
#pragma once

#include <cstdint>

#include "engine/gfx/image.hpp"
#include "engine/gfx/kernels.hpp"
#include "engine/math/fixed.hpp"

namespace fixie {

void fill_box(const Canvas& canvas, Box box, Colour colour);

/// Darkens what is there; glowing colours stay as they are.
void dim_box(const Canvas& canvas, Box box, Gloom gloom);

/// Lays `colour` over `density` of every 16 pixels, in the dither pattern.
void stipple_box(const Canvas& canvas, Box box, Colour colour, int32_t density);

/// A frame at its size and place on the screen.
struct PlacedFrame {
    const Picture* picture = nullptr;
    uint32_t step = 0;  // texels per pixel, 16.16
    int16_t left = 0, top = 0, right = 0, bottom = 0;
    uint32_t first_column = 0, first_row = 0;  // texels, 16.16, at the centres of column `left` and row `top`
    uint8_t gloom = 0;
    bool mirrored = false;
};

/// Puts the frame's anchor at (x, y). `texel_size` is in pixels, from 1/256 to 4096.
PlacedFrame place(Frame frame, Fixed x, Fixed y, Fixed texel_size, Gloom gloom = 0);

void draw_frame(const Canvas& canvas, const PlacedFrame& frame);

/// Draws rows `top` to `bottom` - 1 of column `x`, as far as the frame covers them. `x` is within frame and strip.
void draw_frame_column(const Canvas& canvas, const PlacedFrame& frame, int32_t x, int32_t top, int32_t bottom,
                       RowPattern thresholds);

/// The same for a picture without transparency, given which of its columns to show.
void draw_opaque_column(const Kernels& kernels, Span span, const PlacedFrame& frame, uint32_t picture_column);

}  // namespace fixie
