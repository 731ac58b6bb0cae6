#include "engine/runtime/devices.hpp"

#include <algorithm>

namespace fixie {
namespace {

constexpr int32_t full_tilt = 32767;
/// Few sticks reach the very end of their range in every direction.
constexpr int32_t nearly_full_tilt = 31000;
/// Lower than `press_strength`, so that a trembling stick does not press again and again.
constexpr int32_t release_strength = 32;
constexpr uint8_t most_untaken_presses = 4;

struct MenuControl {
    Command command;
    std::array<Control, 5> controls;
};

using enum Control;
constexpr auto menu_controls = std::to_array({
    MenuControl{Command::up, {up, w, pad_up, left_stick_up}},
    MenuControl{Command::down, {down, s, pad_down, left_stick_down}},
    MenuControl{Command::left, {left, a, pad_left, left_stick_left}},
    MenuControl{Command::right, {right, d, pad_right, left_stick_right}},
    MenuControl{Command::accept, {enter, keypad_enter, space, pad_south}},
    MenuControl{Command::back, {backspace, mouse_right, pad_east}},
    MenuControl{Command::menu, {escape, pad_start}},
    MenuControl{Command::erase, {del, pad_west}},
    MenuControl{Command::click, {mouse_left}},
    MenuControl{Command::scroll_up, {wheel_up}},
    MenuControl{Command::scroll_down, {wheel_down}},
});

Command menu_command_of(Control control) {
    for (const MenuControl& entry : menu_controls) {
        if (std::ranges::count(entry.controls, control) > 0) return entry.command;
    }
    return Command::none;
}

PlayerInput flat_input(Strengths strengths, const Settings& settings) {
    strengths[Action::strafe_left] = std::max(strengths[Action::strafe_left], strengths[Action::turn_left]);
    strengths[Action::strafe_right] = std::max(strengths[Action::strafe_right], strengths[Action::turn_right]);
    PlayerInput input = Steering{}.tick(strengths, settings);
    input.turn = input.look = 0;
    return input;
}

bool has_key(size_t player, Action action, size_t place) {
    if (action == Action::strafe_left || action == Action::strafe_right) return player == 0;
    if (action == Action::turn_left || action == Action::turn_right) return player == 1;
    return place == player;
}

}  // namespace

void Devices::tap(Control control) {
    set(control, true);
    set(control, false);
}

void Devices::pull_trigger(Control trigger, int32_t pull, size_t pad) {
    set_strength(trigger, pull * full_strength / full_tilt, pad);
}

void Devices::tilt(Stick stick, int32_t x, int32_t y, size_t pad) {
    const auto reach = static_cast<int32_t>(square_root(static_cast<uint64_t>(int64_t{x} * x + int64_t{y} * y)));
    const int32_t dead = full_tilt * (*settings_)[Option::dead_zone] / 100;
    const int32_t strength =
        std::clamp<int32_t>((reach - dead) * full_strength / (nearly_full_tilt - dead), 0, full_strength);
    const Control first = stick == Stick::left ? left_stick_left : right_stick_left;
    const std::array<int32_t, 4> leans{-x, x, -y, y};
    for (int32_t side = 0; side < 4; ++side) {
        set_strength(first + side, strength == 0 ? 0 : leans[static_cast<size_t>(side)] * strength / reach, pad);
    }
}

void Devices::move_mouse(int32_t x, int32_t y) {
    const int32_t speed = (*settings_)[Option::mouse_speed];
    turn_.add_mouse(x, -speed);
    if (!settings_->is_on(Option::mouse_look)) return;
    look_.add_mouse(y, settings_->is_on(Option::invert_look) ? speed : -speed);
    aims_with_mouse_ = aims_with_mouse_ || y != 0;
}

void Devices::point_at(int32_t x, int32_t y) {
    pointer_ = {.x = static_cast<int16_t>(x), .y = static_cast<int16_t>(y), .moved = true};
}

void Devices::release(Device device) {
    for (int32_t number = 1; number < 256; ++number) {
        if (device_of(none + number) != device) continue;
        for (size_t pad = 0; pad < max_players; ++pad) set(none + number, false, pad);
    }
}

void Devices::set_strength(Control control, int32_t strength, size_t pad) {
    if (control == none) return;
    const auto index = static_cast<size_t>(control);
    Source& source = sources_[pad];
    source.now[index] = static_cast<uint8_t>(std::clamp<int32_t>(strength, 0, full_strength));
    source.peak[index] = std::max(source.peak[index], source.now[index]);

    const uint8_t strongest = std::max(sources_[0].now[index], sources_[1].now[index]);
    const bool is_down = strongest >= (is_down_[index] ? release_strength : press_strength);
    if (is_down && !is_down_[index]) note_press(control);
    if (!is_down && is_down_[index]) repeater_.release(menu_command_of(control));
    is_down_[index] = is_down;
    strengths_[index] = strongest;
}

void Devices::note_press(Control control) {
    repeater_.hold(menu_command_of(control));
    presses_.add({command_of(control), control});
    if (is_pad(control)) aims_with_mouse_ = false;
    if (control >= left_stick_left && control <= right_stick_down) return;  // a stick says itself how hard it pushes

    for (size_t action = 0; action < action_count; ++action) {
        const bool is_new = strength_of(static_cast<Action>(action)) < press_strength;
        if (!is_new || !bindings_->has(static_cast<Action>(action), control)) continue;
        if (untaken_presses_[action] < most_untaken_presses) ++untaken_presses_[action];
    }
}

Command Devices::command_of(Control control) const {
    if (bindings_->has(Action::menu, control)) return Command::menu;
    if (bindings_->has(Action::quick_save, control)) return Command::quick_save;
    if (bindings_->has(Action::quick_load, control)) return Command::quick_load;
    return menu_command_of(control);
}

uint8_t Devices::strength_of(Action action) const {
    uint8_t strongest = 0;
    for (const Device device : {Device::keys_and_mouse, Device::pad}) {
        for (const Control control : bindings_->of(action, device)) {
            strongest = std::max(strongest, strengths_[static_cast<size_t>(control)]);
        }
    }
    return strongest;
}

Strengths Devices::take_strengths() {
    for (size_t action = 0; action < action_count; ++action) {
        uint8_t& taken = taken_.of[action];
        if (untaken_presses_[action] == 0) {
            taken = strength_of(static_cast<Action>(action));
        } else if (taken >= press_strength) {
            taken = 0;  // the game must see the release before it can see the next press
        } else {
            taken = full_strength;
            --untaken_presses_[action];
        }
    }
    return taken_;
}

Strengths Devices::share_of(size_t player) const {
    Strengths share;
    for (size_t number = 0; number < action_count; ++number) {
        const auto action = static_cast<Action>(number);
        for (size_t place = 0; place < 2; ++place) {
            const auto on_pad = static_cast<size_t>(bindings_->of(action, Device::pad)[place]);
            const auto key = static_cast<size_t>(bindings_->of(action, Device::keys_and_mouse)[place]);
            share[action] = std::max(share[action], sources_[player].peak[on_pad]);
            if (has_key(player, action, place)) share[action] = std::max(share[action], sources_[0].peak[key]);
        }
    }
    return share;
}

Input Devices::take_input(Scheme scheme) {
    const Strengths strengths = take_strengths();
    if (scheme == Scheme::first_person) {
        PlayerInput input = steering_.tick(strengths, *settings_);
        input.turn = turn_.take(input.turn);
        input.look = look_.take(input.look);
        input.wants_aim_help = input.wants_aim_help && !aims_with_mouse_;
        return {{input}};
    }
    turn_ = look_ = {};
    if (scheme != Scheme::two_players) return {{flat_input(strengths, *settings_)}};
    return {{flat_input(share_of(0), *settings_), flat_input(share_of(1), *settings_)}};
}

Controls Devices::take(ScreenSize screen, Scheme scheme) {
    Controls controls{.input = take_input(scheme), .pointer = pointer_, .screen = screen};
    controls.pointer.held = is_down_[static_cast<size_t>(mouse_left)];
    pointer_.moved = false;
    for (Source& source : sources_) {
        for (size_t index = 0; index < source.peak.size(); ++index) {
            if (source.peak[index] >= press_strength) controls.down.add(static_cast<Control>(index));
        }
        source.peak = source.now;
    }

    if (presses_.empty()) {
        controls.command = repeater_.tick();
    } else {
        controls.command = presses_[0].command;
        controls.pressed = presses_[0].control;
        std::copy(presses_.begin() + 1, presses_.end(), presses_.begin());
        presses_.resize(presses_.size() - 1);
    }
    return controls;
}

void Devices::add_pending_look(FrameRequest& request) const {
    request.pending_turn += turn_.pending(request.blend);
    request.pending_look += look_.pending(request.blend);
}

void Devices::Swing::add_mouse(int32_t counts, int32_t speed) {
    constexpr int64_t limit = 1 << 24;  // over a hundred turns
    mouse = static_cast<int32_t>(std::clamp(mouse + int64_t{counts} * speed, -limit, limit));
}

int16_t Devices::Swing::take(int16_t next_steady) {
    constexpr int32_t most_in_a_tick = 30000;  // leaves room for `steady`
    const int32_t whole_units = std::clamp(mouse / 2, -most_in_a_tick, most_in_a_tick);
    mouse -= whole_units * 2;
    const auto taken = static_cast<int16_t>(whole_units + steady);
    steady = next_steady;
    return taken;
}

int32_t Devices::Swing::pending(Fixed blend) const { return mouse / 2 + (blend * steady).floor(); }

}  // namespace fixie
