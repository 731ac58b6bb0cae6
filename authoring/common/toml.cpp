#include "authoring/common/toml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "authoring/common/words.hpp"

namespace fixie {
namespace {

constexpr std::array<std::string_view, 7> type_names{"a table",        "a list in [brackets]",  "text in quotes",
                                                     "a whole number", "a number with a point", "true or false",
                                                     "a date or time"};

}  // namespace

void TomlValue::fail(const std::string& cause) const { throw InputError{*file_, FilePlace::line(line_), cause}; }

void TomlValue::expect(Type wanted) const {
    if (type_ == wanted) return;
    fail(fmt::format("{} must be {}, not {}", in_quotes(key_), type_names[static_cast<size_t>(wanted)],
                     type_names[static_cast<size_t>(type_)]));
}

bool TomlValue::boolean() const {
    expect(Type::boolean);
    return number_ != 0;
}

int32_t TomlValue::integer(int32_t lowest, int32_t highest) const {
    expect(Type::integer);
    return static_cast<int32_t>(number(lowest, highest));
}

double TomlValue::number(double lowest, double highest) const {
    if (type_ != Type::integer && type_ != Type::real) {
        fail(fmt::format("{} must be a number, not {}", in_quotes(key_), type_names[static_cast<size_t>(type_)]));
    }
    const bool is_in_range = number_ >= lowest && number_ <= highest;  // never so for nan
    if (!is_in_range) fail(fmt::format("{} must be from {} to {}, not {}", in_quotes(key_), lowest, highest, number_));
    return number_;
}

const std::string& TomlValue::text() const {
    expect(Type::text);
    return text_;
}

size_t TomlValue::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) fail(fmt::format("unknown {} {}{}", key_, in_quotes(text_), did_you_mean(text_, names)));
    return static_cast<size_t>(found - names.begin());
}

std::vector<TomlValue::Line> TomlValue::lines() const {
    // Counted back from the closing quotes, because a line end just after the opening ones is not part of the text.
    auto number = last_line_ - static_cast<int32_t>(std::ranges::count(text(), '\n'));
    std::vector<Line> lines;
    for (size_t start = 0; start < text_.size(); ++number) {
        const size_t end = std::min(text_.find('\n', start), text_.size());
        std::string_view line = std::string_view{text_}.substr(start, end - start);
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (!line.empty() || !lines.empty()) lines.push_back({line, std::max(number, line_)});
        start = end + 1;
    }
    while (!lines.empty() && lines.back().text.empty()) lines.pop_back();
    return lines;
}

std::span<const TomlValue> TomlValue::items() const {
    expect(Type::array);
    return children_;
}

std::span<const TomlValue> TomlValue::items(size_t fewest, size_t most) const {
    const size_t count = items().size();
    if (count >= fewest && count <= most) return children_;
    const std::string wanted = fewest == most ? std::to_string(most) : fmt::format("from {} to {}", fewest, most);
    fail(fmt::format("{} must have {} items, not {}", in_quotes(key_), wanted, count));
}

std::span<const TomlValue> TomlValue::members() const {
    expect(Type::table);
    return children_;
}

const TomlValue* TomlValue::find(std::string_view key) const {
    const auto all = members();
    const auto found = std::ranges::find(all, key, &TomlValue::key_);
    return found == all.end() ? nullptr : &*found;
}

const TomlValue& TomlValue::operator[](std::string_view key) const {
    if (const TomlValue* value = find(key)) return *value;
    fail(in_quotes(key) + " is missing" + (key_.empty() ? "" : " from " + in_quotes(key_)));
}

void TomlValue::allow_keys(std::span<const std::string_view> keys) const {
    for (const TomlValue& member : members()) {
        if (std::ranges::find(keys, member.key_) != keys.end()) continue;
        member.fail("unknown key " + in_quotes(member.key_) + did_you_mean(member.key_, keys));
    }
}

void TomlValue::allow_keys(std::initializer_list<std::string_view> keys) const {
    allow_keys(std::span{keys.begin(), keys.size()});
}

bool TomlValue::boolean_or(std::string_view key, bool fallback) const {
    const TomlValue* value = find(key);
    return value != nullptr ? value->boolean() : fallback;
}

int32_t TomlValue::integer_or(std::string_view key, int32_t fallback, int32_t lowest, int32_t highest) const {
    const TomlValue* value = find(key);
    return value != nullptr ? value->integer(lowest, highest) : fallback;
}

double TomlValue::number_or(std::string_view key, double fallback, double lowest, double highest) const {
    const TomlValue* value = find(key);
    return value != nullptr ? value->number(lowest, highest) : fallback;
}

std::string TomlValue::text_or(std::string_view key, std::string_view fallback) const {
    const TomlValue* value = find(key);
    return value != nullptr ? value->text() : std::string{fallback};
}

size_t TomlValue::choice_or(std::string_view key, size_t fallback, std::span<const std::string_view> names) const {
    const TomlValue* value = find(key);
    return value != nullptr ? value->choice(names) : fallback;
}

std::span<const TomlValue> TomlValue::items_or_none(std::string_view key) const {
    const TomlValue* value = find(key);
    return value != nullptr ? value->items() : std::span<const TomlValue>{};
}

}  // namespace fixie
