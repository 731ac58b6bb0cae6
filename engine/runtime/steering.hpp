// From how hard each action is pressed to a player's input. Every kind of controller ends here.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/runtime/bindings.hpp"
#include "engine/runtime/input.hpp"
#include "engine/runtime/settings.hpp"

namespace fixie {

inline constexpr uint8_t full_strength = 127;

/// From here on, an analogue control counts as a pressed button.
inline constexpr uint8_t press_strength = 48;

struct Strengths {
    std::array<uint8_t, action_count> of{};

    constexpr uint8_t& operator[](Action action) { return of[static_cast<size_t>(action)]; }
    constexpr uint8_t operator[](Action action) const { return of[static_cast<size_t>(action)]; }
};

class Steering {
public:
    /// Turning starts slowly, so that a tap aims finely, and speeds up while it is held.
    PlayerInput tick(const Strengths& strengths, const Settings& settings);

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("turn_ticks", self.turn_ticks_);
        visit("look_ticks", self.look_ticks_);
    }

private:
    int8_t turn_ticks_ = 0, look_ticks_ = 0;  // how long each has been held; the sign is its direction
};

}  // namespace fixie
