// Bakes a level in memory that the caller supplies. Every file format and generator goes through it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/world/level.hpp"

namespace fixie {

/// The size of a level's grid, if it has one, and the most that it may hold of everything else.
struct LevelCapacity {
    int32_t width = 0, height = 0;  // squares; 0 for a level of sectors
    int32_t sectors = 0, walls = 0;
    int32_t types = 0;  // different ones, without the border's
    int32_t movers = 0, things = 0;
    int32_t texture_bytes = 0, text_bytes = 0;  // with the zero byte after each string
};

/// Sets a wall's direction and texture offset. The texture is laid along the wall's line from the point nearest the
/// origin, so walls that are in line agree.
void aim_wall(Wall& wall, MapPoint end);

class LevelBuilder {
public:
    [[nodiscard]] static size_t memory_needed(const LevelCapacity& capacity);

    /// `memory` is aligned to 4 and has at least `memory_needed(capacity)` bytes.
    LevelBuilder(const LevelCapacity& capacity, std::span<uint8_t> memory);

    /// For the fog, the number of secrets and the start.
    [[nodiscard]] LevelHeader& header() { return *header_; }

    /// What surrounds a grid; the sky unless set.
    void set_border(TextureId texture);
    /// Every square must be set.
    void set_square(int32_t x, int32_t y, const CellType& type);

    /// Opens a sector. The walls that are added next are its own, anticlockwise.
    void add_sector(const CellType& type);
    /// A wall that comes without a direction is aimed with `aim_wall`.
    void add_wall(const Wall& wall);

    /// Returns the index for `CellType::mover`.
    uint16_t add_mover(const Mover& mover);
    void add_thing(const Thing& thing);
    /// Textures and texts are numbered in the order in which they are added.
    void add_texture(std::string_view name) { add_string(header_->textures, capacity_.texture_bytes, name); }
    void add_text(std::string_view text) { add_string(header_->texts, capacity_.text_bytes, text); }

    /// The level, at the front of the memory; empty if more was added than the capacity allows.
    [[nodiscard]] Bytes finish();

private:
    template <class Record>
    [[nodiscard]] Record* records(const Section& section) const {
        return static_cast<Record*>(static_cast<void*>(memory_.data() + section.offset));
    }
    template <class Record>
    uint32_t append(Section& section, int32_t capacity, const Record& record);

    void add_string(Section& section, int32_t capacity, std::string_view text);
    uint16_t index_of(const CellType& type);
    void aim_walls();
    void sort_things();
    void narrow_squares();
    size_t close_gaps();

    LevelCapacity capacity_;
    std::span<uint8_t> memory_;
    LevelHeader* header_;
    Section type_table_;  // a hash table of type indices, behind the level; 0 is a free slot
    bool overflowed_ = false;
};

}  // namespace fixie
