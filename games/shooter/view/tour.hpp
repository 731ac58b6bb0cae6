// The benchmark's tour of a level: four views from where each monster starts, or from the centre of each cell if
// there are no monsters.
#pragma once

#include <cstdint>

#include "games/shooter/view/scene.hpp"

namespace fixie::shooter {

/// Starts the level with all its monsters, and returns the number of frames in its tour.
int32_t start_tour(State& state, Level level);

/// Moves the player to a frame's stop and prepares what is seen there.
void prepare_tour_frame(Scene& scene, State& state, const Art& art, int32_t frame, const FrameRequest& request);

/// Puts the first player on the floor at `place`.
void stand_at(State& state, Level level, Place place, Angle angle);

}  // namespace fixie::shooter
