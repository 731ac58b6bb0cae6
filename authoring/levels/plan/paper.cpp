#include "authoring/levels/plan/paper.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

namespace fixie::plan {
namespace {

/// The first pixel whose centre is at or past `position`.
int32_t pixel_from(double position, int32_t limit) {
    return static_cast<int32_t>(std::clamp(std::ceil(position - 0.5), 0.0, 1.0 * limit));
}

}  // namespace

Rgba blend(Rgba from, Rgba to, double share) {
    const auto channel = [share](uint8_t a, uint8_t b) {
        return static_cast<uint8_t>(std::lround(a + (b - a) * share));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue), from.alpha};
}

void Paper::paint(int32_t x, int32_t y, Rgba colour, double coverage) {
    if (bitmap_.contains(x, y)) bitmap_.at(x, y) = blend(bitmap_.at(x, y), colour, coverage * colour.alpha / 255);
}

void Paper::fill_convex(std::span<const Dot> corners, Rgba colour, int32_t stripe_width) {
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Dot::y);
    for (int32_t y = pixel_from(top.y, bitmap_.height); y < pixel_from(bottom.y, bitmap_.height); ++y) {
        double left = bitmap_.width;
        double right = 0;
        for (size_t index = 0; index < corners.size(); ++index) {
            const auto [a, b] =
                std::ranges::minmax({corners[index], corners[(index + 1) % corners.size()]}, {}, &Dot::y);
            if (y + 0.5 < a.y || y + 0.5 >= b.y) continue;
            const double x = a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y);
            left = std::min(left, x);
            right = std::max(right, x);
        }
        for (int32_t x = pixel_from(left, bitmap_.width); x < pixel_from(right, bitmap_.width); ++x) {
            if (stripe_width == 0 || (x + y) / stripe_width % 2 == 0) paint(x, y, colour);
        }
    }
}

void Paper::line(Dot from, Dot to, double width, Rgba colour) {
    const double reach = width / 2 + 0.5;
    const Dot run{to.x - from.x, to.y - from.y};
    const double length_squared = std::max(run.x * run.x + run.y * run.y, 1e-9);
    const int32_t right = pixel_from(std::max(from.x, to.x) + reach, bitmap_.width);
    const int32_t bottom = pixel_from(std::max(from.y, to.y) + reach, bitmap_.height);
    for (int32_t y = pixel_from(std::min(from.y, to.y) - reach, bitmap_.height); y < bottom; ++y) {
        for (int32_t x = pixel_from(std::min(from.x, to.x) - reach, bitmap_.width); x < right; ++x) {
            const Dot offset{x + 0.5 - from.x, y + 0.5 - from.y};
            const double along = std::clamp((offset.x * run.x + offset.y * run.y) / length_squared, 0.0, 1.0);
            const Dot away{offset.x - along * run.x, offset.y - along * run.y};
            const double squared = away.x * away.x + away.y * away.y;
            if (squared < reach * reach) paint(x, y, colour, std::min(1.0, reach - std::sqrt(squared)));
        }
    }
}

/// The engine draws the letters in white on a black strip, which then serves as a stencil.
void Paper::text(const TextStyle& style, Dot at, std::string_view text, Rgba colour) {
    const int32_t width = std::min(text_width(style, text), bitmap_.width);
    const int32_t height = 3 * style.height();
    if (width <= 0) return;
    const auto size = static_cast<size_t>(width) * column_stride(height);
    std::vector<Colour> memory(size + profile.row_alignment, black);
    void* start = memory.data();
    size_t room = memory.size();
    const Strip strip{static_cast<Colour*>(std::align(profile.row_alignment, size, start, room)), 0, width, height};
    draw_text({strip, &portable_kernels}, {.font = style.font, .scale = style.scale}, 0, style.height(), text);

    const auto left = static_cast<int32_t>(std::lround(at.x));
    const auto top = static_cast<int32_t>(std::lround(at.y - height / 2.0));
    for (int32_t x = 0; x < width; ++x) {
        for (int32_t y = 0; y < height; ++y) {
            if (strip.column(x)[y] != black) paint(left + x, top + y, colour);
        }
    }
}

}  // namespace fixie::plan
