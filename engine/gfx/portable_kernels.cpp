// The innermost loops for any processor, with a 32-bit word as a vector of four rows.
#include <memory>

#include "engine/gfx/kernels.hpp"

namespace fixie {
namespace {

[[gnu::always_inline]] inline uint32_t load_rows(const Colour* rows) {
    uint32_t word = 0;
    __builtin_memcpy(&word, std::assume_aligned<4>(rows), 4);
    return little_endian(word);
}

[[gnu::always_inline]] inline void store_rows(Colour* rows, uint32_t colours) {
    const uint32_t word = little_endian(colours);
    __builtin_memcpy(std::assume_aligned<4>(rows), &word, 4);
}

constexpr int32_t first_row_of_group(Span span) { return span.top & ~3; }

/// Has `write` fill all the groups of four rows that the span touches, given the first and the last. The rows of
/// those two that lie outside the span are put back afterwards, which keeps the loops free of tests.
template <class Write>
[[gnu::always_inline]] inline void with_groups(Span span, Write write) {
    Colour* const first = span.column + first_row_of_group(span);
    Colour* const last = span.column + ((span.bottom - 1) & ~3);
    const uint32_t old_first = load_rows(first);
    const uint32_t old_last = load_rows(last);
    write(first, last);
    const uint32_t from_top = ~uint32_t{0} << ((span.top & 3) * 8);
    const uint32_t to_bottom = ~uint32_t{0} >> ((-span.bottom & 3) * 8);
    store_rows(first, ((load_rows(first) ^ old_first) & from_top) ^ old_first);
    store_rows(last, ((load_rows(last) ^ old_last) & to_bottom) ^ old_last);
}

/// Calls `next_colours` once for each group of four rows that the span touches, from the top.
template <class NextColours>
[[gnu::always_inline]] inline void write_groups(Span span, NextColours next_colours) {
    with_groups(span, [&](Colour* rows, const Colour* last) __attribute__((always_inline)) {
        do {
            store_rows(rows, next_colours());
            rows += 4;
        } while (rows <= last);
    });
}

/// `dimmed` for four colours at once.
[[gnu::always_inline]] inline uint32_t dim_rows(uint32_t colours, RowPattern shades) {
    constexpr uint32_t fifth_bits = in_every_row(16);
    // Most often no colour glows and no shade borrows from its ramp, which would flip the ramp's lowest bit.
    const uint32_t glowing = ((colours & (colours << 1)) >> 3) & fifth_bits;
    const uint32_t darker = colours - shades;
    if ((((darker ^ colours) & fifth_bits) | glowing) == 0) return darker;

    const uint32_t left = (colours | fifth_bits) - (shades & ~(glowing - (glowing >> 4)));
    const uint32_t unborrowed = left & fifth_bits;
    return (colours & ~in_every_row(15)) | (left & (unborrowed - (unborrowed >> 4)));
}

/// `position` is 5.27 texels.
[[gnu::always_inline]] inline uint32_t slot_in(const uint8_t* texels, uint32_t position) {
    uint32_t pair = texels[position >> 28];
    // A desktop would guess this branch wrongly, and a Cortex-M0 pays more for a shift by a computed amount.
    if constexpr (profile.name != tiny_profile.name) {
        pair >>= (position >> 25) & 4;
    } else if ((position & (uint32_t{1} << 27)) != 0) {
        pair >>= 4;
    }
    return pair & 15;
}

[[gnu::always_inline]] inline RowPattern group_shades(const PlaneLight& light, uint32_t distance) {
    Gloom gloom = light.base + static_cast<Gloom>((distance * light.fog) >> 16);
    // One comparison serves both ends of the range.
    if (static_cast<uint32_t>(gloom) > static_cast<uint32_t>(light.limit)) gloom = gloom < 0 ? 0 : light.limit;
    return shades_of(gloom, light.thresholds);
}

constexpr uint32_t position_at(const Stretch& stretch, int32_t row) {
    return (uint32_t{stretch.origin} << 16) + static_cast<uint32_t>(row) * stretch.step;
}

void fill(Span span, RowPattern colours) {
    write_groups(span, [colours] { return colours; });
}

// These two are not inlined, so that each loop has all the registers of a small processor to itself.
[[gnu::noinline]] void stretch_groups(Colour* rows, const Colour* last, uint32_t position, const Stretch& stretch) {
    const Colour* const palette = stretch.slice.palette->data();
    const uint8_t* const texels = stretch.slice.texels->data();
    const uint32_t step = stretch.step;
    do {
#pragma GCC unroll 4
        for (int32_t row = 0; row < 4; ++row, position += step) rows[row] = palette[slot_in(texels, position)];
        rows += 4;
    } while (rows <= last);
}

[[gnu::noinline]] void dim_groups(Colour* rows, const Colour* last, RowPattern shades) {
    do {
        store_rows(rows, dim_rows(load_rows(rows), shades));
        rows += 4;
    } while (rows <= last);
}

void wall(Span span, const Stretch& stretch) {
    with_groups(span, [&](Colour* first, const Colour* last) {
        stretch_groups(first, last, position_at(stretch, first_row_of_group(span)), stretch);
        if (stretch.shades != 0) dim_groups(first, last, stretch.shades);
    });
}

/// Calls `paint(pixel, slot)` for each row that is not transparent.
template <class Paint>
[[gnu::always_inline]] inline void for_opaque_rows(Span span, const Stretch& stretch, Paint paint) {
    const uint8_t* const texels = stretch.slice.texels->data();
    const uint32_t step = stretch.step;
    uint32_t position = position_at(stretch, span.top);
    Colour* pixel = span.column + span.top;
    const Colour* const end = span.column + span.bottom;
    do {
        if (const uint32_t slot = slot_in(texels, position); slot != 0) paint(pixel, slot);
        position += step;
    } while (++pixel != end);
}

void sprite(Span span, const Stretch& stretch) {
    const Colour* const palette = stretch.slice.palette->data();
    const RowPattern shades = stretch.shades;
    if (shades == 0) {
        for_opaque_rows(span, stretch, [=](Colour* pixel, uint32_t slot) { *pixel = palette[slot]; });
    } else if (shades == in_every_row(shades & 15)) {
        for_opaque_rows(span, stretch, [=](Colour* pixel, uint32_t slot) {
            *pixel = dimmed(palette[slot], static_cast<int32_t>(shades & 15));
        });
    } else {
        for_opaque_rows(span, stretch, [=](Colour* pixel, uint32_t slot) {
            const auto row = static_cast<uint32_t>(pixel - span.column);
            *pixel = dimmed(palette[slot], static_cast<int32_t>((shades >> (row & 3) * 8) & 15));
        });
    }
}

void flat_plane(Span span, const PlaneLight& light, Colour colour) {
    const uint16_t* distance = &(*light.distances)[static_cast<size_t>(span.top >> 2)];
    write_groups(span, [&distance, &light, colours = in_every_row(colour)] {
        return colours - group_shades(light, *distance++);
    });
}

void textured_plane(Span span, const PlaneLight& light, const PlaneTexture& texture) {
    if constexpr (profile.textures_planes) {
        auto group = static_cast<size_t>(span.top >> 2);
        const auto texel = [&group, texture](size_t row) {
            const uint32_t distance = (*texture.distances)[row][group];
            const ImageColumn& column = texture.image->columns[(texture.u + distance * texture.u_rate) >> 27];
            const uint32_t slot = slot_in(column.data(), texture.v + distance * texture.v_rate);
            return uint32_t{texture.image->palette[slot]} << (row * 8);
        };
        write_groups(span, [&, light] {
            const uint32_t colours = texel(0) | texel(1) | texel(2) | texel(3);
            return dim_rows(colours, group_shades(light, (*light.distances)[group++]));
        });
    }
}

void dim(Span span, RowPattern shades) {
    with_groups(span, [shades](Colour* first, const Colour* last) { dim_groups(first, last, shades); });
}

}  // namespace

constinit const Kernels portable_kernels{"portable", fill, wall, sprite, flat_plane, textured_plane, dim};

}  // namespace fixie
