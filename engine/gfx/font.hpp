// Proportional one-colour fonts, as they lie in a pack.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/data/pack.hpp"

namespace fixie {

/// Up to 8 rows of dots. Each column is a byte, with the top row in its lowest bit.
struct Glyph {
    static constexpr int32_t highest_top = -4, lowest_top = 11;
    static constexpr int32_t tallest = 8, widest = 16;
    static constexpr int32_t column_bits = 12;

    Little<uint16_t> letter;  // a code point
    Little<uint16_t> place;   // the index of its first column, and above that `top() - highest_top`

    /// Its first row, counted down from the top of a capital.
    [[nodiscard]] int32_t top() const { return (place >> column_bits) + highest_top; }
    [[nodiscard]] int32_t first_column() const { return place & ((1 << column_bits) - 1); }
    /// A glyph's columns end where those of the next begin.
    [[nodiscard]] int32_t width() const { return this[1].first_column() - first_column(); }
};

/// How a font writes one letter.
struct Spelling {
    const Glyph* glyph;
    const Glyph* accent;  // or null
};

/// A font asset. After this header come its glyphs, sorted by letter, then one more that only marks the end of the
/// last, and then the columns. Every font has a '?'.
struct Font {
    uint8_t height;       // rows of a capital; accents stand above them and tails hang below
    uint8_t line_height;  // rows from one line to the next
    Little<uint16_t> glyph_count;

    [[nodiscard]] std::span<const Glyph> glyphs() const { return {record_at<Glyph>(this, sizeof(Font)), glyph_count}; }
    [[nodiscard]] const uint8_t* columns(const Glyph& glyph) const {
        return record_at<uint8_t>(this, sizeof(Font) + (glyph_count + 1U) * sizeof(Glyph)) + glyph.first_column();
    }

    /// Null if the font lacks it.
    [[nodiscard]] const Glyph* find(char32_t letter) const;

    /// The letter's own glyph; or else its plain form, with its accent if the font has that; or a capital; or '?'.
    /// `accent` is one of Unicode's combining marks, which is also where a font keeps its accents.
    [[nodiscard]] Spelling spell(char32_t letter, char32_t accent = 0) const;
};

/// "regular" or "tiny". Null if the pack has no such font.
const Font* find_font(Pack pack, std::string_view name);

}  // namespace fixie
