#include <gtest/gtest.h>

#include <map>
#include <memory>

#include "authoring/levels/load.hpp"
#include "engine/data/default_pack.hpp"
#include "games/shooter/rules/looks.hpp"
#include "games/shooter/rules/rules.hpp"
#include "games/shooter/view/tour.hpp"
#include "tests/support/screen.hpp"

namespace fixie::shooter {
namespace {

using fixie::testing::Screen;

constexpr std::string_view hall = R"(
kit = ["riveter", "rivets", "red_card"]
legend.g = "guard"
legend.m = "medkit"
legend.L = { lift = { rise = 1 } }
map = '''
.....L....
@......g..
...m....g.
'''
)";

class Shown : public ::testing::Test {
public:
    LoadedLevel loaded = parse_level(hall);
    std::unique_ptr<State> state = std::make_unique<State>();
    std::unique_ptr<Poses> poses = std::make_unique<Poses>();
    std::unique_ptr<Scene> scene = std::make_unique<Scene>();
    Art art;

    Shown() {
        start(*state, loaded.level(), {.invulnerable = true});
        resolve_art(art, default_pack(), loaded.level());
    }

    Player& player() const { return state->players[0]; }

    void hold(PlayerInput held, int ticks) const {
        for (int count = 0; count < ticks; ++count) {
            remember_poses(*poses, *state);
            SoundEvents sounds;
            tick(*state, loaded.level(), {{held}}, sounds);
        }
    }

    const View& view_at(FrameRequest request) const {
        request.size = {320, 200};
        prepare(*scene, *state, art, poses.get(), request);
        return scene->view;
    }

