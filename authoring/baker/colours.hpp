// Bitmaps in the engine's palette, and the search for the nearest colour.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "authoring/common/bitmap.hpp"

namespace fixie {

/// Empty where the picture is transparent.
using Texel = std::optional<Colour>;
using IndexedBitmap = Bitmap<Texel>;

/// How different two colours look, squared.
int32_t colour_distance(Rgba first, Rgba second);

/// A glowing colour is chosen only if it is the exact one, so that nothing shines in the dark by accident.
Colour nearest_colour(Rgba wanted);

/// The position in `choices` of the best stand-in for `wanted`; one that glows or dims as it does is preferred.
size_t nearest_choice(Colour wanted, std::span<const Colour> choices);

/// At most `count` of the colours in `used`, which has one item for each texel, that stand in best for all of them.
std::vector<Colour> best_colours(std::span<const Colour> used, size_t count);

/// Pixels that are less than half opaque become transparent.
IndexedBitmap to_indexed(const RgbaBitmap& bitmap);
RgbaBitmap to_rgba(const IndexedBitmap& bitmap);

}  // namespace fixie
