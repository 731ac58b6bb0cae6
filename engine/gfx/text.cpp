#include "engine/gfx/text.hpp"

#include "engine/data/utf8.hpp"
#include "engine/gfx/draw.hpp"

namespace fixie {
namespace {

constexpr char first_byte_of_accents = '\xCC';  // in UTF-8, of U+0300 to U+033F

/// Removes a letter from the text, with the combining accents that follow it; the last of them is shown.
Spelling take_spelling(const Font& font, std::string_view& text) {
    const char32_t letter = take_letter(text);
    char32_t accent = 0;
    while (text.starts_with(first_byte_of_accents)) accent = take_letter(text);
    return font.spell(letter, accent);
}

/// With the gap after it.
int32_t advance(const TextStyle& style, Spelling spelling) { return (spelling.glyph->width() + 1) * style.scale; }

/// Each unbroken run of dots in a column is one box, so a large scale costs little more than a small one.
void draw_glyph(const Canvas& canvas, const TextStyle& style, const Glyph& glyph, int32_t x, int32_t y) {
    const int32_t scale = style.scale;
    const uint8_t* column = style.font->columns(glyph);
    for (const int32_t end = x + glyph.width() * scale; x < end && x < canvas.strip.right; x += scale, ++column) {
        if (x + scale <= canvas.strip.left) continue;
        int32_t bottom = y + glyph.top() * scale;
        for (uint32_t dots = *column; dots != 0;) {
            for (; (dots & 1) == 0; dots >>= 1) bottom += scale;
            const int32_t top = bottom;
            for (; (dots & 1) != 0; dots >>= 1) bottom += scale;
            fill_box(canvas, {x, top, x + scale, bottom}, style.colour);
        }
    }
}

void draw_letter(const Canvas& canvas, const TextStyle& style, Spelling spelling, int32_t x, int32_t y) {
    const auto [glyph, accent] = spelling;
    draw_glyph(canvas, style, *glyph, x, y);
    if (accent == nullptr) return;
    // Accents are drawn for capitals; those above a letter come down to a short one.
    const int32_t drop = accent->top() < 0 ? glyph->top() : 0;
    const int32_t indent = (glyph->width() - accent->width() + 1) >> 1;
    draw_glyph(canvas, style, *accent, x + indent * style.scale, y + drop * style.scale);
}

void draw_letters(const Canvas& canvas, const TextStyle& style, int32_t x, int32_t y, std::string_view line) {
    const int32_t overhang = 2 * style.scale;  // of a wide accent on a narrow letter
    while (!line.empty() && x - overhang < canvas.strip.right) {
        const Spelling spelling = take_spelling(*style.font, line);
        const int32_t next = x + advance(style, spelling);
        if (next + overhang > canvas.strip.left) draw_letter(canvas, style, spelling, x, y);
        x = next;
    }
}

/// Where a line of text is aligned between two ends.
int32_t aligned(Align align, int32_t left, int32_t right) {
    if (align == Align::centre) return (left + right) >> 1;
    return align == Align::left ? left : right;
}

}  // namespace

int32_t text_width(const TextStyle& style, std::string_view line) {
    if (style.font == nullptr || line.empty()) return 0;
    int32_t width = -style.scale;
    while (!line.empty()) width += advance(style, take_spelling(*style.font, line));
    return width;
}

void draw_text(const Canvas& canvas, const TextStyle& style, int32_t x, int32_t y, std::string_view line) {
    if (style.font == nullptr) return;
    if (style.align != Align::left) x -= aligned(style.align, 0, text_width(style, line));
    if (style.shadow) {
        draw_letters(canvas, {style.font, style.scale, black}, x + style.scale, y + style.scale, line);
    }
    draw_letters(canvas, style, x, y, line);
}

std::string_view take_line(const TextStyle& style, std::string_view& text, int32_t width) {
    std::string_view rest = text;
    size_t length = 0;       // of what fits
    size_t whole_words = 0;  // the same, up to the end of a word
    int32_t used = -style.scale;
    while (!rest.empty() && rest.front() != '\n') {
        const bool is_blank = rest.front() == ' ';
        if (is_blank && length > 0 && text[length - 1] != ' ') whole_words = length;
        if (style.font == nullptr) {
            take_letter(rest);
        } else {
            used += advance(style, take_spelling(*style.font, rest));
        }
        if (used > width && length > 0) {
            if (whole_words > 0) length = whole_words;
            break;
        }
        length = text.size() - rest.size();
    }

    const std::string_view line{text.begin(), text.begin() + length};
    text.remove_prefix(length);
    while (text.starts_with(' ')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

int32_t count_lines(const TextStyle& style, std::string_view text, int32_t width) {
    int32_t lines = 0;
    for (; !text.empty(); ++lines) take_line(style, text, width);
    return lines;
}

void draw_paragraph(const Canvas& canvas, const TextStyle& style, Box box, std::string_view text) {
    const int32_t overhang = 2 * style.scale;
    if (box.right + overhang <= canvas.strip.left || box.left - overhang >= canvas.strip.right) return;
    const int32_t x = aligned(style.align, box.left, box.right);
    for (int32_t y = box.top; !text.empty() && y + style.height() <= box.bottom; y += style.line_height()) {
        draw_text(canvas, style, x, y, take_line(style, text, box.right - box.left));
    }
}

NumberText::NumberText(int32_t number, int32_t least_digits) {
    uint32_t rest = number < 0 ? 0U - static_cast<uint32_t>(number) : static_cast<uint32_t>(number);
    do {
        letters_[--first_] = static_cast<char>('0' + rest % 10);
        rest /= 10;
        --least_digits;
    } while (first_ > 1 && (rest != 0 || least_digits > 0));
    if (number < 0) letters_[--first_] = '-';
}

}  // namespace fixie
