// What the player did during one tick, with the devices taken out of it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "engine/gfx/strip.hpp"
#include "engine/runtime/control.hpp"
#include "engine/runtime/input.hpp"
#include "engine/runtime/settings.hpp"

namespace fixie {

/// A press that is meant for the menus. One comes at a time, and a held direction repeats.
enum class Command : uint8_t {
    // clang-format off
    none, up, down, left, right, accept, back, menu, erase, click, scroll_up, scroll_down, quick_save, quick_load,
    // clang-format on
};

/// Screen pixels.
struct Pointer {
    int16_t x = 0, y = 0;
    bool moved = false;  // since the tick before
    bool held = false;
};

/// How a game wants its devices read.
enum class Scheme : uint8_t {
    first_person,  // the mouse is captured in play, and turns the view
    flat,          // turning and strafing both move sideways
    pointer,       // as `flat`, and the mouse is a pointer in play too
    two_players,   // as `flat`; each player has a pad, and half of the keys
};

class ControlSet {
public:
    constexpr void add(Control control) { bits_[index_of(control)] |= bit_of(control); }
    [[nodiscard]] constexpr bool has(Control control) const {
        return (bits_[index_of(control)] & bit_of(control)) != 0;
    }

private:
    static constexpr size_t index_of(Control control) { return static_cast<size_t>(control) / 8; }
    static constexpr uint8_t bit_of(Control control) {
        return static_cast<uint8_t>(1U << static_cast<size_t>(control) % 8);
    }

    std::array<uint8_t, 32> bits_{};
};

/// A microcontroller has no keyboard or mouse, and spends no memory on them.
struct EmptyControlSet {
    static constexpr void add(Control /*control*/) {}
    static constexpr bool has(Control /*control*/) { return false; }
};

struct Controls {
    Input input;
    Command command = Command::none;
    Control pressed = Control::none;  // for the rebinding screen
    Pointer pointer;
    ScreenSize screen;  // of the latest frame: what a menu does depends on where its rows are
    [[no_unique_address]] std::conditional_t<is_roomy, ControlSet, EmptyControlSet> down{};

    /// At any time in this tick, whatever it is bound to.
    [[nodiscard]] constexpr bool is_down(Control control) const { return down.has(control); }
};

/// For a flat game on a controller that knows no schemes, such as seven buttons: a turn becomes a move sideways.
constexpr Input flattened(Input input) {
    for (PlayerInput& player : input.players) {
        if (player.turn != 0) player.right = player.turn < 0 ? INT8_MAX : -INT8_MAX;
        player.turn = player.look = 0;
        player.wants_aim_help = false;
    }
    return input;
}

/// Repeats a held direction, as a keyboard does.
class Repeater {
public:
    constexpr void hold(Command command) {
        held_ = command >= Command::up && command <= Command::right ? command : Command::none;
        ticks_left_ = first_delay_ticks;
    }
    constexpr void release(Command command) {
        if (command == held_) held_ = Command::none;
    }
    constexpr Command tick() {
        if (held_ == Command::none || --ticks_left_ > 0) return Command::none;
        ticks_left_ = later_delay_ticks;
        return held_;
    }

private:
    static constexpr uint8_t first_delay_ticks = 22;
    static constexpr uint8_t later_delay_ticks = 5;

    Command held_ = Command::none;
    uint8_t ticks_left_ = 0;
};

}  // namespace fixie
