// The one record that drives a game for one tick, from a player, a recording or a bot.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace fixie {

inline constexpr int32_t ticks_per_second = 60;
inline constexpr size_t max_players = 2;

enum class Button : uint8_t { fire, jump, use, next_weapon, previous_weapon, map, menu, centre_view };

struct PlayerInput {
    uint16_t buttons = 0;                  // a bit for each `Button` that was down at any time in this tick
    int8_t forward = 0, right = 0;         // -127 to 127
    int16_t turn = 0;                      // `Angle` units this tick, anticlockwise
    int16_t look = 0;                      // `Angle` units this tick, upwards
    int16_t pointer_x = 0, pointer_y = 0;  // in the game's world units
    uint8_t slot = 0;                      // a numbered choice such as a weapon, from 1; 0 for none
    bool wants_aim_help = false;           // the player has no mouse to aim up and down with

    static constexpr uint16_t bit(Button button) { return static_cast<uint16_t>(1U << static_cast<uint8_t>(button)); }
    [[nodiscard]] constexpr bool holds(Button button) const { return (buttons & bit(button)) != 0; }
    constexpr void press(Button button) { buttons |= bit(button); }
    friend constexpr bool operator==(const PlayerInput&, const PlayerInput&) = default;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("buttons", self.buttons);
        visit("forward", self.forward);
        visit("right", self.right);
        visit("turn", self.turn);
        visit("look", self.look);
        visit("pointer_x", self.pointer_x);
        visit("pointer_y", self.pointer_y);
        visit("slot", self.slot);
        visit("wants_aim_help", self.wants_aim_help);
    }
};

struct Input {
    std::array<PlayerInput, max_players> players{};

    friend constexpr bool operator==(const Input&, const Input&) = default;
    static constexpr void list_fields(auto& self, auto& visit) { visit("players", self.players); }
};

}  // namespace fixie
