// Splits typed text into lines that start with whole numbers.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace fixie {

struct NumberLine {
    int32_t number = 0;               // of the line, from 1
    std::array<int32_t, 2> values{};  // those of more than nine digits are held at 999,999,999
    int32_t count = 0;
    bool has_more = false;          // something follows the values,
    bool has_more_numbers = false;  // and it is a number
    bool has_fraction = false;      // the last value goes on with a decimal point or comma
    bool has_comma = false;         // a comma or semicolon stands between a value and the next one wanted
    bool is_past_end = false;
};

/// Takes any line ending, and passes over blank lines, a byte-order mark and all from a DOS end-of-file byte on.
class NumberLines {
public:
    explicit NumberLines(std::string_view text);

    /// Reads up to `most` numbers, which is 2 or less, from the next line that is not blank.
    NumberLine next(int32_t most);

private:
    /// -1 at the end of the text.
    [[nodiscard]] int32_t peek(size_t ahead = 0) const;
    [[nodiscard]] bool at_line_end() const { return peek() == '\n' || peek() == '\r' || peek() < 0; }
    void skip_blanks();
    void skip_line();
    bool read_number(int32_t& value);

    std::string_view rest_;
    int32_t line_ = 1;
};

}  // namespace fixie
