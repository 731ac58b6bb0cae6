// A host for tests, which presses keys and reads the menus as a player would.
#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <vector>

#include "authoring/baker/pack_writer.hpp"
#include "authoring/levels/load.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/runtime/devices.hpp"
#include "games/arcade/arcade.hpp"
#include "tests/engine/runtime/memory_storage.hpp"

namespace fixie {

/// Walking straight on finishes it, with a gun in hand.
inline constexpr std::string_view corridor =
    "title = 'Corridor'\nmusic = 'docks'\nmap = '@.r.E'\n"
    "legend = { r = 'scattergun', E = 'exit' }";
inline constexpr std::string_view yard = R"(
title = 'Yard'
music = 'core'
kit = ['riveter', 'rivets']
map = '''
..........g
@...b....c.
.......g...
'''
legend = { g = 'guard', c = 'crawler', b = 'barrel' }
)";

/// The default pack with these levels in place of its own, and no demos.
inline Blob pack_with(const std::vector<std::string_view>& levels) {
    std::vector<Asset> assets = assets_of(default_pack());
    std::erase_if(assets,
                  [](const Asset& asset) { return asset.kind == AssetKind::level || asset.kind == AssetKind::demo; });
    for (const std::string_view level : levels) {
        assets.push_back(
            {AssetKind::level, "shooter/" + std::to_string(1000 + assets.size()), parse_level(level).bytes});
    }
    return write_pack(assets);
}

struct Cabinet {
    Blob pack;
    Settings settings;
    Bindings bindings;
    Devices devices{bindings, settings};
    Platform platform{.pack = Pack{pack}, .settings = &settings, .bindings = &bindings, .can_quit = true};
    ScreenSize screen{640, 360};
    std::unique_ptr<arcade::Arcade> arcade = std::make_unique<arcade::Arcade>();
    std::unique_ptr<arcade::Scene> scene = std::make_unique<arcade::Scene>();
    Output output;

    Cabinet(const std::vector<std::string_view>& levels, Storage* storage) : pack{pack_with(levels)} {
        platform.storage = storage;
    }

    void open(uint8_t level_number = 0) {
        output = {};
        arcade->open(platform, Launch{.level_number = level_number, .seed = 5});
    }
    void wait(int32_t ticks = 1) {
        while (ticks-- > 0) output = arcade->tick(platform, devices.take(screen, arcade->scheme()));
    }
    void press(Control control) {
        devices.tap(control);
        wait(2);
    }
    void hold(Control control, int32_t ticks) {
        devices.set(control, true);
        wait(ticks);
        devices.set(control, false);
    }

    const MenuScene& menu() {
        arcade->prepare(*scene, platform, {.size = screen});
        return scene->menu();
    }
    std::string_view heading() { return menu().page.heading; }
    const Row& row() { return menu().page.rows[menu().page.selected - menu().page.first_row]; }
    /// False if the page has no such row.
    bool go_to(std::string_view label) {
        for (int32_t step = 0; step < 40 && row().label != label; ++step) press(Control::down);
        return row().label == label;
    }
    void choose(std::initializer_list<std::string_view> labels) {
        for (const std::string_view label : labels) {
            ASSERT_TRUE(go_to(label)) << label << " is not on the page " << heading();
            press(Control::enter);
        }
    }

    [[nodiscard]] const shooter::State& state() const { return arcade->game<shooter::Game>()->state(); }
    [[nodiscard]] uint32_t hash() const { return hash_fields(state()); }
    [[nodiscard]] News news() const { return arcade->game<shooter::Game>()->menu().notice.news; }

    /// Runs, turns and fires, the same way for the same seed.
    void fight(uint32_t seed, int32_t ticks) {
        for (Random random{seed}; ticks > 0; --ticks) {
            Controls controls{.screen = screen};
            controls.input.players[0] = {.buttons = static_cast<uint16_t>(ticks % 20 == 9 ? 1 : 0),
                                         .forward = 40,
                                         .turn = static_cast<int16_t>(random.between(-200, 200))};
            output = arcade->tick(platform, controls);
        }
    }
    void finish_corridor() {
        hold(Control::w, 150);
        wait(60);
    }

    /// Column by column, drawn in strips of this width.
    std::vector<Colour> picture(int32_t strip_width) {
        menu();
        struct alignas(64) Block {
            std::array<Colour, 64> pixels;
        };
        std::vector<Block> blocks(static_cast<size_t>(strip_width * column_stride(screen.height) / 64 + 1));
        std::vector<Colour> pixels;
        for (int32_t left = 0; left < screen.width; left += strip_width) {
            const Strip strip{blocks[0].pixels.data(), left, std::min(left + strip_width, screen.width), screen.height};
            arcade::draw(*scene, {strip, &portable_kernels});
            for (int32_t x = left; x < strip.right; ++x) {
                pixels.insert(pixels.end(), strip.column(x), strip.column(x) + screen.height);
            }
        }
        return pixels;
    }
};

}  // namespace fixie
