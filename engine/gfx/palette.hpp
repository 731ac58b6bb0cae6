// 256 colours: 16 ramps of 16 shades. A colour's index is ramp * 16 + shade, so dimming is subtraction.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace fixie {

using Colour = uint8_t;

/// The last four ramps give off light: distance and darkness leave them as they are.
enum class Ramp : uint8_t {
    grey,
    steel,
    stone,
    sand,
    brown,
    red,
    orange,
    yellow,
    green,
    teal,
    blue,
    violet,
    glow_red,
    glow_amber,
    glow_green,
    glow_cyan
};

inline constexpr std::array<std::string_view, 16> ramp_names{
    "grey",  "steel", "stone", "sand",   "brown",    "red",        "orange",     "yellow",
    "green", "teal",  "blue",  "violet", "glow_red", "glow_amber", "glow_green", "glow_cyan"};

/// Shade 0 is nearly black, 11 or 12 the purest, and 15 a pale highlight.
constexpr Colour colour(Ramp ramp, int32_t shade) {
    return static_cast<Colour>(static_cast<int32_t>(ramp) * 16 + shade);
}

inline constexpr Colour black = colour(Ramp::grey, 0);
inline constexpr Colour white = colour(Ramp::grey, 15);
inline constexpr Colour first_glowing = colour(Ramp::glow_red, 0);

constexpr Colour dimmed(Colour bright, int32_t shades) {
    if (bright >= first_glowing) return bright;
    return static_cast<Colour>(bright - std::min<int32_t>(shades, bright & 15));
}

/// The palette in factors, which let vector code convert pixels with 16-entry shuffles:
/// channel = value[channel][shade] - chroma[shade] * absorption[channel][ramp] / 256.
namespace palette_factors {

using Row = std::array<uint8_t, 16>;

/// Red, green and blue of the grey ramp: cool shadows, warm highlights.
inline constexpr std::array<Row, 3> value{{
    {6, 15, 25, 37, 51, 66, 83, 101, 120, 140, 161, 183, 204, 224, 242, 255},
    {6, 16, 27, 39, 52, 67, 83, 100, 118, 137, 157, 178, 199, 219, 238, 253},
    {11, 24, 37, 50, 63, 77, 91, 106, 122, 139, 157, 176, 195, 213, 231, 246},
}};

/// Value times saturation; highlights lose saturation.
inline constexpr Row chroma{0, 11, 22, 34, 48, 63, 80, 98, 117, 136, 155, 172, 182, 178, 156, 112};

struct Hsv {
    int32_t hue_degrees, saturation_percent, value_percent;
};

inline constexpr std::array<Hsv, 16> ramps{{
    {0, 0, 100},     // grey
    {212, 28, 96},   // steel
    {32, 17, 94},    // stone
    {38, 46, 100},   // sand
    {20, 58, 84},    // brown
    {358, 80, 100},  // red
    {24, 88, 100},   // orange
    {48, 90, 100},   // yellow
    {104, 60, 88},   // green
    {174, 62, 88},   // teal
    {218, 70, 100},  // blue
    {284, 46, 92},   // violet
    {4, 100, 100},   // glow_red
    {36, 100, 100},  // glow_amber
    {118, 88, 100},  // glow_green
    {190, 92, 100},  // glow_cyan
}};

inline constexpr std::array<Row, 3> absorption = [] {
    std::array<Row, 3> rows{};
    for (size_t channel = 0; channel < 3; ++channel) {
        for (size_t ramp = 0; ramp < 16; ++ramp) {
            const Hsv hsv = ramps[ramp];
            const int32_t ahead = (hsv.hue_degrees + 360 - static_cast<int32_t>(channel) * 120) % 360;
            const int32_t absent = std::clamp<int32_t>(std::min<int32_t>(ahead, 360 - ahead) - 60, 0, 60);
            const int32_t kept = hsv.value_percent * (6000 - hsv.saturation_percent * absent);
            rows[channel][ramp] = static_cast<uint8_t>(255 - kept * 255 / 600000);
        }
    }
    return rows;
}();

}  // namespace palette_factors

/// 0xFFRRGGBB.
constexpr uint32_t to_argb(Colour index) {
    uint32_t argb = 0xFF;
    for (size_t channel = 0; channel < 3; ++channel) {
        const int32_t absorbed =
            (int32_t{palette_factors::chroma[index & 15]} * palette_factors::absorption[channel][index >> 4]) >> 8;
        argb = (argb << 8) | static_cast<uint32_t>(palette_factors::value[channel][index & 15] - absorbed);
    }
    return argb;
}

inline constexpr std::array<uint32_t, 256> argb_palette = [] {
    std::array<uint32_t, 256> table{};
    for (size_t index = 0; index < table.size(); ++index) table[index] = to_argb(static_cast<Colour>(index));
    return table;
}();

}  // namespace fixie
