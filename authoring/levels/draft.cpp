#include "authoring/levels/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

#include "authoring/levels/profiles.hpp"
#include "engine/world/level_builder.hpp"
#include "engine/world/validate.hpp"

namespace fixie {
namespace {

template <class Item, class Key>
size_t find_or_add(std::vector<Item>& items, const Key& key, size_t first = 0) {
    const auto index = static_cast<size_t>(std::find(items.begin() + first, items.end(), key) - items.begin());
    if (index == items.size()) items.emplace_back(key);
    return index;
}

int32_t count_of(const auto& items) { return static_cast<int32_t>(items.size()); }

LevelCapacity capacity_for(const LevelDraft& draft) {
    LevelCapacity capacity{.width = draft.width,
                           .height = draft.height,
                           .sectors = draft.width == 0 ? count_of(draft.cells) : 0,
                           .types = std::min(count_of(draft.cells), desktop_profile.cell_types - 1),
                           .movers = count_of(draft.movers),
                           .things = count_of(draft.things)};
    for (const DraftCell& cell : draft.cells) capacity.walls += count_of(cell.walls);
    for (const std::string& name : draft.textures) capacity.texture_bytes += count_of(name) + 1;
    for (const std::string& text : draft.texts) capacity.text_bytes += count_of(text) + 1;
    return capacity;
}

void add_cells(const LevelDraft& draft, LevelBuilder& builder) {
    for (int32_t ordinal = 0; ordinal < count_of(draft.cells); ++ordinal) {
        const DraftCell& cell = draft.cells[ordinal];
        if (draft.width > 0) {
            builder.set_square(ordinal % draft.width, ordinal / draft.width, cell.type);
            continue;
        }
        builder.add_sector(cell.type);
        for (const Wall& wall : cell.walls) builder.add_wall(wall);
    }
}

}  // namespace

void Bounds::include(int32_t x, int32_t y) { include({x, y, x, y}); }

void Bounds::include(const Bounds& other) {
    *this = {std::min(west, other.west), std::min(south, other.south), std::max(east, other.east),
             std::max(north, other.north)};
}

bool operator==(const Mover& a, const Mover& b) {
    using MoverBytes = std::array<uint8_t, sizeof(Mover)>;
    return std::bit_cast<MoverBytes>(a) == std::bit_cast<MoverBytes>(b);
}

size_t LevelDraft::texture(std::string_view name) { return find_or_add(textures, name); }

size_t LevelDraft::message(std::string_view text) {
    return find_or_add(texts, text, static_cast<size_t>(LevelText::first_message));
}

uint16_t LevelDraft::shared_mover(const Mover& mover) { return static_cast<uint16_t>(find_or_add(movers, mover)); }

Bounds LevelDraft::bounds(size_t cell) const {
    if (width > 0) {
        const int32_t west = static_cast<int32_t>(cell) % width * MapPoint::per_square;
        const int32_t south = static_cast<int32_t>(cell) / width * MapPoint::per_square;
        return {west, south, west + MapPoint::per_square, south + MapPoint::per_square};
    }
    Bounds bounds;
    for (const Wall& wall : cells[cell].walls) bounds.include(wall.start.x, wall.start.y);
    return bounds;
}

std::vector<size_t> LevelDraft::neighbours(size_t cell) const {
    std::vector<size_t> found;
    for (const Wall& wall : cells[cell].walls) {
        if (wall.beyond != Wall::solid) found.push_back(wall.beyond);
    }
    if (width == 0) return found;
    const auto row = static_cast<size_t>(width);
    if (cell % row > 0) found.push_back(cell - 1);
    if (cell % row + 1 < row) found.push_back(cell + 1);
    if (cell >= row) found.push_back(cell - row);
    if (cell + row < cells.size()) found.push_back(cell + row);
    return found;
}

LoadedLevel LevelDraft::bake() const {
    const LevelCapacity capacity = capacity_for(*this);
    LoadedLevel loaded{.file = file, .warnings = warnings};
    loaded.bytes.resize(LevelBuilder::memory_needed(capacity));
    LevelBuilder builder{capacity, loaded.bytes};
    builder.header().fog = fog;
    builder.header().fog_limit = fog_limit;
    builder.header().secrets = secrets;
    builder.header().start = start;
    builder.set_border(border);
    add_cells(*this, builder);
    for (const Mover& mover : movers) builder.add_mover(mover);
    for (const Thing& thing : things) builder.add_thing(thing);
    for (const std::string& name : textures) builder.add_texture(name);
    for (const std::string& text : texts) builder.add_text(text);
    loaded.bytes.resize(builder.finish().size());
    if (loaded.bytes.empty()) throw InputError{file, {}, "the level has too many different kinds of square"};

    if (const LevelFault fault = find_level_fault(loaded.bytes); fault.cause) throw InputError{file, {}, fault.cause};

    const std::string excess = excess_over(desktop_profile, loaded.level());
    if (!excess.empty()) throw InputError{file, {}, "the level has " + excess};
    for (const DraftCell& cell : cells) loaded.sources.push_back(cell.source);
    return loaded;
}

void set_door_reach(Mover& door, const Bounds& bounds, int32_t reach) {
    const auto held = [](int32_t value) { return static_cast<int16_t>(std::clamp(value, -INT16_MAX, INT16_MAX)); };
    door.near_low = {held(bounds.west - reach), held(bounds.south - reach)};
    door.near_high = {held(bounds.east + reach), held(bounds.north + reach)};
    door.near_bottom = lowest_height;
    door.near_top = highest_height;
}

void place_on_square(Thing& thing, int32_t x, int32_t y) {
    const auto middle = [](int32_t square) {
        return static_cast<int16_t>((2 * square + 1) * MapPoint::per_square / 2);
    };
    thing.point = {middle(x), middle(y)};
    thing.cell = static_cast<uint16_t>(square_cell(x, y));
}

}  // namespace fixie
