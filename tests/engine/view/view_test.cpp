#include <gtest/gtest.h>

#include <cmath>

#include "kernels/frame_renderer.hpp"
#include "tests/engine/view/reference.hpp"
#include "tests/engine/view/test_world.hpp"

namespace fixie::testing {
namespace {

/// Pixels compared with the reference.
struct Agreement {
    int pixels = 0;
    int inexact = 0;  // differ from the reference at their centre
    int wrong = 0;    // and anywhere else within `slack`

    void compare(const Reference& reference, const Columns& columns, int x, int y, double slack) {
        const Colour drawn = columns.at(x, y);
        const auto matches = [&](double right, double down) {
            const Sample sample = reference.at(x + 0.5 + right, y + 0.5 + down);
            const double shade = (sample.bright & 15) - sample.dimming;
            return drawn >> 4 == sample.bright >> 4 && std::abs((drawn & 15) - shade) < 1.2;
        };
        ++pixels;
        if (matches(0, 0)) return;
        ++inexact;
        for (int step = 0; step < 81; ++step) {
            if (matches(slack * (step % 9 - 4) / 4, slack * (std::floor(step / 9.0) - 4) / 4)) return;
        }
        ++wrong;
    }
};

std::vector<Billboard> scatter_sprites(const TestWorld& world, View& view, Random& random) {
    std::vector<Billboard> billboards;
    for (int count = 0; count < 30; ++count) {
        const Cell cell = world.open_cell(random);
        const Billboard billboard{world.world().centre(cell),
                                  from_height(world.world().gap(cell).floor),
                                  {world.sprite(), random.one_in(2)},
                                  sprite_texels_per_square};
        const Sighting sighting = view.sight(billboard.point);
        if (view.may_show(sighting, Fixed::ratio(1, 4))) {
            view.add_sprite(sighting, billboard.z, billboard.frame, billboard.texels_per_square, 0);
        }
        billboards.push_back(billboard);
    }
    return billboards;
}

/// Compares some columns of each of some views.
Agreement agreement(const TestWorld& world, ScreenSize size, int views, int columns_each, double slack,
                    Random& random) {
    Agreement result;
    for (int trial = 0; trial < views; ++trial) {
        Camera camera = world.random_camera(random);
        // A grid ray cannot resolve a wall's corner that touches the eye; bodies keep a quarter square away from one.
        if (world.world().level().is_grid() &&
            (camera.place.point.x.fraction() + camera.place.point.y.fraction()).raw == 0) {
            camera.place.point = mix(camera.place.point, world.world().centre(camera.place.cell), Fixed::ratio(1, 8));
        }
        const auto view = world.view(camera, size);
        const Reference reference{*view, camera, scatter_sprites(world, *view, random)};
        for (int count = 0; count < columns_each; ++count) {
            const int x = random.below(size.width);
            const Columns columns{*view, x, x + 1};
            for (int y = 0; y < size.height; y += random.between(1, 1 + size.height / 100))
                result.compare(reference, columns, x, y, slack);
        }
    }
    return result;
}

class AnyWorld : public ::testing::TestWithParam<Shape> {};
INSTANTIATE_TEST_SUITE_P(View, AnyWorld, ::testing::Values(Shape::grid, Shape::square_sectors, Shape::crooked_sectors));

TEST_P(AnyWorld, AgreesWithThePerPixelReferenceFromTinyScreensTo8K) {
    Random random{1};
    const TestWorld world{random_terrain(14, 3, random), GetParam()};
    for (const ScreenSize size : {ScreenSize{60, 32}, {110, 88}, {701, 399}, {1920, 1080}, {3440, 900}, {7680, 4320}}) {
        const Agreement result = agreement(world, size, 40, 8, size.width < 4000 ? 0.5 : 1, random);
        EXPECT_LT(result.inexact, result.pixels / 20) << size.width;
        EXPECT_LE(result.wrong, result.pixels / 1000) << size.width;
    }
}

TEST_P(AnyWorld, AgreesWithTheReferenceAcrossAWholeMap) {
    Random random{2};
    const TestWorld world{random_terrain(GetParam() == Shape::grid ? 256 : 128, 100, random), GetParam()};
    for (const ScreenSize size : {ScreenSize{60, 32}, {7680, 4320}}) {
        const Agreement result = agreement(world, size, 16, 4, 1, random);
        EXPECT_LE(result.wrong, result.pixels / 500) << size.width;
    }
}

TEST_P(AnyWorld, FogDarkensWithDistanceAsInTheReference) {
    Random random{3};
    Terrain terrain = random_terrain(14, 6, random);
    terrain.fog = 40;
    const Agreement result = agreement({terrain, GetParam()}, {1280, 720}, 30, 6, 0.5, random);
    EXPECT_LE(result.wrong, result.pixels / 1000);
}

void count_writes(Span span) {
    for (int row = span.top; row < span.bottom; ++row) ++span.column[row];
}
constexpr Kernels counting_kernels{"counting",
                                   [](Span span, auto) { count_writes(span); },
                                   [](Span span, const auto&) { count_writes(span); },
                                   [](Span span, const auto&) { count_writes(span); },
                                   [](Span span, const auto&, auto) { count_writes(span); },
                                   [](Span span, const auto&, const auto&) { count_writes(span); },
                                   [](Span span, auto) { count_writes(span); }};

Detail random_detail(Random& random) {
    return {.column_step = static_cast<uint8_t>(random.between(1, 3)),
            .wall_textures = !random.one_in(4),
            .floor_textures = !random.one_in(4),
            .dithering = !random.one_in(4),
            .view_distance = static_cast<uint16_t>(random.between(2, 30))};
}

TEST_P(AnyWorld, WritesEachPixelOfTheWorldExactlyOnce) {
    Random random{4};
    const TestWorld world{random_terrain(20, 3, random), GetParam()};
    for (int trial = 0; trial < 300; ++trial) {
        const ScreenSize size{random.between(1, 200), random.between(1, 150)};
        const auto view = world.view(world.random_camera(random), size, random_detail(random));
        const Columns writes{*view, 0, size.width, counting_kernels};
        int miswritten = 0;
        for (int x = 0; x < size.width; ++x) {
            for (int y = 0; y < size.height; ++y) miswritten += writes.at(x, y) == 1 ? 0 : 1;
        }
        ASSERT_EQ(miswritten, 0) << "trial " << trial;
    }
}

TEST_P(AnyWorld, GivesTheSameFrameForAnyStripWidthThreadCountAndKernels) {
    Random random{5};
    Terrain terrain = random_terrain(20, 4, random);
    terrain.fog = 30;
    const TestWorld world{terrain, GetParam()};
    const auto frame = [](const View& view, FrameRenderer renderer) {
        std::vector<uint32_t> pixels(static_cast<size_t>(view.lens.size.width * view.lens.size.height));
        renderer.render(view.lens.size, pixels.data(), view.lens.size.width,
                        [&](const Canvas& canvas) { draw(view, canvas); });
        return pixels;
    };
    for (int trial = 0; trial < 24; ++trial) {
        const ScreenSize size{random.between(300, 700), random.between(200, 400)};
        const auto view = world.view(world.random_camera(random), size, random_detail(random));
        scatter_sprites(world, *view, random);
        const auto whole = frame(*view, FrameRenderer{1, portable_kernel_set(), size.width});
        for (const KernelSet kernels : kernel_sets()) {
            const int strip_width = random.one_in(3) ? random.between(1, 4) : random.between(5, 100);
            ASSERT_TRUE(frame(*view, FrameRenderer{random.between(1, 4), kernels, strip_width}) == whole)
                << kernels.drawing->name << ", strips of " << strip_width << ", trial " << trial;
        }
    }
}

TEST(View, OneLevelBuiltBothWaysLooksNearlyTheSame) {
    Random random{6};
    Terrain terrain = random_terrain(16, 4, random);
    terrain.fog = 20;
    const TestWorld grid{terrain, Shape::grid};
    const TestWorld sectors{terrain, Shape::square_sectors};
    constexpr ScreenSize size{320, 200};
    for (int trial = 0; trial < 20; ++trial) {
        Camera camera = grid.random_camera(random);
        camera.place.point = grid.world().centre(camera.place.cell) + Vec2{{1234}, {-4321}};
        const Columns from_grid{*grid.view(camera, size)};
        camera.place.cell = sectors.cell(square_x(camera.place.cell), square_y(camera.place.cell));
        const Columns from_sectors{*sectors.view(camera, size)};
        int different = 0;
        for (int x = 0; x < size.width; ++x) {
            for (int y = 0; y < size.height; ++y) different += from_grid.at(x, y) == from_sectors.at(x, y) ? 0 : 1;
        }
        EXPECT_LT(different, size.width * size.height / 50) << "trial " << trial;
    }
}

TEST(View, SeesThroughMorePortalsThanItsStackHolds) {
    Terrain terrain = flat_terrain(170);
    for (int index = 0; index < 170 * 170; ++index)
        terrain.squares[index].floor_texture = (index % 170 + index / 170) % 2 == 0 ? 0 : 3;
    const TestWorld world{terrain, Shape::square_sectors};
    const Camera camera{
        .place = {world.world().centre(0), 0}, .z = Fixed::whole(1), .yaw = degrees(44), .field_of_view = degrees(60)};
    const auto view = world.view(camera, {1920, 1080});
    const Reference reference{*view, camera};
    const Columns columns{*view, 950, 954};
    Agreement result;
    for (int y = 510; y < 560; ++y) result.compare(reference, columns, 953, y, 0.5);
    EXPECT_LE(result.wrong, 1);
}

TEST(View, AWiderScreenShowsMoreInsteadOfStretching) {
    const Lens usual{{1600, 800}, degrees(90), {}, {}};
    const Lens wide{{2400, 800}, degrees(90), {}, {}};
    EXPECT_EQ(usual.focal_length(), Fixed::whole(800));
    EXPECT_EQ(wide.focal_length(), usual.focal_length());
}

TEST(View, ACrowdedFrameKeepsTheNearestSprites) {
    const TestWorld world{flat_terrain(16), Shape::grid};
    const auto view = world.view({.place = {world.world().centre(0), 0}}, {160, 100}, {.sprite_limit = 2});
    for (const int depth : {9, 3, 7, 2, 8}) view->add_sprite({Fixed::whole(depth), {}}, {}, {world.sprite()}, 48, 0);
    ASSERT_EQ(view->sprites.size(), 2);
    EXPECT_NEAR(view->sprites[0].frame.bottom - view->sprites[0].frame.top, 80.0 / 2, 1);
    EXPECT_NEAR(view->sprites[1].frame.bottom - view->sprites[1].frame.top, 80.0 / 3, 1);
}

}  // namespace
}  // namespace fixie::testing
