#include "authoring/penguins/airspace.hpp"

#include <algorithm>

#include "games/penguins/rules/rules.hpp"

namespace fixie::penguins {
namespace {

constexpr int32_t points_per_tile = 4;

int32_t point_of(Fixed coordinate) { return (coordinate * points_per_tile).round(); }
Vec2 place_of(int32_t x, int32_t y) { return Vec2{Fixed::whole(x), Fixed::whole(y)} / points_per_tile; }

bool is_harmful(Thing thing) { return is_power_up(thing) && rules_of_power_up(thing).health < 0; }

}  // namespace

Airspace::Airspace(const TileMap& map) : air_{map.width() * points_per_tile + 1, map.height() * points_per_tile + 1} {
    for (int32_t y = 0; y < air_.height; ++y) {
        for (int32_t x = 0; x < air_.width; ++x) {
            if (fits(map, place_of(x, y), sphere_rules.rebound.radius)) air_.at(x, y) = Air::safe;
        }
    }
    for (int32_t y = 0; y < map.height(); ++y) {
        for (int32_t x = 0; x < map.width(); ++x) {
            if ((map.tile(x, y).flags & Tile::hurts) != 0) mark_risk(centre_of_cell(x, y), 5);
        }
    }
    for (const Placement thing : map.placements()) {
        if (is_harmful(kind_of(thing))) mark_risk(centre_of(thing), 5);
    }
}

void Airspace::mark_risk(Vec2 centre, int32_t radius) {
    for (int32_t y = point_of(centre.y) - radius; y <= point_of(centre.y) + radius; ++y) {
        for (int32_t x = point_of(centre.x) - radius; x <= point_of(centre.x) + radius; ++x) {
            if (air_.contains(x, y)) air_.at(x, y) = std::min(air_.at(x, y), Air::risky);
        }
    }
}

std::vector<Vec2> Airspace::search(Vec2 from, bool is_careful, const std::function<bool(Vec2)>& is_goal) {
    came_from_ = {air_.width, air_.height, -1};
    if (!air_.contains(point_of(from.x), point_of(from.y))) return {};
    const auto place_at = [&](int32_t index) { return place_of(index % air_.width, index / air_.width); };
    const int32_t first = point_of(from.y) * air_.width + point_of(from.x);
    came_from_.pixels[first] = first;
    std::vector<int32_t> queue{first};
    for (size_t next = 0; next < queue.size(); ++next) {
        int32_t index = queue[next];
        if (is_goal(place_at(index))) {
            std::vector<Vec2> way{place_at(index)};
            while (index != first) way.push_back(place_at(index = came_from_.pixels[index]));
            std::ranges::reverse(way);
            return way;
        }
        // From a risky start, even a careful search must be able to get out.
        const Air least = is_careful && air_.pixels[index] == Air::safe ? Air::safe : Air::risky;
        for (const auto& [right, down] :
             {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            const int32_t x = index % air_.width + right;
            const int32_t y = index / air_.width + down;
            if (!air_.contains(x, y) || air_.at(x, y) < least || came_from_.at(x, y) >= 0) continue;
            came_from_.at(x, y) = index;
            queue.push_back(y * air_.width + x);
        }
    }
    return {};
}

bool Airspace::has_reached(Vec2 place) const {
    for (int32_t y = point_of(place.y) - 2; y <= point_of(place.y) + 2; ++y) {
        for (int32_t x = point_of(place.x) - 2; x <= point_of(place.x) + 2; ++x) {
            if (came_from_.contains(x, y) && came_from_.at(x, y) >= 0) return true;
        }
    }
    return false;
}

bool Airspace::is_risky(Vec2 place) const {
    return air_.contains(point_of(place.x), point_of(place.y)) &&
           air_.at(point_of(place.x), point_of(place.y)) == Air::risky;
}

}  // namespace fixie::penguins
