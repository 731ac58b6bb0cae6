#include "engine/runtime/seven_buttons.hpp"

#include <array>

namespace fixie {
namespace {

constexpr uint8_t longest_tap_ticks = 15;

/// What up, down, left, right, A and B do.
using Layer = std::array<Action, 6>;
using enum Action;
constexpr Layer plain_layer{forward, backward, turn_left, turn_right, fire, use};
constexpr Layer b_layer{forward, backward, strafe_left, strafe_right, fire, use};
constexpr Layer c_layer{look_up, look_down, previous_weapon, next_weapon, map, centre_view};

const Layer& layer_for(uint8_t held) {
    if ((held & SevenButtons::c) != 0) return c_layer;
    return (held & SevenButtons::b) != 0 ? b_layer : plain_layer;
}

}  // namespace

Controls SevenButtons::take(uint8_t held, const Settings& settings, ScreenSize screen) {
    Strengths strengths;
    const Layer& layer = layer_for(held);
    for (size_t button = 0; button < layer.size(); ++button) {
        if (((held >> button) & 1) != 0) strengths[layer[button]] = full_strength;
    }

    const int32_t pressed = held & ~held_before_;
    if ((pressed & b) != 0) tap_ticks_ = longest_tap_ticks;
    if ((held & (left | right | c)) != 0 && (held & b) != 0) tap_ticks_ = 0;
    if (tap_ticks_ > 0 && (held & b) == 0) strengths[jump] = full_strength;
    tap_ticks_ = tap_ticks_ > 0 && (held & b) != 0 ? static_cast<uint8_t>(tap_ticks_ - 1) : 0;

    Controls controls{.command = command_for(held), .screen = screen};
    controls.input.players[0] = steering_.tick(strengths, settings);
    held_before_ = held;
    return controls;
}

Command SevenButtons::command_for(uint8_t held) {
    const int32_t pressed = held & ~held_before_;
    const int32_t released = held_before_ & ~held;
    if ((pressed & c) != 0) c_is_alone_ = true;
    if ((held & c) != 0 && held != c) c_is_alone_ = false;

    Command command = (released & c) != 0 && c_is_alone_ ? Command::menu : Command::none;
    for (int32_t button = 0; button < 6; ++button) {
        const auto meaning = static_cast<Command>(static_cast<int32_t>(Command::up) + button);
        if (((released >> button) & 1) != 0) repeater_.release(meaning);
        if (((pressed >> button) & 1) == 0) continue;
        repeater_.hold(meaning);
        command = meaning;
    }
    return command != Command::none ? command : repeater_.tick();
}

}  // namespace fixie
