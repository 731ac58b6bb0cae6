// From a `State` to a picture.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/gfx/frame_request.hpp"
#include "engine/gfx/text.hpp"
#include "games/penguins/rules/state.hpp"
#include "games/penguins/view/stage.hpp"

namespace fixie::penguins {

/// At the screen's edge, pointing to a ship that is beyond it.
struct Marker {
    Pixel tip;
    Direction direction;
    Colour colour;
};

struct Gauge {
    Box box;
    int16_t value, most;
    Colour colour;
};

/// The abductor's light.
struct Beam {
    Pixel top, foot;
};

struct Status {
    TextStyle style;
    PlacedFrame heart, penguin, ship;
    int32_t penguins = 0, penguins_at_start = 0, ships = 0, score = 0;
    std::string_view headline, advice;
};

struct Scene {
    Stage stage;
    FixedList<PlacedFrame, std::min<int32_t>(2 * profile.sprites, 160)> sprites;  // the frontmost first
    FixedList<Beam, 8> beams;
    FixedList<Marker, 12> markers;
    FixedList<Gauge, 12> gauges;
    Status status;  // has no font behind a menu
};

/// The sprite of a thing that a level can place.
const Sheet* sheet_of(Pack pack, Thing thing);

void prepare(Scene& scene, Pack pack, const TileMap& map, const State& state, const FrameRequest& request);
void draw(const Scene& scene, const Canvas& canvas);

// In status.cpp.
std::string_view headline_for(Pack pack, Outcome outcome);
void prepare_status(Scene& scene, Pack pack, const State& state);
void draw_status(const Scene& scene, const Canvas& canvas);

}  // namespace fixie::penguins
