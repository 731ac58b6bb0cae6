// One frame of Puck: a backdrop, and a list of things to paint over it in turn.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/gfx/draw.hpp"
#include "engine/gfx/frame_request.hpp"
#include "engine/gfx/text.hpp"
#include "games/puck/view/effects.hpp"

namespace fixie::puck {

/// In screen pixels.
struct Mark {
    enum class Shape : uint8_t {
        box,
        disc,
        ring,     // `detail` pixels thick
        stipple,  // of the density `detail`
        shadow,   // `detail` shades deep
        sprite,   // number `detail` of the scene's
        label,    // likewise
    };

    int16_t left, top, right, bottom;
    Shape shape;
    Colour colour;
    uint8_t detail;
};

struct Label {
    std::string_view text;
    TextStyle style;
};

struct Scene {
    PlacedFrame backdrop;
    Box glass;  // the court, through which the backdrop is dimmer
    FixedList<Mark, is_roomy ? 640 : 160> marks;
    FixedList<PlacedFrame, 8> sprites;
    FixedList<Label, 12> labels;
};

/// The key among Puck's texts, and the name of the portrait, of whoever plays at this end.
std::string_view player_key(const Setup& setup, Side side);

void prepare(Scene& scene, const State& state, const Effects& effects, Pack pack, const FrameRequest& request);
void draw(const Scene& scene, const Canvas& canvas);

}  // namespace fixie::puck
