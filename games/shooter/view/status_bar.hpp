// The bar under the view: health, armour, weapons, cards and ammunition.
#pragma once

#include <array>
#include <cstdint>

#include "engine/gfx/kernels.hpp"
#include "games/shooter/rules/state.hpp"
#include "games/shooter/view/art.hpp"

namespace fixie::shooter {

/// How many pixels make one dot of text and icons on this screen.
int32_t dot_size(ScreenSize screen);

struct StatusBar {
    struct Layout;

    const Layout* layout = nullptr;
    const Player* player = nullptr;
    const Art* art = nullptr;
    int32_t top = 0;  // the first row below the view
    int16_t dot = 1;
    int16_t width = 0;
    std::array<const Sheet*, 3> gauge_icons{}, card_icons{};
};

void prepare_status_bar(StatusBar& bar, const Player& player, const Art& art, ScreenSize screen);
void draw(const StatusBar& bar, const Canvas& canvas);

}  // namespace fixie::shooter
