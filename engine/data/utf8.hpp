// Reading UTF-8 a letter at a time.
#pragma once

#include <string_view>

namespace fixie {

/// Stands for a byte that is not UTF-8.
inline constexpr char32_t broken_letter = 0xFFFD;

/// Removes the first letter from `text`, which is not empty, and returns its code point.
char32_t take_letter(std::string_view& text);

}  // namespace fixie
