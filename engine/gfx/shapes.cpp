#include "engine/gfx/shapes.hpp"

#include <algorithm>
#include <utility>

#include "engine/gfx/draw.hpp"

namespace fixie {
namespace {

/// A line that runs to the right, as a function from column to row.
class Slope {
public:
    Slope(Pixel left, Pixel right)
        : start_{left}, rate_{right.x == left.x ? 0 : (right.y - left.y) * 65536 / (right.x - left.x)} {}
    [[nodiscard]] int32_t row_at(int32_t x) const { return start_.y + (((x - start_.x) * rate_ + 32768) >> 16); }

private:
    Pixel start_;
    int32_t rate_;  // rows per column, 16.16
};

void fill_column(const Canvas& canvas, int32_t x, int32_t one_row, int32_t other_row, int32_t more, Colour colour) {
    fill_box(canvas, {x, std::min(one_row, other_row), x + 1, std::max(one_row, other_row) + more}, colour);
}

}  // namespace

void draw_line(const Canvas& canvas, Pixel from, Pixel to, int32_t thickness, Colour colour) {
    if (to.x < from.x) std::swap(from, to);
    const int32_t half = thickness / 2;
    from = {from.x - half, from.y - half};
    to = {to.x - half, to.y - half};
    const int32_t first = std::max(from.x, canvas.strip.left);
    const int32_t end = std::min(to.x + thickness, canvas.strip.right);
    if (first >= end) return;
    const Slope slope{from, to};
    for (int32_t x = first; x < end; ++x) {
        // The pen covers this column from when its right side arrives until its left side leaves.
        const int32_t arrives = slope.row_at(std::max(x - thickness + 1, from.x));
        fill_column(canvas, x, arrives, x >= to.x ? to.y : slope.row_at(x + 1), thickness, colour);
    }
}

void fill_triangle(const Canvas& canvas, Pixel a, Pixel b, Pixel c, Colour colour) {
    if (b.x < a.x) std::swap(a, b);
    if (c.x < b.x) std::swap(b, c);
    if (b.x < a.x) std::swap(a, b);
    const int32_t first = std::max(a.x, canvas.strip.left);
    const int32_t end = std::min(c.x, canvas.strip.right);
    if (first >= end) return;
    const Slope whole{a, c};
    const Slope left_part{a, b};
    const Slope right_part{b, c};
    for (int32_t x = first; x < end; ++x) {
        fill_column(canvas, x, whole.row_at(x), (x < b.x ? left_part : right_part).row_at(x), 0, colour);
    }
}

}  // namespace fixie
