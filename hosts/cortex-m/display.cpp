#include "hosts/cortex-m/display.hpp"

#include <algorithm>

namespace fixie::cortex_m {
namespace {

constexpr std::array<uint16_t, 256> rgb565_palette = [] {
    std::array<uint16_t, 256> table{};
    std::ranges::transform(argb_palette, table.begin(), to_rgb565);
    return table;
}();

/// A Cortex-M0 loads at constant offsets below 32, so in an unrolled run a pixel costs four instructions.
constexpr int32_t run_length = board::screen.height / 4;
static_assert(column_stride(board::screen.height) == 4 * run_length);

}  // namespace

void show_strip(const Strip& strip) {
    std::array<uint16_t, board::screen.height> column;
    const Colour* from = strip.pixels;
    for (int32_t x = strip.left; x < strip.right; ++x) {
        for (uint16_t* to = column.data(); to != column.end(); to += run_length, from += run_length) {
#pragma GCC unroll 32
            for (int32_t row = 0; row < run_length; ++row) to[row] = rgb565_palette[from[row]];
        }
        board::show_column(column);
    }
}

}  // namespace fixie::cortex_m
