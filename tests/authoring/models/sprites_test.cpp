#include "authoring/models/sprites.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/models/model_reader.hpp"
#include "games/shooter/things.hpp"

namespace fixie::models {
namespace {

Frames draw(std::string_view text, const Profile& target = desktop_profile) {
    const std::string materials = "material red red 9\nmaterial blue blue 9\nmaterial lamp glow_green 12\n";
    const Model model = parse_model(materials + std::string{text}, "m.model");
    return draw_sprite(model, model.sprites.front(), target);
}

/// From the front, with a texel to each unit and the origin at the anchor.
Drawing flat(std::string_view solids, const Profile& target = desktop_profile) {
    return draw(std::string{solids} + "\nsprite s centred pitch 0\nfull 100 rest\ntiny 100 rest", target)
        .drawings.front();
}

/// With y up, as in the model.
Texel texel_at(const Drawing& drawing, int32_t x, int32_t y) {
    const int32_t column = drawing.anchor_x + x;
    const int32_t row = drawing.anchor_y - 1 - y;
    return drawing.bitmap.contains(column, row) ? drawing.bitmap.at(column, row) : Texel{};
}

Ramp ramp_at(const Drawing& drawing, int32_t x, int32_t y) {
    return static_cast<Ramp>(texel_at(drawing, x, y).value() >> 4);
}
int32_t shade_at(const Drawing& drawing, int32_t x, int32_t y) { return texel_at(drawing, x, y).value() & 15; }

double area(const Drawing& drawing) {
    return static_cast<double>(std::ranges::count_if(drawing.bitmap.pixels, &Texel::has_value));
}

TEST(Rendering, EachShapeCoversTheAreaThatGeometryGivesIt) {
    const std::vector<std::pair<std::string_view, double>> areas{
        {"box lamp 0 0 0 60 40 10 round 0", 2400},           {"box lamp 0 0 0 60 40 60 bevel 10", 2200},
        {"box lamp 0 0 0 60 40 10 taper 0 1 round 0", 1200}, {"ball lamp 0 0 0 60 40 20", 1885},
        {"drum lamp 0 0 0 60 10 60 turn 90 0 0", 2827},      {"nut lamp 0 0 0 60 10 60 turn 90 0 0", 3118},
        {"ring lamp 0 0 0 60 10 turn 90 0 0", 1571},         {"rod lamp 0 0 0 30 40 0 40 20 round 0", 1500},
        {"bar lamp 0 0 0 30 40 0 20 5 round 0", 1000},       {"limb lamp 0 0 0 30 40 0 20", 1314},
    };
    for (const auto& [solid, expected] : areas) EXPECT_NEAR(area(flat(solid)), expected, expected * 0.03) << solid;
}

TEST(Rendering, LightComesFromTheUpperLeft) {
    const Drawing ball = flat("ball red 0 0 0 40");
    EXPECT_GT(shade_at(ball, -9, 9), shade_at(ball, 9, 9));
    EXPECT_GT(shade_at(ball, -9, 9), shade_at(ball, -9, -9));
}

TEST(Rendering, SolidsCastShadowsButLightsDoNot) {
    const std::string wall = "box red 0 0 0 80 80 2\n";
    const int32_t open = shade_at(flat(wall), 15, -19);
    EXPECT_LT(shade_at(flat(wall + "ball blue 0 0 20 12"), 15, -19), open);
    EXPECT_EQ(shade_at(flat(wall + "ball lamp 0 0 20 12"), 15, -19), open);
}

TEST(Rendering, TheNearerSolidIsSeenWhateverTheOrder) {
    EXPECT_EQ(ramp_at(flat("ball blue 0 0 9 10\nball red 0 0 0 20"), 0, 0), Ramp::blue);
    EXPECT_EQ(ramp_at(flat("ball red 0 0 0 20\nball blue 0 0 9 10"), 0, 0), Ramp::blue);
}

TEST(Rendering, CutsAndPaintFollowEachCopyOfTheirSolid) {
    const Drawing plates = flat("box red 20 0 0 30 30 4 mirror\ncut box red 28 0 0 6 6 9\npaint ball lamp 12 0 0 8");
    for (const int32_t side : {-1, 1}) {
        EXPECT_EQ(texel_at(plates, side * 28, 0), std::nullopt);
        EXPECT_EQ(texel_at(plates, side * 12, 0), colour(Ramp::glow_green, 12));
        EXPECT_EQ(ramp_at(plates, side * 20, 0), Ramp::red);
    }
}

TEST(Rendering, StripesAlternate) {
    const Drawing pole = flat("material candy red 9 stripes blue 0 20 0\nbox candy 0 0 0 10 60 4");
    EXPECT_EQ(ramp_at(pole, 0, 0), Ramp::red);
    EXPECT_EQ(ramp_at(pole, 0, 10), Ramp::blue);
    EXPECT_EQ(ramp_at(pole, 0, 20), Ramp::red);
}

TEST(Rendering, OnlyHardSolidsInTheFullPackHaveAnOutline) {
    EXPECT_EQ(texel_at(flat("box red 0 0 0 20"), 10, 0), colour(Ramp::grey, 1));
    EXPECT_EQ(flat("box red 0 0 0 20", tiny_profile).bitmap.width, 20);
    EXPECT_EQ(flat("box lamp 0 0 0 20").bitmap.width, 20);
    EXPECT_EQ(flat("material mist grey 9 soft\nbox mist 0 0 0 20").bitmap.width, 20);
}

TEST(Sheets, NothingSinksBelowTheFloor) {
    const Drawing crate = draw("box red 0 20 0 40\nsprite s pitch 30\nfull 64 rest").drawings.front();
    EXPECT_EQ(crate.anchor_y, crate.bitmap.height);
}

TEST(Sheets, AHeldSpriteReachesSixPercentBelowTheView) {
    const Drawing pole = draw("rod red 0 -20 -80 0 -200 -80 10\nsprite s held\nfull 100 rest").drawings.front();
    EXPECT_EQ(pole.bitmap.height - pole.anchor_y, 6);
    EXPECT_NEAR(pole.anchor_y, 50 - 100.0 * 20 / 85, 2);
}

constexpr std::string_view nosed = "ball red 0 20 0 20\nball blue 0 20 25 10\npose hop\nmove all 0 9 0\nsprite s\n";

TEST(Sheets, TheViewerWalksRoundAnticlockwise) {
    const Frames frames = draw(std::string{nosed} + "full 100 rest:0124");
    ASSERT_EQ(frames.views, 8);
    EXPECT_EQ(ramp_at(frames.drawings[2], -25, 20), Ramp::blue);
    EXPECT_EQ(frames.drawings[6], mirrored(frames.drawings[2]));
    EXPECT_EQ(frames.drawings[3], frames.drawings[2]);
}

TEST(Sheets, APoseBorrowsTheViewsThatItLacksFromTheFirst) {
    const Frames frames = draw(std::string{nosed} + "full 100 rest:024 hop:0 hop");
    ASSERT_EQ(frames.views, 4);
    EXPECT_NE(frames.drawings[4], frames.drawings[0]);
    EXPECT_EQ(frames.drawings[4 + 2], mirrored(frames.drawings[2]));
    EXPECT_EQ(frames.drawings[8 + 2], frames.drawings[8]);
}

TEST(Sheets, AnEmptyOrEnormousPictureIsAnError) {
    using testing::HasSubstr;
    EXPECT_THAT([] { flat(""); }, testing::ThrowsMessage<InputError>(HasSubstr("nothing can be seen")));
    EXPECT_THAT([] { flat("box red 0 0 0 900 2 2"); }, testing::ThrowsMessage<InputError>(HasSubstr("400 texels")));
    EXPECT_THAT([] { flat("ball red 0 0 0 700 around 64 y"); },
                testing::ThrowsMessage<InputError>(HasSubstr("too much to draw")));
}

TEST(Sheets, AModelWithoutASpriteIsAnError) {
    const Source source{"assets/models/common.parts", {}, &desktop_profile};
    EXPECT_THAT([&] { bake_model(source); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("no 'sprite' line")));
}

std::map<std::string, Blob> bake_all(const Profile& target) {
    std::map<std::string, Blob> sheets;
    for (const auto& file : files_in("assets/models")) {
        if (extension_of(file) != ".model" || file.parent_path().has_extension()) continue;  // or another game's
        for (const Asset& asset : bake_model({file, {}, &target})) sheets[asset.name] = asset.bytes;
    }
    return sheets;
}

const Sheet& sheet_in(const Blob& bytes) { return *record_at<Sheet>(bytes.data(), 0); }

void expect_a_complete_robot(const Sheet& robot, size_t different_poses) {
    ASSERT_EQ(robot.poses, 8);
    ASSERT_GE(robot.views, 4);
    std::set<const Picture*> sides;
    for (const uint32_t quarter : {0U, 1U, 2U}) sides.insert(robot.frame(0, quarter * robot.views / 4).picture);
    EXPECT_EQ(sides.size(), 3U) << "front, side and back";
    std::set<const Picture*> poses;
    for (uint32_t pose = 0; pose < robot.poses; ++pose) poses.insert(robot.frame(pose).picture);
    EXPECT_GE(poses.size(), different_poses);
    EXPECT_NE(robot.frame(2).picture, robot.frame(0).picture) << "the wind-up must show";
}

void expect_all_sprites(const Profile& target, size_t budget_bytes, size_t different_poses) {
    const std::map<std::string, Blob> sheets = bake_all(target);
    for (size_t index = 0; index < shooter::thing_names.size(); ++index) {
        const auto kind = static_cast<shooter::ThingKind>(index);
        if (kind == shooter::ThingKind::blocker) continue;
        const std::string name{name_of(kind)};
        SCOPED_TRACE(name);
        ASSERT_TRUE(sheets.contains(name));
        if (is_monster(kind)) expect_a_complete_robot(sheet_in(sheets.at(name)), different_poses);
        if (is_weapon(kind)) {
            EXPECT_EQ(sheet_in(sheets.at("hand/" + name)).poses, 4);
        }
    }
    size_t bytes = 0;
    for (const auto& [name, sheet] : sheets) bytes += sheet.size();
    EXPECT_LE(bytes, budget_bytes);
}

TEST(ShooterSprites, AreCompleteAndFitTheDesktopsBudget) { expect_all_sprites(desktop_profile, size_t{260} << 10, 8); }
TEST(ShooterSprites, AreCompleteAndFitAMicrocontrollersFlash) { expect_all_sprites(tiny_profile, size_t{30} << 10, 3); }

}  // namespace
}  // namespace fixie::models
