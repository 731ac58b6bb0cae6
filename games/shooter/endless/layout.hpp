// The plan of an endless level: a lattice of plots, a room on most of them, and the ways between.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/math/random.hpp"

namespace fixie::shooter::endless {

enum class Role : uint8_t { none, ordinary, start, card, exit, secret };
enum class Shape : uint8_t { box, octagon, round, cross, staggered, cave, count };
enum class Relief : uint8_t { flat, dais, bowl, moat, pond, gallery, count };
enum class Furniture : uint8_t { bare, pillars, crates, count };
enum class Way : uint8_t { none, open, door, lift, hidden, window };

struct Link {
    Way way = Way::none;
    uint8_t lock = 0;
    uint8_t half_width = 1;  // squares
    uint16_t mover = 0;
};

/// Squares along one axis. Two lanes, each two squares wide, cross at a plot's middle and are always kept clear;
/// corridors are their continuations.
struct Extent {
    int16_t first = 0, half = 0;             // of the plot
    int16_t room_middle = 0, room_half = 0;  // the room keeps two squares from the plot's edges

    [[nodiscard]] constexpr int32_t middle() const { return first + half; }
    [[nodiscard]] constexpr int32_t end() const { return first + 2 * half; }
};

struct Room {
    std::array<Extent, 2> along;      // x and y
    std::array<Link, 2> links;        // to the east and to the north
    int32_t floor = 0, headroom = 0;  // as `Height`
    Role role = Role::none;
    Shape shape = Shape::box;
    Relief relief = Relief::flat;
    Furniture furniture = Furniture::bare;
    uint8_t zone = 0;    // the cards needed to get here
    uint8_t steps = 0;   // rooms from the start
    uint8_t secret = 0;  // its number, if it is one
    uint8_t style = 0, darkness = 0;
    bool outdoors = false;
};

struct Layout {
    static constexpr int32_t most_columns = 5, most_rows = 4, largest_plot = 20;

    int32_t number = 1;
    int32_t columns = 0, rows = 0;
    uint32_t grain = 0;  // seeds what is decided square by square
    uint8_t secrets = 0;
    std::array<Room, size_t{most_columns} * most_rows> rooms{};

    [[nodiscard]] int32_t count() const { return columns * rows; }
    [[nodiscard]] int32_t size(int32_t axis) const { return rooms[count() - 1].along[axis].end(); }
    [[nodiscard]] bool has_boss() const { return number % 4 == 0; }
    /// The plot one further along an axis (`way` 1) or one back (-1); -1 if there is none.
    [[nodiscard]] int32_t neighbour(int32_t plot, int32_t axis, int32_t way) const;
};

/// Rooms grow as a tree, zone by zone, each zone behind a lock whose card lies deep in the zone before. Loops are
/// added afterwards, where they skip no lock.
Layout plan_layout(int32_t number, Random& random);

}  // namespace fixie::shooter::endless
