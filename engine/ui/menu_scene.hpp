// A page, ready to be drawn strip by strip over a game's picture.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/gfx/draw.hpp"
#include "engine/ui/menu.hpp"

namespace fixie {

struct MenuScene {
    Page page;
    Layout layout;
    ScreenSize screen;
    PlacedFrame logo;
    Figure displaced_value;  // of the selected row, on a screen too narrow for it
    std::string_view notice;
    bool notice_is_bad = false;
    bool is_open = false;

    /// `describe` fills in a page for an open menu.
    void prepare(Menu menu, Pack pack, ScreenSize size, const auto& describe) {
        // A page that has just opened, or a screen that has just shrunk, scrolls in the first round.
        for (int32_t round = 0; round < 2; ++round) {
            menu.begin(page);
            if (menu.is_open()) describe(page);
            layout = lay_out(page, pack, size);
            menu.settle(page, layout);
        }
        finish(menu, pack, size);
    }

private:
    void finish(const Menu& menu, Pack pack, ScreenSize size);
};

void draw(const MenuScene& scene, const Canvas& canvas);

}  // namespace fixie
