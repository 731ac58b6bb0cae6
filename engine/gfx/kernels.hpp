// The innermost loops. Each has a portable form here and a vector twin in kernels/; they agree bit for bit.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/gfx/image.hpp"
#include "engine/gfx/strip.hpp"

namespace fixie {

/// Rows `top` to `bottom` - 1 of one column of a strip; never empty.
struct Span {
    Colour* column;
    int32_t top, bottom;
};

/// Four bytes, one for each row modulo 4, the first in the lowest bits.
using RowPattern = uint32_t;

/// Sixteenths of a shade to take off, 0 to `darkest`.
using Gloom = int32_t;
inline constexpr Gloom darkest = 15 * 16;

/// The most gloom that makes a difference to a colour. Up to it, dimming is plain subtraction.
constexpr Gloom gloom_to_black(Colour colour) { return colour >= first_glowing ? 0 : (colour & 15) * 16; }

constexpr RowPattern in_every_row(uint32_t byte) { return byte * 0x01010101U; }

/// The 4x4 ordered-dither thresholds (0 to 15) of screen column `x`.
inline constexpr std::array<RowPattern, 4> dither_columns{0x0F030C00, 0x070B0408, 0x0D010E02, 0x0509060A};
constexpr RowPattern dither_thresholds(int32_t x) { return dither_columns[static_cast<size_t>(x & 3)]; }
inline constexpr RowPattern undithered_thresholds = 0x08080808;

/// Whole shades to take off in each row.
constexpr RowPattern shades_of(Gloom gloom, RowPattern thresholds) {
    return ((in_every_row(static_cast<uint32_t>(gloom)) + thresholds) >> 4) & 0x0F0F0F0FU;
}

/// An image column stretched down the screen. Row y shows texel ((origin << 16) + y * step) >> 27, wrapping.
struct Stretch {
    Slice slice;
    uint16_t origin;
    uint32_t step;
    RowPattern shades;
};

/// How far off, in 16.16, each screen row meets a level plane that is one square from the eye. Row y is at
/// `[y % 4][y / 4]`, so that one vector load fetches the same row of many groups of four.
using RowDistances = std::array<std::array<uint32_t, profile.textures_planes ? profile.screen_height / 4 : 1>, 4>;

/// The same in 8.8 and once for each group of four rows, which is fine enough for fog.
using GroupDistances = std::array<uint16_t, profile.screen_height / 4>;

/// The light on a floor or ceiling. A group of rows has the gloom base + ((distance * fog) >> 16), kept from 0 to
/// `limit`, and dithered.
struct PlaneLight {
    const GroupDistances* distances;
    uint32_t fog;  // below 65536
    Gloom base, limit;
    RowPattern thresholds;
};

/// A texture laid on a floor or ceiling. Row y shows column (u + distance * u_rate) >> 27, and likewise for the texel.
struct PlaneTexture {
    const Image* image;
    const RowDistances* distances;
    uint32_t u, v, u_rate, v_rate;
};

struct Kernels {
    const char* name;
    void (*fill)(Span span, RowPattern colours);
    void (*wall)(Span span, const Stretch& stretch);
    /// As `wall`, but slot 0 is left undrawn.
    void (*sprite)(Span span, const Stretch& stretch);
    /// The light's limit is at most `gloom_to_black(colour)`.
    void (*flat_plane)(Span span, const PlaneLight& light, Colour colour);
    void (*textured_plane)(Span span, const PlaneLight& light, const PlaneTexture& texture);
    /// Dims what is already there.
    void (*dim)(Span span, RowPattern shades);
};

extern const Kernels portable_kernels;

/// What drawing code is handed: where to draw, and with what.
struct Canvas {
    Strip strip;
    const Kernels* kernels;
};

}  // namespace fixie
