// Help with the wording of messages.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace fixie {

/// The text with each control character, and each byte that is not UTF-8, spelt out as `\x1b`.
std::string printable(std::string_view text);

/// The text in single quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

/// The end of a message about an unknown word: "; did you mean 'floor'?", or "; expected one of: a, b, c" if
/// none of the known words is close.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> known);
std::string did_you_mean(std::string_view word, std::span<const std::string> known);

/// Changes A to Z only.
std::string lower_case(std::string_view text);

}  // namespace fixie
