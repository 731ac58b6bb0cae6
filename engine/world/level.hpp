// A baked level of either kind, read in place. Lengths are in squares; x is east, y north and z up.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/data/bytes.hpp"
#include "engine/math/vector.hpp"

namespace fixie {

/// A grid square (y * 256 + x) or a sector's index. Every real cell fits 16 bits.
using Cell = int32_t;
inline constexpr Cell no_cell = -1;

/// 1/1024 of a square. Floors and ceilings stay between `lowest_height` and `highest_height` wherever they move.
using Height = int16_t;
inline constexpr int32_t height_per_square = 1024;
inline constexpr Height lowest_height = -30 * height_per_square;
inline constexpr Height highest_height = 30 * height_per_square;
constexpr Fixed from_height(int32_t height) { return {height * (Fixed::one / height_per_square)}; }

/// A point in 1/64 of a square, so a level lies within 512 squares of the origin.
struct MapPoint {
    static constexpr int32_t per_square = 64;
    Little<int16_t> x, y;

    [[nodiscard]] constexpr Vec2 position() const {
        return {{x * (Fixed::one / per_square)}, {y * (Fixed::one / per_square)}};
    }
};

/// An index into the level's texture names, a plain colour or the sky.
using TextureId = uint8_t;
inline constexpr TextureId first_plain_texture = 0xE0;  // plus a ramp
inline constexpr TextureId sky_texture = 0xFF;

/// Joins causes to effects. Once sent, a signal stays on until the level ends. 0 is none.
using Signal = uint8_t;

/// What a mover's offset does to the cells that follow it.
enum class Motion : uint8_t { none, floor_up, floor_down, ceiling_up, ceiling_down };

/// All that squares or sectors can differ in. A solid wall is a cell whose floor and ceiling meet.
struct CellType {
    Little<Height> floor, ceiling;  // with the mover at offset 0
    TextureId floor_texture, ceiling_texture;
    TextureId lower_texture;  // the face of a step up into this cell; hangs from its top edge
    TextureId cap_texture;    // the top square of that face
    TextureId upper_texture;  // the face of a ceiling that drops into this cell; stands on its bottom edge
    uint8_t darkness;         // shades, 0 to 15
    Motion motion;
    uint8_t damage;  // health lost each second by a player who stands here
    Little<uint16_t> mover;
    Signal sends;    // when a player enters
    uint8_t secret;  // which of the level's secrets this is part of, from 1; 0 for none
};
static_assert(sizeof(CellType) == 16);

enum class MoverKind : uint8_t {
    door,  // opens (offset `travel`) while someone is near; with `waits_for`, only on that signal, and for good
    wave,  // follows a sine that starts half way and rising; with `waits_for`, rests at 0 until that signal
    lift,  // like a wave, but at an even speed, from offset 0, and resting at both ends
};

/// Drives an offset from 0 to `travel`, which any number of cell types may follow.
struct Mover {
    MoverKind kind;
    uint8_t lock;  // doors: the card needed, from 1; 0 for none
    Signal waits_for;
    uint8_t phase;  // waves and lifts: how far into the cycle it starts, in 1/256
    Little<Height> travel;
    Little<uint16_t> ticks;                // a door's time to open, or a whole cycle
    MapPoint near_low, near_high;          // doors: opposite corners of the place where someone counts as near,
    Little<Height> near_bottom, near_top;  // and the heights that their feet are between
};
static_assert(sizeof(Mover) == 20);

/// Something placed in the level, on its cell's floor. The game gives `kind`, `detail` and `flags` their meaning.
struct Thing {
    MapPoint point;
    Little<uint16_t> cell;
    uint8_t kind;
    uint8_t facing;    // 1/256 of a turn
    Signal waits_for;  // absent until then
    Signal sends;
    uint8_t detail;
    uint8_t flags;

    [[nodiscard]] constexpr Angle angle() const { return Angle::wrap(facing * 256); }
};
static_assert(sizeof(Thing) == 12);

/// A convex polygon. Its walls run anticlockwise, and neighbouring walls may be in line.
struct Sector {
    Little<uint32_t> first_wall;
    Little<uint16_t> wall_count;
    Little<uint16_t> type;
};

/// Runs from `start` to the start of the sector's next wall.
struct Wall {
    static constexpr uint16_t solid = 0xFFFF;

