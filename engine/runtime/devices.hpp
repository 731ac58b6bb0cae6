// Keyboard, mouse and pad. A host reports events as they come, and takes the result once a tick.
#pragma once

#include <array>
#include <cstdint>

#include "engine/data/fixed_list.hpp"
#include "engine/gfx/frame_request.hpp"
#include "engine/runtime/controls.hpp"
#include "engine/runtime/steering.hpp"

namespace fixie {

enum class Stick : uint8_t { left, right };

class Devices {
public:
    /// Both outlive this, and may change at any time.
    Devices(const Bindings& bindings, const Settings& settings) : bindings_{&bindings}, settings_{&settings} {}

    /// A press always reaches a tick, however short it is, and two presses never merge into one.
    void set(Control control, bool down) { set_strength(control, down ? full_strength : 0); }
    /// For a wheel's notch.
    void tap(Control control);
    /// `pull` is from 0 to 32767.
    void pull_trigger(Control trigger, int32_t pull);
    /// Each from -32768 to 32767, towards the right and the bottom. The dead zone is round.
    void tilt(Stick stick, int32_t x, int32_t y);
    /// In the mouse's own counts, towards the right and the bottom.
    void move_mouse(int32_t x, int32_t y);
    /// In the pixels of the frame.
    void point_at(int32_t x, int32_t y);
    /// For when releases will not be reported: the focus has gone, or a pad was unplugged.
    void release(Device device);

    Controls take(ScreenSize screen);

    /// Adds the turning that no tick has taken yet, so that the view follows the hand in every frame.
    void add_pending_look(FrameRequest& request) const;

private:
    /// Turning about one axis that is on its way to the game.
    struct Swing {
        int32_t mouse = 0;   // halves of an `Angle` unit
        int16_t steady = 0;  // from keys and sticks: frames show it growing, and then the next tick takes it

        void add_mouse(int32_t counts, int32_t speed);
        int16_t take(int16_t next_steady);
        [[nodiscard]] int32_t pending(Fixed blend) const;
    };
    struct Press {
        Command command = Command::none;
        Control control = Control::none;
    };

    void set_strength(Control control, int32_t strength);
    void note_press(Control control);
    [[nodiscard]] Command command_of(Control control) const;
    [[nodiscard]] uint8_t strength_of(Action action) const;
    Strengths take_strengths();

    const Bindings* bindings_;
    const Settings* settings_;
    std::array<uint8_t, 256> strengths_{};  // by `Control`
    std::array<bool, 256> is_down_{};
    std::array<uint8_t, action_count> untaken_presses_{};
    Strengths taken_;  // by the latest tick
    FixedList<Press, 16> presses_;
    Repeater repeater_;
    Steering steering_;
    Swing turn_, look_;
    Pointer pointer_;
    bool aims_with_mouse_ = false;
};

}  // namespace fixie
