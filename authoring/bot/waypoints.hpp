// Places to stand, about a square apart, all over a level of either kind.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "authoring/bot/ground.hpp"

namespace fixie::bot {

using WaypointId = int32_t;
inline constexpr WaypointId no_waypoint = -1;

struct Waypoint {
    Vec2 point;
    uint16_t cell = 0;
    const Thing* prop = nullptr;  // that this is the top of

    [[nodiscard]] int32_t above_floor() const { return prop == nullptr ? 0 : shooter::prop_height; }
    [[nodiscard]] Position in(const World& world) const {
        return {point, cell, static_cast<Height>(world.gap(cell).floor + above_floor())};
    }
    /// Whether feet in this cell, at height `z`, are on it rather than above or below.
    [[nodiscard]] bool is_level_with(const World& world, int32_t z) const {
        return z >= in(world).z && z <= in(world).z + player_body.step;
    }
};

class Waypoints {
public:
    /// Room for the largest grid. Sectors can cover far more ground than could be searched in good time.
    static constexpr int32_t most = 100'000;

    /// Throws `std::length_error` past the limit.
    explicit Waypoints(const Ground& ground);

    [[nodiscard]] int32_t count() const { return static_cast<int32_t>(all_.size()); }
    [[nodiscard]] const Waypoint& operator[](WaypointId id) const { return all_[id]; }
    /// In plan, so on any storey.
    [[nodiscard]] std::vector<WaypointId> within(double radius, Vec2 point) const;
    /// The nearest to a thing, on its floor.
    [[nodiscard]] WaypointId under(const Thing& thing) const;

private:
    void cover_sector(const Ground& ground, Cell sector);
    void add_on_floor(const Ground& ground, Vec2 point, Cell cell);
    void add(const Waypoint& waypoint);

    std::vector<Waypoint> all_;
    std::unordered_map<int32_t, std::vector<WaypointId>> blocks_;
};

}  // namespace fixie::bot
