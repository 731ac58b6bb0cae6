// The native level format (docs/levels.md).
#pragma once

#include <string>
#include <string_view>

#include "authoring/levels/load.hpp"

namespace fixie::native {

LoadedLevel read_level(std::string_view text, const std::string& file, const AssetNames& known);

}  // namespace fixie::native
