// What the text formats of effects, music and Penguins share: statements of words, and numbers with their units.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fixie::sound {

inline constexpr size_t script_limit = size_t{256} << 10;  // bytes

/// A word with its place. Reading it as something that it is not throws an `InputError`.
struct Word {
    std::string_view text;
    std::string_view file;
    int32_t line = 0;
    bool is_in_first_column = false;

    [[noreturn]] void fail(const std::string& cause) const;
    [[nodiscard]] Word with_text(std::string_view part) const { return {part, file, line}; }

    [[nodiscard]] bool starts_as_number() const { return text.find_first_of("0123456789+-") == 0; }

    /// Which of `names` it is. `what` is for the message: "wave".
    [[nodiscard]] size_t choice(std::span<const std::string_view> names, std::string_view what) const;
    /// A number with `unit` straight after it: "40%".
    [[nodiscard]] double number(double lowest, double highest, std::string_view unit = "") const;
    [[nodiscard]] int32_t integer(int32_t lowest, int32_t highest) const;
    /// The MIDI number of "c#4" or "Bb2".
    [[nodiscard]] int32_t note() const;

    [[nodiscard]] std::vector<Word> split(char separator) const;
};

/// Takes "C", "f#" or "Bb" off the front of `text`, and gives its semitones above C: from -1 to 12.
std::optional<int32_t> take_note_name(std::string_view& text);

/// A keyword at the start of a line, and the words after it, which may go on over indented lines.
class Statement {
public:
    explicit Statement(const Word& keyword) : words_{keyword} {}
    void add(const Word& word) { words_.push_back(word); }

    [[nodiscard]] const Word& keyword() const { return words_.front(); }
    [[nodiscard]] bool is_done() const { return next_ == words_.size(); }
    /// The next word's text; empty at the end.
    [[nodiscard]] std::string_view peek() const { return is_done() ? "" : words_[next_].text; }

    /// `what` is for the message if no word is left: "a time".
    Word take(std::string_view what);
    /// The words from the next one to the end of its line.
    Statement take_line();
    /// All the words that are left, with one space between them.
    std::string take_rest(std::string_view what);
    /// Of a statement on one line: from its first word to its last, as it was written.
    [[nodiscard]] std::string_view whole_text() const {
        return {&words_.front().text.front(), &words_.back().text.back() + 1};
    }
    void expect_end() const;

private:
    std::vector<Word> words_;
    size_t next_ = 1;
};

/// A statement for each line that has words. They point into `text` and `file`. A word that starts with '#' starts a
/// comment, which is added to `comments` if that is given.
std::vector<Statement> read_lines(std::string_view text, std::string_view file,
                                  std::vector<std::string>* comments = nullptr);

/// The same, but a statement starts with one of the keywords, and may go on over indented lines.
std::vector<Statement> read_statements(std::string_view text, std::string_view file,
                                       std::span<const std::string_view> keywords);

}  // namespace fixie::sound
