#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>

#include "authoring/baker/converters.hpp"
#include "authoring/common/toml.hpp"
#include "authoring/common/words.hpp"
#include "engine/data/utf8.hpp"
#include "engine/gfx/font.hpp"

namespace fixie {
namespace {

/// A glyph's columns, with the first row of its block in the lowest bit.
using Columns = std::vector<uint32_t>;

struct Shape {
    int32_t top;
    Blob columns;
};

[[noreturn]] void fail_at(const TomlValue& value, TomlValue::Line line, const std::string& cause) {
    throw InputError{value.file(), FilePlace::line(line.number), cause};
}

std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    for (size_t end = 0; end < line.size();) {
        const size_t start = line.find_first_not_of(" \t", end);
        end = line.find_first_of(" \t", start);
        words.push_back(line.substr(start, end - start));
    }
    return words;
}

/// The `count` glyphs that are drawn side by side in `rows`.
std::vector<Columns> read_rows(const TomlValue& rows, size_t count) {
    const std::vector<TomlValue::Line> lines = rows.lines();
    if (lines.empty() || lines.size() > 16) rows.fail("'rows' must have 1 to 16 lines");
    std::vector<Columns> glyphs(count);
    for (size_t row = 0; row < lines.size(); ++row) {
        const std::vector<std::string_view> words = words_of(lines[row].text);
        if (words.size() != count)
            fail_at(rows, lines[row], fmt::format("{} shapes for {} letters", words.size(), count));
        for (size_t index = 0; index < count; ++index) {
            const std::string_view word = words[index];
            Columns& columns = glyphs[index];
            if (row == 0) columns.resize(std::min<size_t>(word.size(), Glyph::widest));
            if (word.size() != columns.size() || word.find_first_not_of("#.") != std::string_view::npos) {
                fail_at(rows, lines[row], fmt::format("{} must be {} of '#' and '.'", in_quotes(word), columns.size()));
            }
            for (size_t x = 0; x < word.size(); ++x) columns[x] |= word[x] == '#' ? 1U << row : 0U;
        }
    }
    return glyphs;
}

/// Drops the blank rows above a glyph.
Shape shape_of(const Columns& columns, int32_t first_row, const TomlValue& block, std::string_view letter) {
    uint32_t inked_rows = 0;
    for (const uint32_t column : columns) inked_rows |= column;
    const int32_t blank_rows = inked_rows == 0 ? 0 : std::countr_zero(inked_rows);
    Shape shape{first_row + blank_rows};
    if (inked_rows >> blank_rows >> Glyph::tallest != 0) block.fail(in_quotes(letter) + " is more than 8 rows high");
    if (shape.top > Glyph::lowest_top) block.fail(in_quotes(letter) + " starts below row 11");
    for (const uint32_t column : columns) shape.columns.push_back(static_cast<uint8_t>(column >> blank_rows));
    return shape;
}

void read_block(const TomlValue& block, std::map<char32_t, Shape>& shapes) {
    block.allow_keys({"letters", "top", "rows"});
    const TomlValue& names = block["letters"];
    std::vector<std::pair<char32_t, std::string_view>> letters;
    for (std::string_view rest = names.text(); !rest.empty();) {
        const std::string_view before = rest;
        const char32_t letter = take_letter(rest);
        letters.emplace_back(letter, before.substr(0, before.size() - rest.size()));
    }
    const int32_t first_row = block.integer_or("top", 0, Glyph::highest_top, Glyph::lowest_top);
    const std::vector<Columns> glyphs = read_rows(block["rows"], letters.size());
    for (size_t index = 0; index < letters.size(); ++index) {
        const auto [letter, name] = letters[index];
        if (letter > UINT16_MAX) names.fail(in_quotes(name) + " is beyond U+FFFF");
        if (!shapes.emplace(letter, shape_of(glyphs[index], first_row, names, name)).second) {
            names.fail(in_quotes(name) + " is drawn twice");
        }
    }
}

}  // namespace

std::vector<Asset> bake_font(const Source& source) {
    const TomlValue file = read_toml(source.file);
    file.allow_keys({"height", "line_height", "glyphs"});
    const int32_t height = file["height"].integer(1, Glyph::tallest);
    const int32_t line_height = file["line_height"].integer(height, 32);
    std::map<char32_t, Shape> shapes;
    for (const TomlValue& block : file["glyphs"].items()) read_block(block, shapes);
    if (!shapes.contains('?')) file.fail("a font needs a '?', to show for letters that it lacks");

    Blob font;
    Blob columns;
    append(font,
           Font{static_cast<uint8_t>(height), static_cast<uint8_t>(line_height), static_cast<uint16_t>(shapes.size())});
    for (const auto& [letter, shape] : shapes) {
        const size_t place =
            (static_cast<size_t>(shape.top - Glyph::highest_top) << Glyph::column_bits) | columns.size();
        append(font, Glyph{static_cast<uint16_t>(letter), static_cast<uint16_t>(place)});
        columns.insert(columns.end(), shape.columns.begin(), shape.columns.end());
    }
    if (columns.size() >> Glyph::column_bits != 0) file.fail("the letters together are more than 4095 dots wide");
    append(font, Glyph{0, static_cast<uint16_t>(columns.size())});
    font.insert(font.end(), columns.begin(), columns.end());
    return {{AssetKind::font, source.name, font}};
}

}  // namespace fixie
