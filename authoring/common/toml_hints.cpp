#include "authoring/common/toml_hints.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/common/toml.hpp"
#include "engine/data/utf8.hpp"

namespace fixie {
namespace {

constexpr const char* curly_quotes = "curly quotes do not count as quotes: type straight ones, \" or '";

std::string_view line_of(std::string_view text, int64_t number) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    for (; number > 1 && !text.empty(); --number) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return text.substr(0, text.find('\n'));
}

bool is_curly_quote(char32_t letter) { return letter >= U'‘' && letter <= U'‟'; }

bool needs_quotes(char32_t key) {
    constexpr std::u32string_view others = U"-_ \t\"'";
    const bool is_plain = (key >= '0' && key <= '9') || (key >= 'a' && key <= 'z') || (key >= 'A' && key <= 'Z');
    return !is_plain && others.find(key) == std::u32string_view::npos;
}

bool starts_with_equals(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size())).starts_with('=');
}

/// Takes a text in straight quotes from after the opening one. True if a curly quote was meant to close it.
bool ends_in_curly_quote(std::string_view& rest, char32_t quote) {
    bool has_curly = false;
    while (!rest.empty()) {
        const char32_t letter = take_letter(rest);
        if (letter == quote) return false;
        if (letter == '\\' && quote == '"' && !rest.empty()) take_letter(rest);
        has_curly = has_curly || is_curly_quote(letter);
    }
    return has_curly;
}

/// Empty if the line's quotes are in order.
std::string fault_in_quotes(std::string_view rest) {
    for (bool expects_key = true; !rest.empty() && !rest.starts_with('#');) {
        const std::string_view before = rest;
        const char32_t letter = take_letter(rest);
        if (expects_key && needs_quotes(letter) && starts_with_equals(rest)) {
            return fmt::format("a key that is not a plain letter or digit needs quotes: write {} =",
                               toml_string(before.substr(0, before.size() - rest.size())));
        }
        const bool is_quote = letter == '"' || letter == '\'';
        if (is_curly_quote(letter) || (is_quote && ends_in_curly_quote(rest, letter))) return curly_quotes;
        if (letter != ' ' && letter != '\t') expects_key = letter == '{' || letter == ',';
    }
    return {};
}

}  // namespace

std::string explain_toml_error(std::string_view text, int64_t line, std::string_view complaint) {
    const auto mentions = [&](std::string_view words) { return complaint.find(words) != std::string_view::npos; };
    if (mentions("utf-8")) return "the text is not UTF-8: save the file as UTF-8";
    if (mentions("cannot redefine existing table")) {
        return fmt::format("{}; each table of a list has [[double brackets]]", complaint);
    }
    const std::string fault = fault_in_quotes(line_of(text, line));
    return fault.empty() ? std::string{complaint} : fault;
}

}  // namespace fixie
