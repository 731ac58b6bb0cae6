// PNG files in and out. Every failure is an `InputError`.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "authoring/common/bitmap.hpp"
#include "engine/data/bytes.hpp"

namespace fixie {

inline constexpr int32_t default_png_side_limit = 8192;  // pixels

/// Reads any type of PNG. Colours are taken as they are stored: gamma and colour profiles are left out of it.
/// `file` is for messages. A picture wider or higher than `side_limit` is refused before it is unpacked.
RgbaBitmap decode_png(Bytes bytes, const std::string& file, int32_t side_limit = default_png_side_limit);
RgbaBitmap read_png(const std::filesystem::path& file, int32_t side_limit = default_png_side_limit);

std::vector<uint8_t> encode_png(const RgbaBitmap& bitmap);
void write_png(const std::filesystem::path& file, const RgbaBitmap& bitmap);

}  // namespace fixie
