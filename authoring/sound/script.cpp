#include "authoring/sound/script.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "authoring/common/input_error.hpp"
#include "authoring/common/words.hpp"

namespace fixie::sound {

void Word::fail(const std::string& cause) const { throw InputError{std::string{file}, FilePlace::line(line), cause}; }

size_t Word::choice(std::span<const std::string_view> names, std::string_view what) const {
    const auto found = std::ranges::find(names, text);
    if (found == names.end()) fail(fmt::format("unknown {} {}{}", what, in_quotes(text), did_you_mean(text, names)));
    return found - names.begin();
}

double Word::number(double lowest, double highest, std::string_view unit) const {
    const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [after, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    const bool has_unit = lower_case(digits.substr(after - digits.data())) == lower_case(unit);
    if (error != std::errc{} || !has_unit || std::isnan(value) || value < lowest || value > highest) {
        fail(fmt::format("expected a number from {0:g}{2} to {1:g}{2}, not {3}", lowest, highest, unit,
                         in_quotes(text)));
    }
    return value;
}

int32_t Word::integer(int32_t lowest, int32_t highest) const {
    const double value = number(lowest, highest);
    if (value != std::floor(value)) fail("expected a whole number, not " + in_quotes(text));
    return static_cast<int32_t>(value);
}

int32_t Word::note() const {
    std::string_view octave = text;
    const auto name = take_note_name(octave);
    if (!name || octave.size() != 1 || octave[0] < '0' || octave[0] > '8') {
        fail("expected a note from c0 to b8, such as f#3 or bb4, not " + in_quotes(text));
    }
    return *name + (12 * (octave[0] - '0' + 1));
}

std::vector<Word> Word::split(char separator) const {
    std::vector<Word> parts;
    for (size_t start = 0; start <= text.size(); start += parts.back().text.size() + 1) {
        parts.push_back(with_text(text.substr(start, text.find(separator, start) - start)));
    }
    return parts;
}

std::optional<int32_t> take_note_name(std::string_view& text) {
    constexpr std::string_view names = "c d ef g a bC D EF G A B";
    const size_t found = text.empty() || text[0] == ' ' ? std::string_view::npos : names.find(text[0]);
    if (found == std::string_view::npos) return {};
    text.remove_prefix(1);
    const int32_t accidental =
        static_cast<int32_t>(text.starts_with('#')) - static_cast<int32_t>(text.starts_with('b'));
    if (accidental != 0) text.remove_prefix(1);
    return static_cast<int32_t>(found % 12) + accidental;
}

Word Statement::take(std::string_view what) {
    if (is_done()) words_.back().fail(fmt::format("expected {} after {}", what, in_quotes(words_.back().text)));
    return words_[next_++];
}

Statement Statement::take_line() {
    Statement line{take("a line")};
    while (!is_done() && words_[next_].line == line.keyword().line) line.add(words_[next_++]);
    return line;
}

void Statement::expect_end() const {
    if (!is_done())
        words_[next_].fail(fmt::format("unexpected {} in {}", in_quotes(peek()), in_quotes(keyword().text)));
}

std::string Statement::take_rest(std::string_view what) {
    std::string text{take(what).text};
    while (!is_done()) text.append(" ").append(take(what).text);
    return text;
}

std::vector<Statement> read_lines(std::string_view text, std::string_view file, std::vector<std::string>* comments) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::string_view blanks = " \t";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());

    std::vector<Statement> lines;
    for (int32_t line_number = 1; !text.empty(); ++line_number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
        const size_t first = line.find_first_not_of(blanks);
        size_t start = first;
        while (start != std::string_view::npos && line[start] != '#') {
            const size_t end = line.find_first_of(blanks, start);
            const Word word{line.substr(start, end - start), file, line_number, start == 0};
            if (start == first) {
                lines.emplace_back(word);
            } else {
                lines.back().add(word);
            }
            start = line.find_first_not_of(blanks, end);
        }
        if (comments != nullptr && start != std::string_view::npos) {
            comments->emplace_back(line.substr(start, line.find_last_not_of(blanks) + 1 - start));
        }
    }
    return lines;
}

std::vector<Statement> read_statements(std::string_view text, std::string_view file,
                                       std::span<const std::string_view> keywords) {
    std::vector<Statement> statements;
    for (Statement& line : read_lines(text, file)) {
        const Word& word = line.keyword();
        // An unknown word in the first column is taken for a misspelt keyword.
        if (statements.empty() || word.is_in_first_column || std::ranges::count(keywords, word.text) != 0) {
            statements.emplace_back(word.with_text(keywords[word.choice(keywords, "statement")]));
        } else {
            statements.back().add(word);
        }
        while (!line.is_done()) statements.back().add(line.take(""));
    }
    return statements;
}

}  // namespace fixie::sound
