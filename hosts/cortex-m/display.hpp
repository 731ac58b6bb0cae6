// From strips of palette indices to the board's display, with no frame buffer between.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/gfx/frame_request.hpp"
#include "engine/gfx/kernels.hpp"
#include "hosts/cortex-m/board.hpp"

namespace fixie::cortex_m {

constexpr uint16_t to_rgb565(uint32_t argb) {
    return static_cast<uint16_t>(((argb >> 8) & 0xF800) | ((argb >> 5) & 0x07E0) | ((argb >> 3) & 0x001F));
}

/// Every column is cast. A desktop that is given the same request and pack draws the same pixels.
inline constexpr FrameRequest frame_request{
    .size = board::screen,
    .detail = {.floor_textures = false, .view_distance = 16, .sprite_limit = tiny_profile.sprites}};

void show_strip(const Strip& strip);

/// Calls `draw(canvas)` for each strip of a frame, and sends it to the board. The pixels are on the stack, where they
/// share memory with what a tick needs.
[[gnu::noinline]] void show_frame(const auto& draw) {
    constexpr int32_t strip_columns = 5;
    alignas(profile.row_alignment) std::array<Colour, strip_columns * column_stride(board::screen.height)> pixels{};
    board::begin_frame();
    for (int32_t left = 0; left < board::screen.width; left += strip_columns) {
        const int32_t right = std::min(left + strip_columns, board::screen.width);
        const Canvas canvas{{pixels.data(), left, right, board::screen.height}, &portable_kernels};
        draw(canvas);
        show_strip(canvas.strip);
    }
}

}  // namespace fixie::cortex_m
