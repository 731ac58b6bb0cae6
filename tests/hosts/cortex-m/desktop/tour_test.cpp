#include <gtest/gtest.h>

#include <memory>

#include "authoring/common/files.hpp"
#include "authoring/levels/load.hpp"
#include "games/shooter/view/tour.hpp"
#include "hosts/cortex-m/display.hpp"
#include "kernels/frame_buffer.hpp"
#include "kernels/frame_renderer.hpp"
#include "tests/hosts/cortex-m/agreement.hpp"
#include "tests/hosts/cortex-m/desktop/qemu.hpp"
#include "tests/support/outside.hpp"

namespace fixie::emulator {
namespace {

constexpr uint32_t frame_budget = 500'000;  // instructions, as the mean of a tour

/// The hashes of the tour's frames as this desktop draws them, with its own capacities and its vector kernels.
std::vector<uint32_t> tour_on_desktop(Level level) {
    const auto state = std::make_unique<shooter::State>();
    const auto scene = std::make_unique<shooter::Scene>();
    shooter::Art art;
    shooter::resolve_art(art, tiny_pack(), level);
    FrameRenderer renderer{1};
    FrameBuffer frame{board::screen};

    std::vector<uint32_t> hashes(shooter::start_tour(*state, level));
    for (size_t index = 0; index < hashes.size(); ++index) {
        shooter::prepare_tour_frame(*scene, *state, art, static_cast<int32_t>(index), cortex_m::frame_request);
        renderer.render(board::screen, frame.pixels(), frame.pitch(),
                        [&](const Canvas& canvas) { draw(*scene, canvas); });
        Hasher hasher;
        for (int32_t x = 0; x < board::screen.width; ++x) {
            for (int32_t y = 0; y < board::screen.height; ++y) {
                hash_pixel(hasher, cortex_m::to_rgb565(frame.pixels()[y * frame.pitch() + x]));
            }
        }
        hashes[index] = hasher.hash;
    }
    return hashes;
}

/// The instructions of each frame, which must be the frame that the desktop draws.
std::vector<uint32_t> tour(const std::string& name, const Blob& level) {
    const Reports reports = run("tour", tiny_pack_with({level}));
    EXPECT_TRUE(agree(reports.at("hash"), tour_on_desktop(Level{level}))) << name;
    return reports.at("instructions");
}

TEST(Tour, OfAnarchsLevelsIsAsOnTheDesktopAndWithinBudget) {
    const auto folder = outside("anarch");
    if (!exists(folder)) GTEST_SKIP() << folder << " is absent";

    std::vector<uint32_t> instructions;
    for (const auto& file : files_in(folder)) {
        std::ranges::copy(tour(file, load_level(file).bytes), std::back_inserter(instructions));
    }
    print_figure("instructions a frame, Anarch's levels", instructions);
    EXPECT_EQ(instructions.size(), 1072);
    EXPECT_LE(mean(instructions), frame_budget);
}

void expect_our_levels_within_budget(WorldKind kind, const std::string& name) {
    std::vector<uint32_t> instructions;
    for (const Asset& asset : our_levels()) {
        if (Level{asset.bytes}.header().kind != kind) continue;
        const std::vector<uint32_t> of_level = tour(asset.name, asset.bytes);
        print_figure("instructions a frame, " + asset.name, of_level);
        EXPECT_LE(mean(of_level), frame_budget) << asset.name;
        std::ranges::copy(of_level, std::back_inserter(instructions));
    }
    print_figure("instructions a frame, " + name, instructions);
    EXPECT_LE(mean(instructions), frame_budget);
}

TEST(Tour, OfOurGridLevelsIsAsOnTheDesktopAndWithinBudget) {
    expect_our_levels_within_budget(WorldKind::grid, "our grid levels");
}

TEST(Tour, OfOurSectorLevelsIsAsOnTheDesktopAndWithinBudget) {
    expect_our_levels_within_budget(WorldKind::sectors, "our sector levels");
}

}  // namespace
}  // namespace fixie::emulator
