// A native level's rooms.
#pragma once

#include "authoring/levels/native/reading.hpp"
#include "authoring/levels/native/style.hpp"

namespace fixie::native {

/// Fills in the draft's sectors and things.
void read_rooms(Reading& reading, const TomlValue& level, const StyleBook& styles);

}  // namespace fixie::native
