// The rules of Penguins.
//
// They read the first player's input: `right` and `forward` thrust along the screen's axes, `Button::jump` thrusts
// towards the pointer, and `Button::fire` fires at it, or at the nearest ship in sight if the player `wants_aim_help`.
#pragma once

#include <cstdint>

#include "engine/audio/sound_event.hpp"
#include "games/penguins/rules/state.hpp"

namespace fixie::penguins {

/// The input's pointer is a place in the level, in 64ths of a tile.
constexpr Vec2 pointer_of(const PlayerInput& input) { return {{input.pointer_x * 1024}, {input.pointer_y * 1024}}; }
constexpr void point_at(PlayerInput& input, Vec2 place) {
    input.pointer_x = static_cast<int16_t>(std::clamp<int32_t>(place.x.raw / 1024, -4096, 20480));
    input.pointer_y = static_cast<int16_t>(std::clamp<int32_t>(place.y.raw / 1024, -4096, 20480));
}

constexpr Thing kind_of(Placement placement) { return static_cast<Thing>(placement.kind); }
constexpr Vec2 centre_of(Placement placement) { return centre_of_cell(placement.x, placement.y); }

/// The sphere's acceleration when it is left alone.
Vec2 gravity_in(const TileMap& map);

/// Where to aim a pellet from `from` so that it meets the target.
Vec2 lead(Vec2 from, const Circle& target);

void start(State& state, const TileMap& map, uint32_t seed);
void tick(State& state, const TileMap& map, const Input& input, SoundEvents& sounds);

}  // namespace fixie::penguins
