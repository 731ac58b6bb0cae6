// A native level's map of characters, and the layers over it.
#pragma once

#include <string_view>
#include <vector>

#include "authoring/levels/native/reading.hpp"
#include "authoring/levels/native/style.hpp"

namespace fixie::native {

/// Fills in the draft's squares and things.
void read_grid(Reading& reading, const TomlValue& level, const StyleBook& styles);

/// The characters of a row, each with any accents that follow it.
std::vector<std::string_view> characters_of(std::string_view row);

}  // namespace fixie::native
