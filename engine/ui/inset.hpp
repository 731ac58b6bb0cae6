// Draws a whole picture into part of the screen, with no buffer of its own.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/gfx/kernels.hpp"

namespace fixie {

/// `draw` is handed a canvas as if `box` were the screen. What lies above and below the box is left undefined.
void draw_inset(const Canvas& canvas, Box box, const auto& draw) {
    const int32_t left = std::max(box.left, canvas.strip.left);
    const int32_t right = std::min(box.right, canvas.strip.right);
    if (left >= right) return;
    const Strip inset{canvas.strip.column(left), left - box.left, right - box.left, box.bottom - box.top};
    draw(Canvas{inset, canvas.kernels});
    if (inset.height == canvas.strip.height) return;

    // The shorter columns lie close together. Spreading them out from the last overwrites none that is still to move.
    for (int32_t x = right - 1; x >= left; --x) {
        const Colour* column = inset.column(x - box.left);
        std::copy_backward(column, column + inset.height, canvas.strip.column(x) + box.bottom);
    }
}

}  // namespace fixie
