#include "engine/gfx/draw.hpp"

#include <algorithm>

namespace fixie {
namespace {

constexpr Box clip(Box box, const Strip& strip) {
    return {std::max(box.left, strip.left), std::max<int32_t>(box.top, 0), std::min(box.right, strip.right),
            std::min(box.bottom, strip.height)};
}

constexpr int32_t divide_up(int32_t numerator, int32_t denominator) {
    return numerator > 0 ? (numerator + denominator - 1) / denominator : numerator / denominator;
}

/// The pixels that a picture covers along one axis, as far as they are not negative.
struct Extent {
    int16_t first, end;
    uint32_t first_texel;  // 16.16
};

Extent extent(Fixed anchor_pixel, int32_t anchor_texel, int32_t texels, int32_t step) {
    const int32_t pixel = anchor_pixel.floor();
    const int32_t to_centre = (Fixed::one / 2 - anchor_pixel.fraction().raw) >> 10;
    int32_t texel = anchor_texel * Fixed::one + ((to_centre * step) >> 6);
    // A `Stretch` gives row 0 in 5.11, so the lowest five bits must be clear there.
    texel += static_cast<int32_t>(
        (static_cast<uint32_t>(pixel) * static_cast<uint32_t>(step) - static_cast<uint32_t>(texel)) & 31);
    const int32_t first = std::clamp<int32_t>(pixel + divide_up(-texel, step), 0, INT16_MAX);
    const int32_t end = std::clamp<int32_t>(pixel + divide_up(texels * Fixed::one - texel, step), 0, INT16_MAX);
    return {static_cast<int16_t>(first), static_cast<int16_t>(end),
            static_cast<uint32_t>(texel) + static_cast<uint32_t>(first - pixel) * static_cast<uint32_t>(step)};
}

/// Hands a column of the picture to `kernel`, one band of images at a time.
void draw_bands(void (*kernel)(Span, const Stretch&), Span span, const PlacedFrame& frame, uint32_t picture_column,
                RowPattern shades) {
    constexpr uint32_t band_shift = 16 + 5;
    const uint32_t at_row_zero = frame.first_row - static_cast<uint32_t>(frame.top) * frame.step;
    const uint32_t last_band = (at_row_zero + static_cast<uint32_t>(span.bottom - 1) * frame.step) >> band_shift;
    for (int32_t row = span.top; row < span.bottom;) {
        const uint32_t texel = at_row_zero + static_cast<uint32_t>(row) * frame.step;
        const uint32_t band = texel >> band_shift;
        int32_t end = span.bottom;
        if (band != last_band)
            end = row + 1 + static_cast<int32_t>((((band + 1) << band_shift) - 1 - texel) / frame.step);
        const Slice slice = frame.picture->slice(picture_column, band);
        kernel({span.column, row, end}, {slice, static_cast<uint16_t>(at_row_zero >> 5), frame.step << 11, shades});
        row = end;
    }
}

}  // namespace

void fill_box(const Canvas& canvas, Box box, Colour colour) {
    box = clip(box, canvas.strip);
    if (box.top >= box.bottom) return;
    for (int32_t x = box.left; x < box.right; ++x) {
        canvas.kernels->fill({canvas.strip.column(x), box.top, box.bottom}, in_every_row(colour));
    }
}

void dim_box(const Canvas& canvas, Box box, Gloom gloom) {
    box = clip(box, canvas.strip);
    if (box.top >= box.bottom) return;
    for (int32_t x = box.left; x < box.right; ++x) {
        canvas.kernels->dim({canvas.strip.column(x), box.top, box.bottom}, shades_of(gloom, dither_thresholds(x)));
    }
}

void stipple_box(const Canvas& canvas, Box box, Colour colour, int32_t density) {
    box = clip(box, canvas.strip);
    if (box.top >= box.bottom || density <= 0) return;
    const ImagePalette palette{0, colour};
    ImageColumn texels{};
    for (int32_t x = box.left; x < box.right; ++x) {
        const RowPattern covered = shades_of(std::min<int32_t>(density, 16), dither_thresholds(x));
        const RowPattern packed = covered | (covered >> 4);
        for (size_t pair = 0; pair < texels.size(); ++pair)
            texels[pair] = static_cast<uint8_t>(packed >> (pair % 2 * 16));
        canvas.kernels->sprite({canvas.strip.column(x), box.top, box.bottom}, {{&palette, &texels}, 0, 1U << 27, 0});
    }
}

PlacedFrame place(Frame frame, Fixed x, Fixed y, Fixed texel_size, Gloom gloom) {
    const Picture& picture = *frame.picture;
    const auto size = static_cast<uint32_t>(std::clamp<int32_t>(texel_size.raw, Fixed::one / 256, 4096 * Fixed::one));
    const auto step = static_cast<int32_t>((UINT32_MAX - size / 2) / size + 1);  // 2^32 / size, rounded
    const int32_t anchor_x = frame.mirrored ? picture.width - picture.anchor_x : int32_t{picture.anchor_x};
    const Extent across = extent(x, anchor_x, picture.width, step);
    const Extent down = extent(y, picture.anchor_y, picture.height, step);
    return {.picture = frame.picture,
            .step = static_cast<uint32_t>(step),
            .left = across.first,
            .top = down.first,
            .right = across.end,
            .bottom = down.end,
            .first_column = across.first_texel,
            .first_row = down.first_texel,
            .gloom = static_cast<uint8_t>(gloom),
            .mirrored = frame.mirrored};
}

void draw_frame(const Canvas& canvas, const PlacedFrame& frame) {
    const Box box = clip({frame.left, frame.top, frame.right, frame.bottom}, canvas.strip);
    for (int32_t x = box.left; x < box.right; ++x) {
        draw_frame_column(canvas, frame, x, box.top, box.bottom, undithered_thresholds);
    }
}

void draw_frame_column(const Canvas& canvas, const PlacedFrame& frame, int32_t x, int32_t top, int32_t bottom,
                       RowPattern thresholds) {
    const Span span{canvas.strip.column(x), std::max<int32_t>(top, frame.top), std::min<int32_t>(bottom, frame.bottom)};
    if (span.top >= span.bottom) return;
    const uint32_t column = (frame.first_column + static_cast<uint32_t>(x - frame.left) * frame.step) >> 16;
    draw_bands(canvas.kernels->sprite, span, frame, frame.mirrored ? frame.picture->width - 1U - column : column,
               shades_of(frame.gloom, thresholds));
}

void draw_opaque_column(const Kernels& kernels, Span span, const PlacedFrame& frame, uint32_t picture_column) {
    draw_bands(kernels.wall, span, frame, picture_column, 0);
}

}  // namespace fixie
