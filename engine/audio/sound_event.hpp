// What a tick says should be heard. Sound never affects play.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/data/fixed_list.hpp"

namespace fixie {

struct SoundEvent {
    std::string_view name;  // of a sound asset
    uint8_t volume = 255;
    int8_t pan = 0;  // -127 is left
};

/// Events past the capacity are not heard.
using SoundEvents = FixedList<SoundEvent, 8>;

}  // namespace fixie
