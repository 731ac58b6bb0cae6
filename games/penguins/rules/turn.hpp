// What the parts of the rules share during one tick.
#pragma once

#include <string_view>

#include "games/penguins/rules/rules.hpp"

namespace fixie::penguins {

struct Turn {
    State& state;
    const TileMap& map;
    SoundEvents& sounds;

    /// Quieter, and to one side, the further it is from the sphere.
    void sound(std::string_view name, Vec2 place) const;
    void show(Effect::Kind kind, Vec2 place) const { state.effects.add({place, kind}); }
    void shoot(ShotKind kind, Vec2 from, Direction direction) const;
    void add_ship(Thing kind, Vec2 place) const;
    void hurt_sphere(int32_t damage) const;
    void hurt_ship(Ship& ship, int32_t damage) const;
    void lose(Penguin& penguin) const;
};

constexpr bool are_within(Vec2 a, Vec2 b, Fixed distance) { return rough_length(a - b) < distance; }

void move_sphere(const Turn& turn, const PlayerInput& input);
void move_penguins(const Turn& turn);
void move_ships(const Turn& turn);

}  // namespace fixie::penguins
