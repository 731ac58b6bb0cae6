// Memory for a whole frame in true colour.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/gfx/strip.hpp"

namespace fixie {

/// Every row starts on a cache line, so that no vector of pixels is split between two. Rows are an odd number of
/// lines apart, which spreads the rows of a strip over all of the cache's sets.
class FrameBuffer {
public:
    explicit FrameBuffer(ScreenSize size = {})
        : lines_per_row_{((size.width + line_pixels - 1) / line_pixels) | 1},
          lines_(static_cast<size_t>(lines_per_row_ * size.height + 1)) {}

    [[nodiscard]] uint32_t* pixels() { return lines_.front().pixels.data(); }
    [[nodiscard]] ptrdiff_t pitch() const { return lines_per_row_ * line_pixels; }

private:
    static constexpr ptrdiff_t line_pixels = 16;
    struct alignas(line_pixels * sizeof(uint32_t)) Line {
        std::array<uint32_t, line_pixels> pixels;
    };

    ptrdiff_t lines_per_row_;
    std::vector<Line> lines_;
};

}  // namespace fixie
