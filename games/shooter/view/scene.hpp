// A frame of the shooter: prepared once, then drawn strip by strip.
#pragma once

#include <array>

#include "engine/view/view.hpp"
#include "games/shooter/view/art.hpp"
#include "games/shooter/view/automap.hpp"
#include "games/shooter/view/overlay.hpp"
#include "games/shooter/view/poses.hpp"
#include "games/shooter/view/status_bar.hpp"

namespace fixie::shooter {

struct Scene {
    bool scenery_only = false;
    StatusBar status_bar;
    Overlay overlay;
    Automap automap;
    View view;
    std::array<Height, profile.interpolates ? profile.movers : 1> mover_offsets{};
};

/// The scene points into `state` and `art`, which must stay as they are until it has been drawn. `before` may be null.
void prepare(Scene& scene, const State& state, const Art& art, const Poses* before, const FrameRequest& request);

void draw(const Scene& scene, const Canvas& canvas);

}  // namespace fixie::shooter
