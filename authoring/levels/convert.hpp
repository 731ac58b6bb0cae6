// Writes imported levels in the native format.
#pragma once

#include <string>

#include "engine/world/level.hpp"

namespace fixie {

/// The text of a native level that loads to the same world, for a level that came from an Anarch picture or a JSD map.
std::string native_text(Level level);

}  // namespace fixie
