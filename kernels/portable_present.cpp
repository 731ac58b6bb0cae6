#include <algorithm>

#include "kernels/kernel_sets.hpp"

namespace fixie {
namespace {

/// Sixteen pixels fill a cache line of the frame, and their columns stay in cache from row to row.
void present(const Strip& strip, ArgbRows rows) {
    constexpr int32_t block = 16;
    const ptrdiff_t stride = column_stride(strip.height);
    for (int32_t left = strip.left; left < strip.right; left += block) {
        const int32_t width = std::min(block, strip.right - left);
        for (int32_t y = 0; y < strip.height; ++y) {
            const Colour* const source = strip.column(left) + y;
            uint32_t* const target = rows.pixels + y * rows.pitch + left;
#pragma GCC unroll 4
            for (int32_t x = 0; x < width; ++x) target[x] = argb_palette[source[x * stride]];
        }
    }
}

}  // namespace

KernelSet portable_kernel_set() { return {&portable_kernels, present}; }

}  // namespace fixie
