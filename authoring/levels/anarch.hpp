// The level pictures of Anarch (docs/importing.md).
#pragma once

#include <string>

#include "authoring/common/bitmap.hpp"
#include "authoring/levels/load.hpp"

namespace fixie {

LoadedLevel read_anarch(const RgbaBitmap& picture, const std::string& file);

}  // namespace fixie
