// Packs from files. Every failure is an `InputError`.
#pragma once

#include <filesystem>
#include <string>

#include "authoring/baker/asset.hpp"

namespace fixie {

inline constexpr size_t pack_file_limit = size_t{256} << 20;  // bytes

/// Throws unless the bytes are a pack that is safe to use. `file` is for messages.
void check_pack(Bytes bytes, const std::string& file);

/// The bytes of a pack that has passed `check_pack`.
Blob read_pack(const std::filesystem::path& file);

}  // namespace fixie
