// A whole screen of palette indices for tests to draw on and look at.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engine/gfx/kernels.hpp"

namespace fixie::testing {

class Screen {
public:
    explicit Screen(ScreenSize size, Colour background = black)
        : size_{size}, memory_(size.width * column_stride(size.height) / sizeof(Rows)) {
        for (Rows& rows : memory_) rows.colours.fill(background);
    }

    /// Calls `draw(canvas)` for each strip.
    template <class Draw>
    Screen& draw(Draw draw_strip, int32_t strip_width = 7, const Kernels& kernels = portable_kernels) {
        for (int32_t left = 0; left < size_.width; left += strip_width) {
            Colour* const pixels = memory_[left * column_stride(size_.height) / sizeof(Rows)].colours.data();
            draw_strip(Canvas{{pixels, left, std::min(left + strip_width, size_.width), size_.height}, &kernels});
        }
        return *this;
    }

    [[nodiscard]] Colour at(int32_t x, int32_t y) const {
        const size_t index = x * column_stride(size_.height) + y;
        return memory_.at(index / sizeof(Rows)).colours.at(index % sizeof(Rows));
    }

    /// Pixels for which `test(x, y)` holds.
    template <class Test>
    [[nodiscard]] int count_if(Test test) const {
        int found = 0;
        for (int32_t x = 0; x < size_.width; ++x) {
            for (int32_t y = 0; y < size_.height; ++y) found += test(x, y) ? 1 : 0;
        }
        return found;
    }
    [[nodiscard]] int count(Colour wanted) const {
        return count_if([&](int32_t x, int32_t y) { return at(x, y) == wanted; });
    }
    [[nodiscard]] int differences(const Screen& other) const {
        return count_if([&](int32_t x, int32_t y) { return at(x, y) != other.at(x, y); });
    }

private:
    struct alignas(profile.row_alignment) Rows {
        std::array<Colour, profile.row_alignment> colours;
    };
    ScreenSize size_;
    std::vector<Rows> memory_;
};

}  // namespace fixie::testing
