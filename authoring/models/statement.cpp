#include "authoring/models/statement.hpp"

#include <fmt/core.h>

#include <charconv>
#include <sstream>

#include "authoring/common/input_error.hpp"
#include "authoring/common/words.hpp"

namespace fixie::models {

Statement::Statement(std::string file, int32_t line, std::string_view text) : file_(std::move(file)), line_(line) {
    constexpr std::string_view no_break_space = "\xC2\xA0";  // comes with text that is pasted from a web page
    std::string code{text.substr(0, text.find('#'))};
    for (size_t at = 0; (at = code.find(no_break_space, at)) != std::string::npos;) code.replace(at, 2, "  ");
    std::istringstream stream{code};
    for (std::string word; stream >> word;) words_.push_back(word);
}

bool Statement::number_follows() const { return !done() && words_[next_].find_first_of("-.0123456789") == 0; }

void Statement::fail(const std::string& cause) const { throw InputError{file_, FilePlace::line(line_), cause}; }

std::string Statement::word(std::string_view what) {
    if (done()) fail(fmt::format("expected {} after {}", what, in_quotes(words_.back())));
    return words_[next_++];
}

float Statement::number(std::string_view what, float lowest, float highest) {
    const std::string text = word(what);
    float value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool is_number = error == std::errc{} && end == text.data() + text.size();
    if (!is_number || std::isnan(value) || value < lowest || value > highest) {
        fail(fmt::format("expected {}, a number from {} to {}, but found {}", what, lowest, highest, in_quotes(text)));
    }
    return value;
}

int32_t Statement::integer(std::string_view what, int32_t lowest, int32_t highest) {
    const float value = number(what, static_cast<float>(lowest), static_cast<float>(highest));
    if (value != std::floor(value)) fail(fmt::format("{} must be a whole number", what));
    return static_cast<int32_t>(value);
}

Point Statement::point(std::string_view what) {
    const auto along = [&](char axis) { return number(fmt::format("the {} of {}", axis, what)); };
    return {along('x'), along('y'), along('z')};
}

std::string_view Statement::keyword(std::string_view what, std::initializer_list<std::string_view> keywords) {
    return keywords.begin()[position(what, word(what), keywords)];
}

bool Statement::take(std::string_view wanted) {
    if (done() || words_[next_] != wanted) return false;
    ++next_;
    return true;
}

int32_t Statement::position(std::string_view what, std::string_view name,
                            std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) fail(fmt::format("{} is not {}{}", in_quotes(name), what, did_you_mean(name, names)));
    return static_cast<int32_t>(found - names.begin());
}

std::vector<Statement> statements_of(std::string_view text, const std::string& file) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    std::vector<Statement> statements;
    for (int32_t line = 1; !text.empty(); ++line) {
        const size_t end = std::min(text.find_first_of("\r\n"), text.size());
        Statement statement{file, line, text.substr(0, end)};
        if (!statement.done()) statements.push_back(std::move(statement));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
    }
    return statements;
}

}  // namespace fixie::models
