// A labelled plan of a level of either kind.
#pragma once

#include <span>

#include "authoring/common/bitmap.hpp"
#include "authoring/levels/load.hpp"
#include "engine/gfx/font.hpp"
#include "engine/gfx/strip.hpp"

namespace fixie {

/// North is up. Rooms are labelled with the names in `sources`, if there are any, and otherwise sectors with their
/// numbers. A picture too small for the key goes without.
RgbaBitmap draw_plan(Level level, std::span<const CellSource> sources, const Font* font, ScreenSize size);

}  // namespace fixie
