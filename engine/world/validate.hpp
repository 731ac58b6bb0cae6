// Decides whether bytes from outside are safe to play as a level.
#pragma once

#include <cstdint>

#include "engine/data/bytes.hpp"

namespace fixie {

struct LevelFault {
    const char* cause = nullptr;  // null if the level is sound
    uint32_t offset = 0;          // of the record at fault, in bytes from the level's start
};

/// Checks every index, range and shape that the engine relies on. `bytes` are aligned to 4. The kinds of its
/// things, and whether it fits the profile, are for the game to judge.
[[nodiscard]] LevelFault find_level_fault(Bytes bytes);

}  // namespace fixie
