#include "engine/world/level_builder.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace fixie {
namespace {

using TypeBytes = std::array<uint8_t, sizeof(CellType)>;

constexpr size_t aligned(size_t size) { return (size + 3) & ~size_t{3}; }

/// One of a level's arrays.
struct Array {
    Section LevelHeader::* section;
    size_t record_size;
};

/// In the order in which they lie. While a level is being built its squares are wide.
constexpr std::array<Array, 8> arrays(size_t square_size = 2) {
    return {{{&LevelHeader::types, sizeof(CellType)},
             {&LevelHeader::squares, square_size},
             {&LevelHeader::sectors, sizeof(Sector)},
             {&LevelHeader::walls, sizeof(Wall)},
             {&LevelHeader::movers, sizeof(Mover)},
             {&LevelHeader::things, sizeof(Thing)},
             {&LevelHeader::textures, 1},
             {&LevelHeader::texts, 1}}};
}

int32_t square_count(const LevelCapacity& capacity) {
    return capacity.width == 0 ? 0 : (capacity.width + 2) * (capacity.height + 2);
}

/// Gives each array its full room, and returns the place of the type table behind them.
Section lay_out(const LevelCapacity& capacity, LevelHeader& header) {
    const std::array<int32_t, 8> counts{capacity.types + 1,     square_count(capacity), capacity.sectors,
                                        capacity.walls,         capacity.movers,        capacity.things,
                                        capacity.texture_bytes, capacity.text_bytes};
    size_t end = sizeof(LevelHeader);
    const int32_t* count = counts.data();
    for (const Array& array : arrays()) {
        (header.*array.section).offset = static_cast<uint32_t>(end);
        end = aligned(end + static_cast<size_t>(*count++) * array.record_size);
    }
    return {static_cast<uint32_t>(end), std::bit_ceil(static_cast<uint32_t>(capacity.types) * 2 + 2)};
}

}  // namespace

void aim_wall(Wall& wall, MapPoint end) {
    const int64_t run_x = end.x - wall.start.x;
    const int64_t run_y = end.y - wall.start.y;
    constexpr int64_t fine = 16384;
    const int64_t length = square_root(static_cast<uint64_t>((run_x * run_x + run_y * run_y) * fine * fine));
    if (length == 0) return;
    wall.along_x = static_cast<int16_t>(run_x * fine * Unit::one / length);
    wall.along_y = static_cast<int16_t>(run_y * fine * Unit::one / length);
    const int64_t distance = (wall.start.x * run_x + wall.start.y * run_y) * fine * (256 / MapPoint::per_square);
    wall.texture_offset = static_cast<uint8_t>(-distance / length);
}

size_t LevelBuilder::memory_needed(const LevelCapacity& capacity) {
    LevelHeader header{};
    const Section table = lay_out(capacity, header);
    return table.offset + table.count * sizeof(uint16_t);
}

LevelBuilder::LevelBuilder(const LevelCapacity& capacity, std::span<uint8_t> memory)
    : capacity_{capacity}, memory_{memory.first(memory_needed(capacity))}, header_{records<LevelHeader>({})} {
    std::ranges::fill(memory_, uint8_t{0});
    type_table_ = lay_out(capacity, *header_);
    header_->kind = capacity.width == 0 ? WorldKind::sectors : WorldKind::grid;
    header_->width = static_cast<uint16_t>(capacity.width);
    header_->height = static_cast<uint16_t>(capacity.height);
    header_->squares.count = static_cast<uint32_t>(square_count(capacity));
    header_->types.count = 1;
    set_border(sky_texture);
}

template <class Record>
uint32_t LevelBuilder::append(Section& section, int32_t capacity, const Record& record) {
    const uint32_t index = section.count;
    if (index >= static_cast<uint32_t>(capacity)) {
        overflowed_ = true;
        return 0;
    }
    records<Record>(section)[index] = record;
    section.count = index + 1;
    return index;
}

