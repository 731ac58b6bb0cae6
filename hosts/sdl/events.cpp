#include "hosts/sdl/events.hpp"

#include <algorithm>
#include <cstdlib>

namespace fixie::sdl {
namespace {

// SDL's scancodes are USB HID usages, and its buttons are in the engine's order.
static_assert(Control::none + SDL_SCANCODE_UP == Control::up &&
              Control::none + SDL_SCANCODE_RGUI == Control::right_meta);
static_assert(Control::mouse_left + (SDL_BUTTON_X2 - SDL_BUTTON_LEFT) == Control::mouse_5);
static_assert(Control::pad_south + SDL_CONTROLLER_BUTTON_DPAD_RIGHT == Control::pad_right);

Control key_of(SDL_Scancode scancode) {
    const Control key = scancode <= SDL_SCANCODE_RGUI ? Control::none + scancode : Control::none;
    return is_mouse(key) || is_pad(key) ? Control::none : key;
}

void turn_wheel(int32_t notches, Devices& devices) {
    for (int32_t left = std::min(std::abs(notches), 4); left > 0; --left) {
        devices.tap(notches > 0 ? Control::wheel_up : Control::wheel_down);
    }
}

/// SDL gives each pad the lowest free number as it is plugged in.
size_t number_of(SDL_JoystickID pad) {
    return static_cast<size_t>(std::max(SDL_GameControllerGetPlayerIndex(SDL_GameControllerFromInstanceID(pad)), 0)) %
           max_players;
}

void move_axis(const SDL_ControllerAxisEvent& event, Devices& devices) {
    if (event.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        devices.pull_trigger(Control::left_trigger + (event.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT), event.value,
                             number_of(event.which));
        return;
    }
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(event.which);
    const bool is_left = event.axis <= SDL_CONTROLLER_AXIS_LEFTY;
    devices.tilt(is_left ? Stick::left : Stick::right,
                 SDL_GameControllerGetAxis(pad, is_left ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX),
                 SDL_GameControllerGetAxis(pad, is_left ? SDL_CONTROLLER_AXIS_LEFTY : SDL_CONTROLLER_AXIS_RIGHTY),
                 number_of(event.which));
}

}  // namespace

void forward(const SDL_Event& event, Devices& devices) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: devices.set(key_of(event.key.keysym.scancode), event.type == SDL_KEYDOWN); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button > SDL_BUTTON_X2) break;
            devices.set(Control::mouse_left + (event.button.button - SDL_BUTTON_LEFT),
                        event.type == SDL_MOUSEBUTTONDOWN);
            break;
        case SDL_MOUSEWHEEL: turn_wheel(event.wheel.y, devices); break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) break;
            devices.set(Control::pad_south + event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN,
                        number_of(event.cbutton.which));
            break;
        case SDL_CONTROLLERAXISMOTION: move_axis(event.caxis, devices); break;
        case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            devices.release(Device::pad);
            break;
        default: break;
    }
}

std::string_view key_label(Control key) {
    if (is_mouse(key) || is_pad(key)) return {};
    constexpr SDL_Keycode last_latin_letter = 0x17F;  // the fonts have no others
    const SDL_Keycode letter = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
    return letter > ' ' && letter != SDLK_DELETE && letter <= last_latin_letter ? SDL_GetKeyName(letter) : "";
}

}  // namespace fixie::sdl
