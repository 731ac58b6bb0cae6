// SDL's keyboard, mouse and pad events, in the engine's terms.
#pragma once

#include <SDL.h>

#include <string_view>

#include "engine/runtime/devices.hpp"

namespace fixie::sdl {

/// Keys, mouse buttons, the wheel and pads, which it opens as they are plugged in. Other events are ignored.
void forward(const SDL_Event& event, Devices& devices);

/// What the player's keyboard layout has on a key that types a letter or sign; otherwise empty.
std::string_view key_label(Control key);

}  // namespace fixie::sdl
