#include <gtest/gtest.h>

#include <set>
#include <vector>

#include "engine/math/random.hpp"
#include "engine/runtime/clock.hpp"
#include "engine/runtime/devices.hpp"
#include "engine/runtime/seven_buttons.hpp"

namespace fixie {
namespace {

TEST(Clock, GivesSixtyTicksASecondAtAnyFrameRate) {
    for (const uint32_t frame_us : {1000U, 6250U, 12500U, 40000U}) {
        TickClock clock;
        int32_t ticks = 0;
        for (uint32_t time = 0; time < 100'000'000; time += frame_us) ticks += clock.advance(frame_us);
        EXPECT_EQ(ticks, 6000) << frame_us;
    }
}

TEST(Clock, SaysHowFarAFrameIsBetweenTicks) {
    TickClock clock;
    EXPECT_EQ(clock.advance(12'500), 0);
    EXPECT_EQ(clock.blend(), Fixed::ratio(3, 4));
    EXPECT_EQ(clock.advance(clock.until_tick_us() - 1), 0);
    EXPECT_EQ(clock.advance(1), 1);
}

TEST(Clock, DoesNotRaceAfterAStall) { EXPECT_EQ(TickClock{}.advance(UINT32_MAX), 15); }

class DevicesTest : public testing::Test {
protected:
    Controls controls() { return devices.take({}); }
    PlayerInput tick() { return controls().input.players[0]; }
    [[nodiscard]] int32_t pending_turn(Fixed blend) const {
        FrameRequest request{.blend = blend};
        devices.add_pending_look(request);
        return request.pending_turn;
    }

    Bindings bindings;
    Settings settings;
    Devices devices{bindings, settings};
};

TEST_F(DevicesTest, WAndSWalkAndAAndDStrafe) {
    devices.set(Control::w, true);
    devices.set(Control::a, true);
    EXPECT_EQ(tick(), (PlayerInput{.forward = 127, .right = -127, .wants_aim_help = true}));
    devices.release(Device::keys_and_mouse);
    devices.set(Control::s, true);
    devices.set(Control::d, true);
    EXPECT_EQ(tick(), (PlayerInput{.forward = -127, .right = 127, .wants_aim_help = true}));
}

TEST_F(DevicesTest, ATapShorterThanATickCounts) {
    devices.tap(Control::space);
    EXPECT_TRUE(tick().holds(Button::jump));
    EXPECT_FALSE(tick().holds(Button::jump));
}

TEST_F(DevicesTest, NotchesOfTheWheelInOneTickStaySeparatePresses) {
    for (int32_t notch = 0; notch < 3; ++notch) devices.tap(Control::wheel_down);
    for (const bool is_down : {true, false, true, false, true, false, false}) {
        EXPECT_EQ(tick().holds(Button::next_weapon), is_down);
    }
}

TEST_F(DevicesTest, AnActionIsHeldWhileEitherOfItsKeysIs) {
    devices.set(Control::w, true);
    tick();
    devices.tap(Control::up);
    EXPECT_EQ(tick().forward, 127);
    EXPECT_EQ(tick().forward, 127);
}

TEST_F(DevicesTest, NoMouseMovementIsLostHoweverSlowOrFast) {
    settings.set(Option::mouse_speed, 3);
    Random random{1};
    int64_t counts = 0;
    int64_t turned = 0;
    for (int32_t step = 0; step < 1000; ++step) {
        const int32_t move = step % 100 == 0 ? 50'000 : random.between(-1, 2);
        counts += move;
        devices.move_mouse(move, 0);
        turned += tick().turn;
    }
    EXPECT_LE(std::abs(2 * turned + 3 * counts), 1);  // half a unit may still be on its way
}

TEST_F(DevicesTest, TheViewFollowsTheMouseBeforeTheTickAndDoesNotJumpAtIt) {
    devices.move_mouse(8, 0);
    EXPECT_EQ(pending_turn({}), -100);
    EXPECT_EQ(tick().turn, -100);
    EXPECT_EQ(pending_turn({}), 0);
}

TEST_F(DevicesTest, KeysTurnSmoothlyAndFasterTheLongerTheyAreHeld) {
    devices.set(Control::left, true);
    tick();
    std::vector<int32_t> turns;
    for (int32_t step = 0; step < 30; ++step) {
        const int32_t shown = pending_turn(Fixed::whole(1));
        EXPECT_EQ(pending_turn(Fixed::ratio(1, 2)), shown / 2);
        turns.push_back(tick().turn);
        EXPECT_EQ(turns.back(), shown);
    }
    EXPECT_TRUE(std::ranges::is_sorted(turns));
    EXPECT_NEAR(turns.front() * 4, turns.back(), 4);
    EXPECT_NEAR(turns.back() * 60.0 * 360 / 65536, 200, 5);  // degrees a second
}

TEST_F(DevicesTest, InversionTurnsTheMouseOverAndMouseLookCanBeOff) {
    devices.move_mouse(0, -2);
    EXPECT_EQ(tick().look, 25);
    EXPECT_FALSE(tick().wants_aim_help);
    settings.set(Option::invert_look, 1);
    devices.move_mouse(0, -2);
    EXPECT_EQ(tick().look, -25);
    settings.set(Option::mouse_look, 0);
    devices.move_mouse(0, -2);
    EXPECT_EQ(tick().look, 0);
}

TEST_F(DevicesTest, AStickIsAnalogueOutsideARoundDeadZone) {
    devices.tilt(Stick::left, 4500, -4500);
    EXPECT_EQ(tick().forward, 0);
    devices.tilt(Stick::left, 0, -19000);
    EXPECT_NEAR(tick().forward, 64, 2);
    devices.tilt(Stick::left, 3000, -32768);
    const PlayerInput input = tick();
    EXPECT_NEAR(input.forward, 127, 1);
    EXPECT_NEAR(input.right, 11, 1);
}

TEST_F(DevicesTest, ATriggerCanBeRebound) {
    bindings.bind(Action::map, Control::right_trigger);
    devices.pull_trigger(Control::right_trigger, 30000);
    EXPECT_EQ(tick().buttons, PlayerInput::bit(Button::map));
}

TEST_F(DevicesTest, MenuPressesComeInOrderAndAHeldDirectionRepeats) {
    for (const Control key : {Control::down, Control::down, Control::enter}) devices.tap(key);
    for (const Command command : {Command::down, Command::down, Command::accept, Command::none}) {
        EXPECT_EQ(controls().command, command);
    }
    devices.set(Control::pad_up, true);
    int32_t steps = 0;
    for (int32_t step = 0; step < 60; ++step) steps += controls().command == Command::up ? 1 : 0;
    EXPECT_EQ(steps, 9);
}

TEST(Bindings, AControlHasOneActionAndAThirdReplacesTheOldest) {
    Bindings bindings;
    bindings.bind(Action::fire, Control::w);
    EXPECT_EQ(bindings.of(Action::forward, Device::keys_and_mouse), (Bindings::Pair{Control::up}));
    EXPECT_EQ(bindings.of(Action::fire, Device::keys_and_mouse), (Bindings::Pair{Control::left_ctrl, Control::w}));
}

TEST(Controls, HaveTheirOwnNames) {
    EXPECT_EQ(name_of(Control::f9), "F9");
    EXPECT_EQ(name_of(Control::keypad_enter), "Num Enter");
    EXPECT_EQ(name_of(Control::right_stick_down), "RS Down");
    std::set<std::string_view> names;
    for (int32_t number = 0; number < 256; ++number) {
        const std::string_view name = name_of(Control::none + number);
        EXPECT_TRUE(name.empty() || names.insert(name).second) << name;
    }
}

class SevenButtonsTest : public testing::Test {
protected:
    using Pad = SevenButtons;
    Controls controls(int32_t held) { return buttons.take(static_cast<uint8_t>(held), {}, {}); }
    PlayerInput hold(int32_t held) { return controls(held).input.players[0]; }

    SevenButtons buttons;
};

TEST_F(SevenButtonsTest, ReachEverything) {
    EXPECT_GT(hold(Pad::up).forward, 0);
    EXPECT_GT(hold(Pad::left).turn, 0);
    EXPECT_TRUE(hold(Pad::a).holds(Button::fire));
    EXPECT_TRUE(hold(Pad::b).holds(Button::use));
    EXPECT_TRUE(hold(0).holds(Button::jump));
    EXPECT_GT(hold(Pad::b | Pad::right).right, 0);
    EXPECT_GT(hold(Pad::c | Pad::up).look, 0);
    EXPECT_TRUE(hold(Pad::c | Pad::right).holds(Button::next_weapon));
    EXPECT_TRUE(hold(Pad::c | Pad::left).holds(Button::previous_weapon));
    EXPECT_TRUE(hold(Pad::c | Pad::a).holds(Button::map));
    hold(0);
    hold(Pad::c);
    EXPECT_EQ(controls(0).command, Command::menu);
}

TEST_F(SevenButtonsTest, AChordNeitherJumpsNorOpensTheMenu) {
    for (const int32_t held : {int32_t{Pad::b}, Pad::b | Pad::left, int32_t{Pad::b}}) hold(held);
    EXPECT_FALSE(hold(0).holds(Button::jump));
    for (const int32_t held : {int32_t{Pad::c}, Pad::c | Pad::up, int32_t{Pad::c}}) hold(held);
    EXPECT_EQ(controls(0).command, Command::none);
}

}  // namespace
}  // namespace fixie
