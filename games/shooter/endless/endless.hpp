// Generated levels. They depend on the seed and the level's number alone, so they are the same on every host.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/data/bytes.hpp"

namespace fixie::shooter {

inline constexpr size_t endless_memory = size_t{64} * 1024;  // bytes

/// Builds level `number` (from 1; later ones are larger and harder) in `memory`, which is aligned to 4 and has
/// `endless_memory` bytes. Its title is `title_word` and the number. It fits every profile but `tiny`.
Bytes generate_level(uint32_t seed, int32_t number, std::string_view title_word, std::span<uint8_t> memory);

}  // namespace fixie::shooter
