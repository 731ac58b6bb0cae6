// Whether bytes from outside are safe to use as a texture, sky, sprite or font. They are aligned to 4.
#pragma once

#include <cstdint>

#include "engine/data/bytes.hpp"

namespace fixie {

/// A sky wraps 8 * height / width times round the horizon, which must be a power of two.
bool is_sky_size(int32_t width, int32_t height);

bool is_valid_texture(Bytes bytes);
bool is_valid_sky(Bytes bytes);
bool is_valid_sheet(Bytes bytes);
bool is_valid_font(Bytes bytes);

}  // namespace fixie
