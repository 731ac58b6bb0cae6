#include <gtest/gtest.h>

#include "hosts/sdl/events.hpp"

namespace fixie::sdl {
namespace {

/// SDL's virtual pad goes through the same events as a real one.
class Pad : public testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError(); }
    void TearDown() override { SDL_Quit(); }

    void plug_in() {
        index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
        tick();
        pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        ASSERT_NE(pad, nullptr) << "it was not opened";
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        for (int32_t settling = 0; settling < 4; ++settling) tick();
    }
    Controls tick() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) forward(event, devices);
        return devices.take({});
    }

    Bindings bindings;
    Settings settings;
    Devices devices{bindings, settings};
    SDL_Joystick* pad = nullptr;
    int index = 0;
};

TEST_F(Pad, PluggedInDuringPlayWalksFiresAndOpensTheMenu) {
    tick();
    plug_in();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, 1);
    EXPECT_EQ(tick().command, Command::menu);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -19000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    tick();
    const PlayerInput input = tick().input.players[0];
    EXPECT_NEAR(input.forward, 64, 2);
    EXPECT_LT(input.turn, 0);
    EXPECT_EQ(input.buttons, PlayerInput::bit(Button::fire));
}

TEST_F(Pad, UnpluggedLeavesNothingHeld) {
    plug_in();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    EXPECT_EQ(tick().input.players[0].forward, 127);
    SDL_JoystickDetachVirtual(index);
    EXPECT_EQ(tick().input.players[0].forward, 0);
}

}  // namespace
}  // namespace fixie::sdl
