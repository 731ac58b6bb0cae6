// Checks on baked sound and music from elsewhere. The mixer can play whatever passes, within bounded time.
#pragma once

#include "engine/data/bytes.hpp"

namespace fixie {

bool is_valid_sound(Bytes sound);
/// `music` is aligned as in a pack.
bool is_valid_music(Bytes music);

}  // namespace fixie
