#include "engine/runtime/bindings.hpp"

namespace fixie {
namespace {

using enum Control;
using Pairs = std::array<Bindings::Pair, action_count>;

// Both are by `Action`.
// clang-format off
constexpr Pairs standard_keys{{
    {w, up}, {s, down}, {a}, {d}, {left}, {right}, {page_up}, {page_down},
    {mouse_left, left_ctrl}, {space}, {e, mouse_right}, {wheel_down, x}, {wheel_up, z}, {tab, m}, {p}, {end},
    {digit_1}, {digit_2}, {digit_3}, {digit_4}, {digit_5}, {digit_6}, {digit_7}, {digit_8},
    {f5}, {f9},
}};
constexpr Pairs standard_pad{{
    {left_stick_up, pad_up}, {left_stick_down, pad_down}, {left_stick_left}, {left_stick_right},
    {right_stick_left, pad_left}, {right_stick_right, pad_right}, {right_stick_up}, {right_stick_down},
    {right_trigger, pad_east}, {pad_south, left_trigger}, {pad_west}, {right_shoulder, pad_north}, {left_shoulder},
    {pad_select}, {}, {right_stick},
}};
// clang-format on

}  // namespace

Bindings::Bindings() : pairs_{standard_keys, standard_pad} {}

bool Bindings::has(Action action, Control control) const {
    const Pair& pair = of(action, device_of(control));
    return control != none && (pair[0] == control || pair[1] == control);
}

void Bindings::unbind(Control control) {
    for (Pair& pair : pairs_[static_cast<size_t>(device_of(control))]) {
        if (pair[0] == control) pair = {pair[1], none};
        if (pair[1] == control) pair[1] = none;
    }
}

void Bindings::bind(Action action, Control control) {
    unbind(control);
    Pair& pair = pairs_[static_cast<size_t>(device_of(control))][static_cast<size_t>(action)];
    if (pair[1] != none) pair[0] = pair[1];
    pair[pair[0] == none ? 0 : 1] = control;
}

void Bindings::clear(Action action, Device device) {
    pairs_[static_cast<size_t>(device)][static_cast<size_t>(action)] = {};
}

void Bindings::reset(Device device) {
    pairs_[static_cast<size_t>(device)] = device == Device::pad ? standard_pad : standard_keys;
}

}  // namespace fixie
