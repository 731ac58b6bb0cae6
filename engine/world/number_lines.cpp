#include "engine/world/number_lines.hpp"

namespace fixie {
namespace {

constexpr char dos_end_of_file = 0x1A;

constexpr bool is_digit(int32_t character) { return character >= '0' && character <= '9'; }

}  // namespace

NumberLines::NumberLines(std::string_view text) : rest_{text} {
    if (peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF) rest_.remove_prefix(3);
}

int32_t NumberLines::peek(size_t ahead) const {
    return ahead < rest_.size() && rest_[ahead] != dos_end_of_file ? static_cast<uint8_t>(rest_[ahead]) : -1;
}

void NumberLines::skip_blanks() {
    while (peek() == ' ' || peek() == '\t') rest_.remove_prefix(1);
}

void NumberLines::skip_line() {
    while (!at_line_end()) rest_.remove_prefix(1);
    if (peek() < 0) return;
    rest_.remove_prefix(peek() == '\r' && peek(1) == '\n' ? 2 : 1);
    ++line_;
}

bool NumberLines::read_number(int32_t& value) {
    skip_blanks();
    const bool negative = peek() == '-';
    const size_t sign_length = negative || peek() == '+' ? 1 : 0;
    if (!is_digit(peek(sign_length))) return false;
    rest_.remove_prefix(sign_length);
    for (value = 0; is_digit(peek()); rest_.remove_prefix(1)) {
        value = value > 99'999'999 ? 999'999'999 : value * 10 + (peek() - '0');
    }
    if (negative) value = -value;
    return true;
}

NumberLine NumberLines::next(int32_t most) {
    const int32_t line_before = line_;
    for (skip_blanks(); at_line_end() && peek() >= 0; skip_blanks()) skip_line();
    if (peek() < 0) return {.number = line_before, .is_past_end = true};

    NumberLine line{.number = line_};
    while (line.count < most && read_number(line.values[static_cast<size_t>(line.count)])) ++line.count;
    line.has_fraction = (peek() == '.' || (peek() == ',' && line.count == most)) && is_digit(peek(1));
    skip_blanks();
    line.has_more = !at_line_end();
    int32_t ignored = 0;
    line.has_more_numbers = read_number(ignored);
    if (line.count > 0 && line.count < most && (peek() == ',' || peek() == ';')) {
        rest_.remove_prefix(1);
        line.has_comma = read_number(ignored);
    }
    while (!at_line_end()) rest_.remove_prefix(1);
    return line;
}

}  // namespace fixie
