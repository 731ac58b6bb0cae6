#include "engine/gfx/validate.hpp"

#include <algorithm>
#include <bit>

#include "engine/gfx/font.hpp"
#include "engine/gfx/image.hpp"

namespace fixie {
namespace {

/// Texels. Drawing works in 16.16, and sides and anchors up to this keep it from overflowing.
constexpr int32_t largest_side = 4096;

constexpr bool is_within(int32_t number, int32_t lowest, int32_t highest) {
    return number >= lowest && number <= highest;
}

bool holds_picture(Bytes bytes, size_t offset) {
    if (!holds<Picture>(bytes, offset)) return false;
    const Picture& picture = *record_at<Picture>(bytes.data(), offset);
    return is_within(picture.width, 1, largest_side) && is_within(picture.height, 1, largest_side) &&
           is_within(picture.anchor_x, -largest_side, largest_side) &&
           is_within(picture.anchor_y, -largest_side, largest_side) && picture.size_bytes() <= bytes.size() - offset;
}

}  // namespace

bool is_sky_size(int32_t width, int32_t height) {
    return std::has_single_bit(static_cast<uint32_t>(width)) && std::has_single_bit(static_cast<uint32_t>(height)) &&
           height >= image_side && is_within(width, height, 8 * height);
}

bool is_valid_texture(Bytes bytes) { return bytes.size() == sizeof(Image) || bytes.size() == narrow_texture_bytes; }

bool is_valid_sky(Bytes bytes) {
    if (!holds_picture(bytes, 0)) return false;
    const Picture& sky = *record_at<Picture>(bytes.data(), 0);
    return is_sky_size(sky.width, sky.height) && is_within(sky.anchor_y, 0, sky.height);
}

bool is_valid_sheet(Bytes bytes) {
    if (!holds<Sheet>(bytes, 0)) return false;
    const Sheet& sheet = *record_at<Sheet>(bytes.data(), 0);
    const size_t frames = size_t{sheet.poses} * sheet.views;
    if (frames == 0 || sheet.texels_per_square == 0 || !holds<uint16_t>(bytes, sizeof(Sheet), frames)) return false;
    return std::ranges::all_of(std::span{record_at<Little<uint16_t>>(&sheet, sizeof(Sheet)), frames},
                               [&](uint32_t entry) { return holds_picture(bytes, size_t{entry & ~1U} * 2); });
}

bool is_valid_font(Bytes bytes) {
    if (!holds<Font>(bytes, 0)) return false;
    const Font& font = *record_at<Font>(bytes.data(), 0);
    const size_t records = font.glyph_count + size_t{1};
    if (font.height == 0 || font.line_height < font.height || !holds<Glyph>(bytes, sizeof(Font), records)) return false;

    const auto columns = static_cast<int32_t>(bytes.size() - sizeof(Font) - records * sizeof(Glyph));
    int32_t previous_letter = -1;
    for (const Glyph& glyph : font.glyphs()) {
        if (glyph.letter <= previous_letter || !is_within(glyph.width(), 1, Glyph::widest)) return false;
        if (glyph.first_column() + glyph.width() > columns) return false;
        previous_letter = glyph.letter;
    }
    return font.find('?') != nullptr;
}

}  // namespace fixie