    Screen picture(ScreenSize size, int strip_width = 64, Colour background = black) const {
        prepare(*scene, *state, art, nullptr, {.size = size});
        return Screen{size, background}.draw([&](const Canvas& canvas) { draw(*scene, canvas); }, strip_width);
    }
};

TEST_F(Shown, EveryPixelIsDrawnAndStripsMakeNoDifferenceAtAnySize) {
    hold({.buttons = PlayerInput::bit(Button::fire), .forward = 127}, 40);
    player().hurt_flash = flash_ticks;
    player().message = Message::secret_found;
    for (const bool map_open : {false, true}) {
        player().map_open = map_open;
        for (const ScreenSize size :
             {ScreenSize{1, 1}, {60, 32}, {110, 88}, {160, 128}, {320, 200}, {333, 700}, {1000, 90}, {900, 500}}) {
            EXPECT_EQ(picture(size, size.width, black).differences(picture(size, 3, white)), 0) << size.width;
        }
    }
}

TEST_F(Shown, CameraMonstersAndLiftsGlideBetweenTicks) {
    const auto lift_height = [&](Fixed blend) { return view_at({.blend = blend}).world.gap(square_cell(5, 2)).floor; };
    do {
        hold({}, 1);
    } while (lift_height({}) == lift_height(Fixed::whole(1)) && state->tally.ticks < 600);
    hold({.forward = 127}, 10);
    const Fixed half = Fixed::ratio(1, 2);
    EXPECT_NE(lift_height({}), lift_height(half));
    EXPECT_NEAR(lift_height(half), (lift_height({}) + lift_height(Fixed::whole(1))) / 2.0, 1);
    EXPECT_EQ(view_at({.blend = half}).eye.point, mix(poses->player.position.point, player().position.point, half));

    poses->monsters[0].point = state->monsters[0].position.point - Vec2{half, {}};
    EXPECT_EQ(Moment(*state, poses.get(), half).monster(0).point,
              (state->monsters[0].position.point - Vec2{half / 2, {}}));
}

TEST_F(Shown, ATeleportIsNotSmeared) {
    hold({.forward = 127}, 10);
    player().teleported = true;
    EXPECT_EQ(view_at({.blend = {}}).eye.point, player().position.point);
}

TEST_F(Shown, MouseLookShowsBeforeTheNextTick) {
    const View& view = view_at({.pending_turn = 500, .pending_look = 500});
    EXPECT_EQ(view.lens.facing, player().angle + Angle{500});
    EXPECT_GT(view.lens.horizon, view.lens.size.height / 2);
}

TEST_F(Shown, ComfortSettingsTurnBobbingShakeAndFlashOff) {
    hold({.forward = 127}, 22);
    player().shake = player().hurt_flash = flash_ticks;
    player().bob_phase = degrees(45);
    const int32_t steady_eye = player().position.z + player().eye;
    EXPECT_NE(view_at({}).eye_height, steady_eye);
    EXPECT_NE(scene->view.lens.facing, player().angle);
    EXPECT_GT(scene->overlay.left_flash, 0);
    EXPECT_EQ(view_at({.comfort = {.bobbing = 0, .shake = 0, .flash = 0}}).eye_height, steady_eye);
    EXPECT_EQ(scene->view.lens.facing, player().angle);
    EXPECT_EQ(scene->overlay.left_flash, 0);
    EXPECT_TRUE(scene->overlay.shows_hit);
}

TEST_F(Shown, AShotLightsTheRoom) {
    hold({}, 30);
    Gloom brightest = 0;
    for (int count = 0; count < 10; ++count) {
        hold({.buttons = PlayerInput::bit(Button::fire)}, 1);
        brightest = std::max(brightest, view_at({}).glare);
    }
    EXPECT_GE(brightest, 32);
}

TEST_F(Shown, HealthAmmunitionAndCardsShowOnTheSmallestScreenAndOnALargeOne) {
    for (const ScreenSize size : {ScreenSize{60, 32}, {110, 88}, {1280, 720}}) {
        for (uint8_t* const value :
             {&player().kit.health, &player().kit.armour, &player().kit.rounds(Ammo::rivets), &player().cards}) {
            const Screen before = picture(size);
            *value ^= 4;
            EXPECT_GT(picture(size).differences(before), 0) << size.width;
        }
    }
}

TEST_F(Shown, TheMapShowsOnlyWhatHasBeenSeen) {
    player().map_open = true;
    const auto floor = static_cast<Colour>(
        (art.world.textures.at(world_of(*state, art.level).type(0).floor_texture)->palette[0] & 0xF0) + 6);
    state->seen.reset(map_size(loaded.level()));
    const int in_status_bar = picture({640, 400}).count(floor);
    hold({}, 60);
    EXPECT_GT(picture({640, 400}).count(floor), in_status_bar + 5000);
}

TEST_F(Shown, ALongTextGivesEachOfItsPagesTheSameTime) {
    std::string story;
    for (int word = 100; word < 160; ++word) story += "w" + std::to_string(word) + " ";
    loaded = parse_level("map = '@.'\nthing = [{ kind = 'terminal', at = [1.5, 0.5], text = '" + story + "' }]");
    start(*state, loaded.level(), {});
    resolve_art(art, default_pack(), loaded.level());
    player().message = Message::level_text;
    player().message_detail = static_cast<uint8_t>(LevelText::first_message);
    std::map<std::string_view, int> ticks_by_page;
    const uint16_t duration = reading_ticks(loaded.level().text(LevelText::first_message).size());
    for (player().message_ticks = duration; player().message_ticks > 0; --player().message_ticks) {
        prepare(*scene, *state, art, nullptr, {.size = {110, 88}});
        ++ticks_by_page[scene->overlay.lines[0]];
        const std::string_view last_line = scene->overlay.lines[scene->overlay.lines.size() - 1];
        ASSERT_EQ(scene->overlay.has_more_text, last_line.find("w159") == std::string_view::npos);
    }
    ASSERT_GT(ticks_by_page.size(), 2U);
    for (const auto& [page, ticks] : ticks_by_page)
        EXPECT_NEAR(ticks, 1.0 * duration / static_cast<double>(ticks_by_page.size()), 2) << page;
}

TEST_F(Shown, TheTourLooksFourWaysFromEachMonsterWithoutShowingIt) {
    ASSERT_EQ(start_tour(*state, loaded.level()), 8);
    for (int frame = 0; frame < 8; ++frame) {
        prepare_tour_frame(*scene, *state, art, frame, {.size = {320, 200}});
        EXPECT_EQ(scene->view.eye.point, state->monsters[frame / 4].position.point);
        EXPECT_EQ(scene->view.lens.facing.raw, 4096 + frame % 4 * 16384);
        for (const ViewSprite& sprite : scene->view.sprites) EXPECT_GT(sprite.reach, Fixed::ratio(1, 8).raw);
    }
}

}  // namespace
}  // namespace fixie::shooter
