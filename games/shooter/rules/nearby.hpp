// Finding what is near a point without looking at everything. Things and monsters are both sorted from south to
// north, so those in a band across the level are found by bisection.
#pragma once

#include <cstdint>
#include <span>

#include "engine/world/body.hpp"
#include "games/shooter/rules/play.hpp"

namespace fixie::shooter {

/// A rectangle in plan.
struct Area {
    Vec2 low, high;

    /// All that is within `margin` of a move.
    static Area around(Vec2 from, Fixed margin, Vec2 travel = {});
};

/// The things that are present in an area: `while (const Thing* thing = things.next())`.
class ThingsIn {
public:
    ThingsIn(const Play& play, const Area& area);
    const Thing* next();

private:
    const State* state_;
    const Thing *first_, *at_, *end_;
    int32_t west_, east_, north_;  // as in a `MapPoint`
};

/// The same for monsters, wrecks included.
class MonstersIn {
public:
    MonstersIn(State& state, const Area& area);
    Monster* next();

private:
    State* state_;
    const State::SmallIndex* at_;
    Area area_;
};

/// Brings `State::south_to_north` up to date, from any order. The result depends on the monsters alone.
/// Returns how many are awake.
int32_t sort_monsters(State& state);

/// A living player or monster as an obstacle or a target.
struct Figure {
    Position feet;
    Height radius, height;

    [[nodiscard]] Position middle() const { return feet.raised(height / 2); }
};
Figure figure_of(const Player& player);
Figure figure_of(const Monster& monster);

/// Moves the body of `self` among walls, props and other bodies. Bodies give a little, so that crowds don't jam.
Footing move_among_things(Play& play, Actor self, const Body& body, Position& position, Vec2 travel);

}  // namespace fixie::shooter
