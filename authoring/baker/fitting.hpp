// Fitting bitmaps into the pack's images of 16 colours. For RGBA, go through `to_indexed` first.
#pragma once

#include <span>

#include "authoring/baker/asset.hpp"
#include "authoring/baker/colours.hpp"
#include "engine/gfx/image.hpp"
#include "engine/gfx/strip.hpp"

namespace fixie {

/// A bitmap with the point by which it is placed, in texels from its top left corner.
struct Drawing {
    IndexedBitmap bitmap;
    int32_t anchor_x = 0, anchor_y = 0;

    friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// An `Image` from an opaque bitmap of 32x32. Slot 0 gets the colour nearest to the average.
Blob fit_texture(const IndexedBitmap& bitmap);
/// Of each two texels side by side it keeps the one that stands out more, so that thin lines survive.
Blob fit_narrow_texture(const IndexedBitmap& bitmap);

/// A `Picture` from an opaque drawing.
Blob fit_sky(const Drawing& drawing);

/// A `Sheet` from `frames`, given pose by pose with `views` for each. Transparent margins are trimmed. Frames that
/// are equal, or equal once mirrored about their anchors, share one picture.
/// Throws `std::invalid_argument` if the pictures take more than the 128 KB that a sheet can address.
Blob fit_sheet(std::span<const Drawing> frames, int32_t views, int32_t texels_per_square);

/// `box` lies within the bitmap.
IndexedBitmap cropped(const IndexedBitmap& bitmap, Box box);

/// Left for right, about the anchor.
Drawing mirrored(const Drawing& drawing);

// The way back.
IndexedBitmap unpack_texture(const Image& image);
Drawing unpack_sky(const Picture& picture);
Drawing unpack_frame(Frame frame);

}  // namespace fixie
