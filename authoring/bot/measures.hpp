// The bot weighs its choices in squares, as floating point. It keeps to arithmetic that rounds the same everywhere.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

#include "authoring/levels/meaning.hpp"
#include "engine/world/measure.hpp"
#include "games/shooter/rules/abilities.hpp"

namespace fixie::bot {

using shooter::obstacle_of;
using shooter::Player;
using shooter::player_body;
using shooter::running_speed;
using shooter::State;

constexpr Fixed squares(double length) { return {static_cast<int32_t>(length * Fixed::one)}; }
constexpr int32_t seconds(double time) { return static_cast<int32_t>(time * ticks_per_second); }

/// `v` with another length, or zero if it has no direction.
inline Vec2 resized(Vec2 v, double length) { return v == Vec2{} ? v : v * squares(std::min(length / size_of(v), 3e4)); }

/// How far along the line from `start` to `end`, from 0 to 1, it is nearest to `point`.
inline double nearest_part(Vec2 start, Vec2 end, Vec2 point) {
    const Vec2 line = end - start;
    if (line == Vec2{}) return 0;
    const Vec2 offset = point - start;
    const double along = in_squares(offset.x) * in_squares(line.x) + in_squares(offset.y) * in_squares(line.y);
    return std::clamp(along / (size_of(line) * size_of(line)), 0.0, 1.0);
}
inline double distance_to_line(Vec2 start, Vec2 end, Vec2 point) {
    return distance(mix(start, end, squares(nearest_part(start, end, point))), point);
}

/// The lowest score first. Equals keep their order, so that play does not depend on the library's way of sorting.
template <class Item, class Score>
std::vector<Item> ranked(const std::vector<Item>& items, Score score) {
    std::multimap<double, Item> by_score;
    for (const Item& item : items) by_score.emplace(score(item), item);
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const auto& entry : by_score) sorted.push_back(entry.second);
    return sorted;
}

/// Either way round.
inline double degrees_between(Angle a, Angle b) { return std::abs((a - b).signed_raw()) * 360.0 / 65536; }

/// On the screen, or close enough to be felt.
inline bool is_in_view(const Player& player, Vec2 point) {
    const Vec2 offset = point - player.position.point;
    return degrees_between(angle_of(offset), player.angle) < 50 || size_of(offset) < 1.5;
}

inline const Player& player_of(const State& state) { return state.players[0]; }
inline int32_t now(const State& state) { return static_cast<int32_t>(state.tally.ticks); }
inline int32_t index_of(Level level, const Thing& thing) {
    return static_cast<int32_t>(&thing - level.things().data());
}

}  // namespace fixie::bot
