#include "authoring/penguins/draft.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/penguins/airspace.hpp"

namespace fixie::penguins {
namespace {

std::string described(Placement thing) {
    return fmt::format("the {} at {} {}", thing_names[thing.kind], thing.x, thing.y);
}

bool has_room(const TileMap& map, Placement thing) {
    if (kind_of(thing) == Thing::start) return fits(map, centre_of(thing), sphere_rules.rebound.radius);
    if (is_ship(kind_of(thing))) return fits(map, centre_of(thing), ship_rebound.radius);
    return !is_solid(map, centre_of(thing) - Vec2{{}, kind_of(thing) == Thing::penguin ? Fixed{} : milli(10)});
}

}  // namespace

Blob bake(const Draft& draft) {
    const std::string tile_set = std::string{tile_set_prefix} + draft.tile_set.name;
    Blob blob;
    append(blob, TileMapHeader{.width = static_cast<uint8_t>(draft.cells.width),
                               .height = static_cast<uint8_t>(draft.cells.height),
                               .last_tile = static_cast<uint8_t>(draft.tile_set.tiles.size() - 1),
                               .placement_count = static_cast<uint8_t>(draft.things.size()),
                               .gravity_x = static_cast<int16_t>(draft.gravity_x),
                               .gravity_y = static_cast<int16_t>(draft.gravity_y),
                               .scenery = draft.tile_set.scenery,
                               .tile_set_length = static_cast<uint8_t>(tile_set.size()),
                               .title_length = static_cast<uint8_t>(draft.title.size()),
                               .hint_length = static_cast<uint8_t>(draft.hint.size())});
    for (const Tile& tile : draft.tile_set.tiles) append(blob, tile);
    for (const Placement thing : draft.things) append(blob, thing);
    for (const uint8_t cell : draft.cells.pixels) blob.push_back(cell);
    for (const char letter : tile_set + draft.title + draft.hint) blob.push_back(static_cast<uint8_t>(letter));
    return blob;
}

Draft draft_of(const TileMap& map) {
    std::string_view tile_set = map.tile_set();
    if (tile_set.starts_with(tile_set_prefix)) tile_set.remove_prefix(tile_set_prefix.size());
    Draft draft{.title = std::string{map.title()},
                .hint = std::string{map.hint()},
                .tile_set = {std::string{tile_set}, {map.tiles().begin(), map.tiles().end()}, map.header().scenery},
                .gravity_x = map.header().gravity_x,
                .gravity_y = map.header().gravity_y,
                .cells = {map.width(), map.height()},
                .things = {map.placements().begin(), map.placements().end()}};
    std::ranges::copy(map.cells(), draft.cells.pixels.begin());
    std::erase_if(draft.things, [](Placement thing) { return thing.kind >= thing_names.size(); });
    return draft;
}

Quota quota_for(const Draft& draft, Thing thing) {
    const auto count = [&](auto is_counted) {
        return static_cast<int32_t>(std::ranges::count_if(draft.things, is_counted, kind_of));
    };
    if (is_ship(thing)) return {count(is_ship), most_ships, "ships"};
    if (is_power_up(thing)) return {count(is_power_up), most_power_ups, "power-ups"};
    const int32_t used = count([&](Thing other) { return other == thing; });
    return thing == Thing::penguin ? Quota{used, most_penguins, "penguins"} : Quota{used, 1, "start"};
}

std::vector<Flaw> find_flaws(const Draft& draft) {
    std::vector<Flaw> flaws;
    for (const Thing needed : {Thing::start, Thing::penguin, Thing::hunter}) {
        const Quota quota = quota_for(draft, needed);
        if (quota.used == 0) flaws.push_back({fmt::format("the level has no {}", quota.sort)});
    }
    const Blob bytes = bake(draft);
    const TileMap map{bytes};
    for (int32_t index = 0; const Placement thing : draft.things) {
        if (!has_room(map, thing)) flaws.push_back({described(thing) + " is inside the terrain", index});
        ++index;
    }
    if (!flaws.empty()) return flaws;

    Airspace airspace{map};
    airspace.search(centre_of(*std::ranges::find(draft.things, Thing::start, kind_of)), false,
                    [](Vec2) { return false; });
    for (int32_t index = 0; const Placement thing : draft.things) {
        if (!airspace.has_reached(centre_of(thing))) {
            flaws.push_back({"the sphere cannot get to " + described(thing), index, !is_ship(kind_of(thing))});
        }
        ++index;
    }
    std::ranges::sort(flaws, {}, [](const Flaw& flaw) { return std::pair{flaw.is_warning, flaw.thing}; });
    return flaws;
}

}  // namespace fixie::penguins
