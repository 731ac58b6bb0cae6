// Every key, button and stick direction has one number, the same on every host.
#pragma once

#include <cstdint>
#include <string_view>

namespace fixie {

/// A key is its USB HID usage, which names a position and not a letter. Those that the engine itself refers to are
/// listed, as a US keyboard labels them. Mouse and pad take a range of usages that keyboards don't have.
enum class Control : uint8_t {  // NOLINT(readability-enum-initial-value): runs of usages
    // clang-format off
    none = 0,
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
    enter, escape, backspace, tab, space,
    f5 = 62, f9 = 66,
    home = 74, page_up, del, end, page_down, right, left, down, up,
    keypad_enter = 88,

    mouse_left = 0xB0, mouse_middle, mouse_right, mouse_4, mouse_5, wheel_up, wheel_down,

    pad_south = 0xC0, pad_east, pad_west, pad_north, pad_select, pad_home, pad_start, left_stick, right_stick,
    left_shoulder, right_shoulder, pad_up, pad_down, pad_left, pad_right, left_trigger, right_trigger,
    left_stick_left, left_stick_right, left_stick_up, left_stick_down,
    right_stick_left, right_stick_right, right_stick_up, right_stick_down,

    left_ctrl = 0xE0, left_shift, left_alt, left_meta, right_ctrl, right_shift, right_alt, right_meta,
    // clang-format on
};

constexpr bool is_pad(Control control) { return control >= Control::pad_south && control < Control::left_ctrl; }
constexpr bool is_mouse(Control control) { return control >= Control::mouse_left && control < Control::pad_south; }

constexpr Control operator+(Control first, int32_t offset) {
    return static_cast<Control>(static_cast<int32_t>(first) + offset);
}

/// As the settings file spells it. Empty for a number that stands for nothing, which cannot be bound.
std::string_view name_of(Control control);

}  // namespace fixie
