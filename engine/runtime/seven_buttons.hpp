// The whole game and its menus on four directions and three buttons.
//
//     held    up, down   left, right   A      B                    C
//     none    walk       turn          fire   use; a tap jumps     a tap opens the menu
//     B       walk       strafe        fire
//     C       look       weapons       map    centre the view
//
// In a menu, A accepts and B goes back.
#pragma once

#include <cstdint>

#include "engine/runtime/controls.hpp"
#include "engine/runtime/steering.hpp"

namespace fixie {

class SevenButtons {
public:
    static constexpr uint8_t up = 1, down = 2, left = 4, right = 8, a = 16, b = 32, c = 64;

    /// Once a tick. `held` has a bit for each button that was down at any time since the call before.
    Controls take(uint8_t held, const Settings& settings, ScreenSize screen);

private:
    Command command_for(uint8_t held);

    Steering steering_;
    Repeater repeater_;
    uint8_t held_before_ = 0;
    uint8_t tap_ticks_ = 0;    // left for letting go of B to be a jump
    bool c_is_alone_ = false;  // nothing else was pressed while C was down
};

}  // namespace fixie
