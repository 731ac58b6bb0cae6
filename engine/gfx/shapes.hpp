// Lines and polygons, clipped to the strip.
#pragma once

#include <cstdint>

#include "engine/gfx/kernels.hpp"

namespace fixie {

/// Whole pixels, at most 16,000 from the screen's corner either way.
struct Pixel {
    int32_t x, y;
};

/// Drawn with a square pen, `thickness` pixels wide.
void draw_line(const Canvas& canvas, Pixel from, Pixel to, int32_t thickness, Colour colour);

/// Triangles that share a side leave no gap along it.
void fill_triangle(const Canvas& canvas, Pixel a, Pixel b, Pixel c, Colour colour);

}  // namespace fixie