void LevelBuilder::set_border(TextureId texture) {
    *records<CellType>(header_->types) = {.floor_texture = texture,
                                          .ceiling_texture = texture,
                                          .lower_texture = texture,
                                          .cap_texture = texture,
                                          .upper_texture = texture};
}

uint16_t LevelBuilder::index_of(const CellType& type) {
    const auto bytes = std::bit_cast<TypeBytes>(type);
    uint32_t hash = 0;
    for (const uint8_t byte : bytes) hash = (hash ^ byte) * 0x01000193U + (hash >> 15);
    for (;; ++hash) {
        uint16_t& index = records<uint16_t>(type_table_)[hash & (type_table_.count - 1)];
        if (index == 0) return index = static_cast<uint16_t>(append(header_->types, capacity_.types + 1, type));
        if (std::bit_cast<TypeBytes>(records<CellType>(header_->types)[index]) == bytes) return index;
    }
}

void LevelBuilder::set_square(int32_t x, int32_t y, const CellType& type) {
    records<Little<uint16_t>>(header_->squares)[Level{memory_}.square_index(x, y)] = index_of(type);
}

void LevelBuilder::add_sector(const CellType& type) {
    append(header_->sectors, capacity_.sectors, Sector{.first_wall = header_->walls.count, .type = index_of(type)});
}

void LevelBuilder::add_wall(const Wall& wall) {
    append(header_->walls, capacity_.walls, wall);
    if (overflowed_) return;
    Sector& sector = records<Sector>(header_->sectors)[header_->sectors.count - 1];
    sector.wall_count = static_cast<uint16_t>(sector.wall_count + 1);
}

uint16_t LevelBuilder::add_mover(const Mover& mover) {
    return static_cast<uint16_t>(append(header_->movers, capacity_.movers, mover));
}

void LevelBuilder::add_thing(const Thing& thing) { append(header_->things, capacity_.things, thing); }

void LevelBuilder::add_string(Section& section, int32_t capacity, std::string_view text) {
    for (const char character : text) append(section, capacity, character);
    append(section, capacity, '\0');
}

void LevelBuilder::aim_walls() {
    for (const Sector& sector : Level{memory_}.sectors()) {
        Wall* walls = records<Wall>(header_->walls) + sector.first_wall;
        for (int32_t index = 0; index < sector.wall_count; ++index) {
            if (walls[index].along() != Direction{}) continue;
            aim_wall(walls[index], walls[index + 1 == sector.wall_count ? 0 : index + 1].start);
        }
    }
}

/// The order is total, so that it depends neither on the order of adding nor on the library's sorting.
void LevelBuilder::sort_things() {
    const auto before = [](const Thing& a, const Thing& b) {
        using ThingBytes = std::array<uint8_t, sizeof(Thing)>;
        if (a.point.y != b.point.y) return a.point.y < b.point.y;
        if (a.point.x != b.point.x) return a.point.x < b.point.x;
        return std::bit_cast<ThingBytes>(a) < std::bit_cast<ThingBytes>(b);
    };
    std::ranges::sort(std::span{records<Thing>(header_->things), header_->things.count}, before);
}

void LevelBuilder::narrow_squares() {
    auto* squares = records<uint8_t>(header_->squares);
    for (size_t index = 0; index < header_->squares.count; ++index) squares[index] = squares[2 * index];
}

size_t LevelBuilder::close_gaps() {
    size_t end = sizeof(LevelHeader);
    for (const Array& array : arrays(Level{memory_}.has_wide_squares() ? 2 : 1)) {
        Section& section = header_->*array.section;
        const size_t size = section.count * array.record_size;
        for (size_t byte = 0; byte < aligned(size); ++byte) {
            memory_[end + byte] = byte < size ? memory_[section.offset + byte] : 0;
        }
        section.offset = static_cast<uint32_t>(end);
        end += aligned(size);
    }
    return end;
}

Bytes LevelBuilder::finish() {
    if (overflowed_) return {};
    aim_walls();
    sort_things();
    if (!Level{memory_}.has_wide_squares()) narrow_squares();
    return memory_.first(close_gaps());
}

}  // namespace fixie
