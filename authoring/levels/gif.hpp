// Reads GIF files. Every failure is an `InputError`.
#pragma once

#include <string>

#include "authoring/common/bitmap.hpp"
#include "engine/data/bytes.hpp"

namespace fixie {

/// A GIF of one frame. Its transparent colour, if it has one, is read like the others.
/// `file` is for messages. A picture wider or higher than `side_limit` is refused before it is unpacked.
RgbaBitmap decode_gif(Bytes bytes, const std::string& file, int32_t side_limit);

}  // namespace fixie
