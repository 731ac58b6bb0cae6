// Measuring, wrapping and drawing UTF-8 text. Sizes and places are in screen pixels.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/gfx/font.hpp"
#include "engine/gfx/kernels.hpp"

namespace fixie {

enum class Align : uint8_t { left, centre, right };

struct TextStyle {
    const Font* font = nullptr;  // with none, text takes no room and is not drawn
    int32_t scale = 1;           // pixels to a dot
    Colour colour = white;
    bool shadow = false;  // in black, one dot to the right and down
    Align align = Align::left;

    /// Of a capital.
    [[nodiscard]] int32_t height() const { return font != nullptr ? font->height * scale : 0; }
    [[nodiscard]] int32_t line_height() const { return font != nullptr ? font->line_height * scale : 0; }
};

/// Of one line, without its shadow.
int32_t text_width(const TextStyle& style, std::string_view line);

/// Draws one line with the top of its capitals at `y`. `x` is its left end, middle or right end, as the style says.
/// Only left-aligned text need not be measured again for each strip.
void draw_text(const Canvas& canvas, const TextStyle& style, int32_t x, int32_t y, std::string_view line);

/// Removes from `text` as many words as fit in `width`, stopping at a '\n', and returns them. A word that is too long
/// for a line of its own is cut.
std::string_view take_line(const TextStyle& style, std::string_view& text, int32_t width);

/// How many lines `take_line` makes of the text.
int32_t count_lines(const TextStyle& style, std::string_view text, int32_t width);

/// Wraps the text to the box and draws, from its top, the lines that fit.
void draw_paragraph(const Canvas& canvas, const TextStyle& style, Box box, std::string_view text);

/// A number in decimal, for as long as this lives.
class NumberText {
public:
    /// Padded with zeros to `least_digits`, at most 10.
    explicit NumberText(int32_t number, int32_t least_digits = 1);
    operator std::string_view() const { return {&letters_[first_], letters_.size() - first_}; }

private:
    std::array<char, 11> letters_{};
    uint8_t first_ = sizeof(letters_);
};

}  // namespace fixie
