#include "authoring/common/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "engine/data/utf8.hpp"

namespace fixie {
namespace {

constexpr size_t longest_quotation = 60;  // bytes
constexpr size_t longest_list = 24;       // words

/// C0 and C1 controls, and the marks that reverse the direction of text.
bool is_control(char32_t letter) {
    return letter < 0x20 || (letter >= 0x7F && letter < 0xA0) || (letter >= 0x202A && letter <= 0x202E) ||
           (letter >= 0x2066 && letter <= 0x2069);
}

/// How many letters must be added, dropped, changed or swapped with a neighbour to turn one word into the other.
size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::vector<size_t>> cost(from.size() + 1, std::vector<size_t>(to.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), size_t{0});
    for (size_t i = 1; i <= from.size(); ++i) {
        cost[i][0] = i;
        for (size_t j = 1; j <= to.size(); ++j) {
            const size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
            if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

std::string list_of(std::span<const std::string_view> words) {
    std::string list;
    for (const std::string_view word : words.first(std::min(words.size(), longest_list))) {
        list.append(list.empty() ? "" : ", ").append(word);
    }
    return words.size() > longest_list ? list + ", ..." : list;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t letter = take_letter(text);
        const std::string_view bytes = before.substr(0, before.size() - text.size());
        if (letter != broken_letter && !is_control(letter)) {
            safe += bytes;
            continue;
        }
        for (const char byte : bytes) safe += fmt::format("\\x{:02x}", static_cast<uint8_t>(byte));
    }
    return safe;
}

std::string in_quotes(std::string_view text) {
    std::string_view rest = text;
    while (!rest.empty() && text.size() - rest.size() < longest_quotation) take_letter(rest);
    return fmt::format("'{}{}'", text.substr(0, text.size() - rest.size()), rest.empty() ? "" : "...");
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> known) {
    if (known.empty()) return "";
    const std::string typed = lower_case(word.substr(0, longest_quotation));
    const auto distance = [&](std::string_view other) {
        return edit_distance(typed, lower_case(other.substr(0, longest_quotation)));
    };
    const std::string_view nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= (typed.size() + 2) / 3) return "; did you mean " + in_quotes(nearest) + "?";
    return "; expected one of: " + list_of(known);
}

std::string did_you_mean(std::string_view word, std::span<const std::string> known) {
    return did_you_mean(word, std::vector<std::string_view>(known.begin(), known.end()));
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

}  // namespace fixie
