// All that a host tells a game about the frame it wants. None of it affects play.
#pragma once

#include <cstdint>

#include "engine/gfx/strip.hpp"
#include "engine/math/fixed.hpp"

namespace fixie {

/// Looks traded for speed.
struct Detail {
    uint8_t column_step = 1;  // cast every 1st, 2nd or 3rd column; sprites and text stay sharp
    bool wall_textures = true;
    bool floor_textures = true;
    bool dithering = true;
    uint16_t view_distance = 2048;  // squares
    uint16_t sprite_limit = profile.sprites;
};

struct Comfort {
    uint8_t field_of_view = 90;  // degrees across a view of 2:1 or narrower; a wider one shows more
    uint8_t bobbing = 100;       // percent
    uint8_t shake = 100;         // percent
    uint8_t flash = 100;         // percent
};

struct FrameRequest {
    ScreenSize size;
    Fixed blend{Fixed::one};                     // from the previous tick (0) to the latest (1)
    int32_t pending_turn = 0, pending_look = 0;  // `Angle` units to add to the latest tick's, which are not blended
    Detail detail;
    Comfort comfort;
    bool scenery_only = false;  // the world alone, as a backdrop for menus
};

}  // namespace fixie
