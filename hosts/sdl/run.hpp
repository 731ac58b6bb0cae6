// The SDL host: a window, sound, keyboard, mouse and pads.
#pragma once

#include "hosts/common/show.hpp"

namespace fixie::sdl {

/// Returns when the show is over or the window is closed. A size of 0 by 0 picks one that suits the display.
/// Throws if there is no display.
void run(Show& show, ScreenSize window_size);

}  // namespace fixie::sdl
