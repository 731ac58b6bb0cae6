// Which controls do what.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/runtime/control.hpp"

namespace fixie {

enum class Action : uint8_t {
    // clang-format off
    forward, backward, strafe_left, strafe_right, turn_left, turn_right, look_up, look_down,
    fire, jump, use, next_weapon, previous_weapon, map, menu, centre_view,  // in the order of `Button`
    weapon_1, weapon_2, weapon_3, weapon_4, weapon_5, weapon_6, weapon_7, weapon_8,
    quick_save, quick_load,
    // clang-format on
};
inline constexpr size_t action_count = static_cast<size_t>(Action::quick_load) + 1;

/// As the settings file spells them.
inline constexpr auto action_names = std::to_array<std::string_view>({
    // clang-format off
    "forward", "backward", "strafe_left", "strafe_right", "turn_left", "turn_right", "look_up", "look_down",
    "fire", "jump", "use", "next_weapon", "previous_weapon", "map", "menu", "centre_view",
    "weapon_1", "weapon_2", "weapon_3", "weapon_4", "weapon_5", "weapon_6", "weapon_7", "weapon_8",
    "quick_save", "quick_load",
    // clang-format on
});
static_assert(action_names.size() == action_count);

enum class Device : uint8_t { keys_and_mouse, pad };

constexpr Device device_of(Control control) { return is_pad(control) ? Device::pad : Device::keys_and_mouse; }

/// Escape and Start always open the menu, so that no set of bindings can shut a player out of it.
constexpr bool is_reserved(Control control) { return control == Control::escape || control == Control::pad_start; }

/// An action has up to two controls on each device, and a control has at most one action.
class Bindings {
public:
    using Pair = std::array<Control, 2>;  // the used places come first

    /// The standard ones.
    Bindings();

    [[nodiscard]] const Pair& of(Action action, Device device) const {
        return pairs_[static_cast<size_t>(device)][static_cast<size_t>(action)];
    }
    [[nodiscard]] bool has(Action action, Control control) const;

    /// Takes the control from whatever action had it. If this action already has two, the older one goes.
    void bind(Action action, Control control);
    void unbind(Control control);
    void clear(Action action, Device device);
    void reset(Device device);

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<std::array<Pair, action_count>, 2> pairs_;
};

}  // namespace fixie