    MapPoint start;
    Little<int16_t> along_x, along_y;  // its `Direction`
    Little<uint16_t> beyond;           // the sector behind this portal, or `solid`
    TextureId texture;       // if solid, with an edge at every whole height; a portal shows the faces of `beyond`
    uint8_t texture_offset;  // 1/256 square. Seen from inside, a texture reads from the wall's end to its start,
                             // which is this far into it

    [[nodiscard]] constexpr Direction along() const { return {{along_x}, {along_y}}; }
};
static_assert(sizeof(Wall) == 12);

enum class WorldKind : uint8_t { grid, sectors };

/// Where one of a level's arrays lies, counted from the header; aligned to 4.
struct Section {
    Little<uint32_t> offset, count;
};

/// The first of a level's texts. Those after them are for things to show.
enum class LevelText : uint8_t { title, sky, music, first_message };

struct LevelHeader {
    WorldKind kind;
    uint8_t fog;        // 1/64 of a shade lost per square of distance
    uint8_t fog_limit;  // shades, 0 to 15, that distance can take at most
    uint8_t secrets;
    Little<uint16_t> width, height;  // grids: squares, without the border
    Thing start;                     // only its place and facing count
    Section types;
    // Type indices, row by row from the south-west, inside a border one square wide of type 0, which no other
    // square has and which is solid. One byte each, or two if there are more than 256 types.
    Section squares;
    Section sectors, walls, movers;
    Section things;           // sorted by y, so that those near a point can be found by bisection
    Section textures, texts;  // UTF-8 strings, each ending in a zero byte; `count` is in bytes
};

class Level {
public:
    Level() = default;
    /// `bytes` are aligned to 4, outlive the level, and were built here or have passed validation.
    explicit Level(Bytes bytes) : header_{record_at<LevelHeader>(bytes.data(), 0)} {}

    [[nodiscard]] const LevelHeader& header() const { return *header_; }
    [[nodiscard]] bool is_grid() const { return header_->kind == WorldKind::grid; }
    [[nodiscard]] std::span<const CellType> types() const { return array<CellType>(header_->types); }
    [[nodiscard]] std::span<const Sector> sectors() const { return array<Sector>(header_->sectors); }
    [[nodiscard]] std::span<const Wall> walls() const { return array<Wall>(header_->walls); }
    [[nodiscard]] std::span<const Mover> movers() const { return array<Mover>(header_->movers); }
    [[nodiscard]] std::span<const Thing> things() const { return array<Thing>(header_->things); }

    [[nodiscard]] bool has_wide_squares() const { return header_->types.count > 256; }
    [[nodiscard]] std::span<const uint8_t> squares() const { return array<uint8_t>(header_->squares); }
    [[nodiscard]] std::span<const Little<uint16_t>> wide_squares() const {
        return array<Little<uint16_t>>(header_->squares);
    }
    [[nodiscard]] int32_t square_stride() const { return header_->width + 2; }
    /// Where square (x, y) is among the squares; -1 and the width or height reach the border.
    [[nodiscard]] int32_t square_index(int32_t x, int32_t y) const { return (y + 1) * square_stride() + x + 1; }

    /// Empty past the last.
    [[nodiscard]] std::string_view texture_name(int32_t index) const { return string(header_->textures, index); }
    [[nodiscard]] std::string_view text(int32_t index) const { return string(header_->texts, index); }
    [[nodiscard]] std::string_view text(LevelText which) const { return text(static_cast<int32_t>(which)); }

private:
    template <class Record>
    [[nodiscard]] std::span<const Record> array(const Section& section) const {
        return {record_at<Record>(header_, section.offset), section.count};
    }

    [[nodiscard]] std::string_view string(const Section& section, int32_t index) const {
        const std::span<const char> characters = array<char>(section);
        size_t start = 0;
        for (size_t end = 0; end < characters.size(); ++end) {
            if (characters[end] != 0) continue;
            if (index-- == 0) return {&characters[start], end - start};
            start = end + 1;
        }
        return {};
    }

    const LevelHeader* header_ = nullptr;
};

}  // namespace fixie
