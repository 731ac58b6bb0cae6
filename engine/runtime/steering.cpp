#include "engine/runtime/steering.hpp"

#include "engine/math/angle.hpp"

namespace fixie {
namespace {

// `Angle` units a tick, at the standard turning speed.
constexpr int32_t fastest_turn = degrees(200).raw / ticks_per_second;
constexpr int32_t fastest_look = degrees(100).raw / ticks_per_second;

// The speed grows evenly from 4/16 of the fastest.
constexpr int32_t ramp_ticks = 12;
constexpr int32_t ramp_start = 3;

int8_t balance(const Strengths& strengths, Action positive, Action negative) {
    return static_cast<int8_t>(strengths[positive] - strengths[negative]);
}

int16_t swing(int32_t push, int8_t& held_ticks, int32_t fastest, const Settings& settings) {
    const int32_t direction = push < 0 ? -1 : 1;
    const int32_t ticks = push == 0 ? 0 : std::clamp<int32_t>(held_ticks * direction, 0, ramp_ticks) + 1;
    held_ticks = static_cast<int8_t>(ticks * direction);

    // Squaring the push gives a stick fine control near its centre.
    const int32_t top = fastest * settings[Option::turn_speed] / 100;
    const int32_t speed = (top * push * push * (ramp_start + ticks) + (1 << 17)) >> 18;
    return static_cast<int16_t>(speed * direction);
}

}  // namespace

PlayerInput Steering::tick(const Strengths& strengths, const Settings& settings) {
    PlayerInput input;
    input.forward = balance(strengths, Action::forward, Action::backward);
    input.right = balance(strengths, Action::strafe_right, Action::strafe_left);
    input.turn = swing(balance(strengths, Action::turn_left, Action::turn_right), turn_ticks_, fastest_turn, settings);
    const int32_t look = balance(strengths, Action::look_up, Action::look_down);
    input.look = swing(settings.is_on(Option::invert_look) ? -look : look, look_ticks_, fastest_look, settings);
    input.wants_aim_help = settings.is_on(Option::aim_help);

    constexpr auto first_button = static_cast<size_t>(Action::fire);
    constexpr auto first_slot = static_cast<size_t>(Action::weapon_1);
    for (size_t action = first_button; action <= static_cast<size_t>(Action::weapon_8); ++action) {
        if (strengths.of[action] < press_strength) continue;
        if (action < first_slot) {
            input.press(static_cast<Button>(action - first_button));
        } else {
            input.slot = static_cast<uint8_t>(action - first_slot + 1);
        }
    }
    return input;
}

}  // namespace fixie
