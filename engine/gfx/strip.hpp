// A few neighbouring columns of the frame: the only thing that is ever drawn on.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/gfx/palette.hpp"
#include "engine/profile.hpp"

namespace fixie {

struct ScreenSize {
    int32_t width = 0, height = 0;
    friend constexpr bool operator==(ScreenSize, ScreenSize) = default;
};

/// Screen pixels; `right` and `bottom` are just outside.
struct Box {
    int32_t left = 0, top = 0, right = 0, bottom = 0;
};

/// Bytes from one column of a strip to the next. Kernels write whole vectors, so columns are padded.
constexpr int32_t column_stride(int32_t height) {
    return (height + profile.row_alignment - 1) & -profile.row_alignment;
}

/// Screen columns `left` to `right` - 1, each stored from the top down.
struct Strip {
    Colour* pixels;  // aligned to `profile.row_alignment`
    int32_t left, right;
    int32_t height;

    [[nodiscard]] Colour* column(int32_t x) const {
        return pixels + static_cast<ptrdiff_t>(x - left) * column_stride(height);
    }
};

}  // namespace fixie
