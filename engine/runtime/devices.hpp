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
    /// `pad` is 0 or 1, and matters only when there are two players.
    void set(Control control, bool down, size_t pad = 0) { set_strength(control, down ? full_strength : 0, pad); }
    /// For a wheel's notch.
    void tap(Control control);
    /// `pull` is from 0 to 32767.
    void pull_trigger(Control trigger, int32_t pull, size_t pad = 0);
    /// Each from -32768 to 32767, towards the right and the bottom. The dead zone is round.
    void tilt(Stick stick, int32_t x, int32_t y, size_t pad = 0);
    /// In the mouse's own counts, towards the right and the bottom.
    void move_mouse(int32_t x, int32_t y);
    /// In the pixels of the frame.
    void point_at(int32_t x, int32_t y);
    /// For when releases will not be reported: the focus has gone, or a pad was unplugged.
    void release(Device device);

    /// Two players share the keys thus: the first has the first key of each action and both for strafing, and the
    /// second has the second key and both for turning. With the standard bindings that is WASD against the arrows.
    Controls take(ScreenSize screen, Scheme scheme = Scheme::first_person);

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
    /// One pad's share of the strengths, by `Control`. Keyboard and mouse count with the first.
    struct Source {
        std::array<uint8_t, 256> now{};
        std::array<uint8_t, 256> peak{};  // since the latest tick
    };

    void set_strength(Control control, int32_t strength, size_t pad);
    void note_press(Control control);
    [[nodiscard]] Command command_of(Control control) const;
    [[nodiscard]] uint8_t strength_of(Action action) const;
    Strengths take_strengths();
    [[nodiscard]] Strengths share_of(size_t player) const;
    Input take_input(Scheme scheme);

    const Bindings* bindings_;
    const Settings* settings_;
    std::array<uint8_t, 256> strengths_{};  // by `Control`
    std::array<bool, 256> is_down_{};
    std::array<Source, max_players> sources_{};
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
