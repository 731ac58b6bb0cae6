// What lies over the view: the weapon in hand, the sights, flashes, a boss's health and messages.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/gfx/text.hpp"
#include "engine/view/view.hpp"
#include "games/shooter/view/art.hpp"
#include "games/shooter/view/poses.hpp"

namespace fixie::shooter {

struct Overlay {
    ScreenSize size;  // of the view
    int32_t dot = 1;
    PlacedFrame hand;
    bool has_sights = false;

    Colour flash_colour = black;
    uint8_t left_flash = 0, right_flash = 0;  // pixels in 16 that are coloured at that edge
    bool shows_hit = false;
    bool has_more_text = false;
    Angle hit_bearing;  // from straight ahead

    int16_t boss_health = 0;  // in 1/256, over all that are awake

    TextStyle text_style;
    Box text_panel;
    FixedList<std::string_view, 5> lines;
};

void prepare_overlay(Overlay& overlay, const View& view, const Moment& moment, const Player& player, const Art& art,
                     const FrameRequest& request);
void draw(const Overlay& overlay, const Canvas& canvas);

}  // namespace fixie::shooter
