#include "games/shooter/endless/terrain.hpp"

#include <algorithm>

#include "engine/runtime/input.hpp"
#include "engine/world/position.hpp"

namespace fixie::shooter::endless {
namespace {

constexpr int32_t quarter = height_per_square / 4;
constexpr int32_t corridor_height = 2 * height_per_square;

/// Middles lie between squares; the two beside one are both 0 away.
constexpr int32_t away(int32_t square, int32_t middle) {
    return square >= middle ? square - middle : middle - 1 - square;
}

int32_t from_lanes(const Room& room, Square square) {
    return std::min(away(square[0], room.along[0].middle()), away(square[1], room.along[1].middle()));
}

uint32_t grain_at(const Layout& layout, Square square) {
    return scramble(layout.grain + static_cast<uint32_t>(square[1] * 256 + square[0])) >> 8;
}

/// Changes by at most 1 from a square to its neighbour.
int32_t inset_of(const Room& room, Square square) {
    const int32_t x = away(square[0], room.along[0].room_middle);
    const int32_t y = away(square[1], room.along[1].room_middle);
    const int32_t half_x = room.along[0].room_half;
    const int32_t half_y = room.along[1].room_half;
    const int32_t box = std::min(half_x - x, half_y - y) - 1;
    const int32_t radius = std::min(half_x, half_y);
    const bool in_cut_quarter = (square[0] >= room.along[0].room_middle) == (square[1] >= room.along[1].room_middle);
    const int32_t cross = std::min(box, std::max(half_x - x, half_y - y) - 1 - radius / 2);
    switch (room.shape) {
        case Shape::octagon:
        case Shape::cave: return std::min(box, half_x + half_y - x - y - 2 - radius / 2);
        case Shape::round: {
            const int32_t beyond_x = std::max<int32_t>(2 * (x - half_x + radius) + 1, 0);
            const int32_t beyond_y = std::max<int32_t>(2 * (y - half_y + radius) + 1, 0);
            return radius - 1 -
                   static_cast<int32_t>(square_root(static_cast<uint32_t>(beyond_x * beyond_x + beyond_y * beyond_y)) /
                                        2);
        }
        case Shape::cross: return cross;
        case Shape::staggered: return in_cut_quarter ? cross : box;
        default: return box;
    }
}

constexpr TextureId texture(Surface surface, int32_t variant = 0) {
    return static_cast<TextureId>(static_cast<int32_t>(surface) + variant);
}

constexpr Height height(int32_t value) { return static_cast<Height>(value); }

/// One plot's squares.
class Mason {
public:
    Mason(const Layout& layout, const Theme& theme, int32_t plot)
        : layout_{layout}, theme_{theme}, plot_{plot}, room_{layout.rooms[plot]} {}

    [[nodiscard]] CellType type_of(Square square) const {
        const Spot spot = survey(layout_, room_, square);
        if (spot.ground != Ground::outside) return room_square(square, spot);
        for (int32_t axis = 0; axis < 2; ++axis) {
            const Extent& extent = room_.along[axis];
            const int32_t way = square[axis] >= extent.middle() ? 1 : -1;
            const int32_t next = layout_.neighbour(plot_, axis, way);
            if (next < 0) continue;
            const Link& link = layout_.rooms[std::min(plot_, next)].links[axis];
            if (away(square[1 - axis], room_.along[1 - axis].middle()) >= link.half_width) continue;
            const int32_t from_edge = extent.half - 1 - away(square[axis], extent.middle());
            if (link.way != Way::none) return corridor(link, layout_.rooms[next], from_edge, way > 0);
        }
        return wall((square[0] + square[1]) % 4 == 0);
    }

private:
    [[nodiscard]] CellType open(int32_t floor, int32_t ceiling) const {
        const TextureId skirting = texture(Surface::skirting, floor == ceiling ? room_.style : 0);
        return {.floor = height(floor),
                .ceiling = height(ceiling),
                .floor_texture = texture(Surface::floor, room_.style),
                .ceiling_texture = texture(Surface::ceiling),
                .lower_texture = skirting,
                .cap_texture = skirting,
                .upper_texture = texture(Surface::wall, room_.style),
                .darkness = room_.darkness};
    }

    /// Indoors it has a skirting; outdoors it ends under the sky, with taller piers.
    [[nodiscard]] CellType wall(bool is_pier) const {
        const int32_t top = room_.floor + (room_.outdoors ? 3 + static_cast<int32_t>(is_pier) : 1) * height_per_square;
        CellType type = open(top, top);
        if (room_.outdoors) {
            type.lower_texture = type.upper_texture;
            type.ceiling_texture = type.upper_texture = sky_texture;
        }
        if (is_pier) type.lower_texture = type.cap_texture = texture(Surface::accent);
        if (is_pier && !room_.outdoors) type.upper_texture = texture(Surface::accent);
        return type;
    }

    [[nodiscard]] CellType room_square(Square square, Spot spot) const {
        if (spot.ground == Ground::pillar) return wall(true);
        const int32_t vault = room_.outdoors ? 0 : std::min<int32_t>(spot.inset, 2) * 2 * quarter;
        CellType type = open(room_.floor + spot.rise, room_.floor + room_.headroom + vault);
        type.secret = room_.secret;
        const bool has_lamp = away(square[0], room_.along[0].room_middle) % 3 == 1 &&
                              away(square[1], room_.along[1].room_middle) % 3 == 1;
        if (room_.outdoors || spot.inset > 3) {
            type.ceiling_texture = sky_texture;
            type.darkness = 0;
        } else if (has_lamp) {
            type.ceiling_texture = texture(Surface::light);
            type.darkness = static_cast<uint8_t>(room_.darkness / 2);
        }
        if (room_.outdoors && spot.ground != Ground::lane && spot.rise == 0)
            type.floor_texture = texture(Surface::ground);
        if (spot.ground == Ground::hazard) {
            type.floor_texture = texture(Surface::hazard);
            type.damage = theme_.hazard_damage;
        } else if (spot.ground == Ground::crate) {
            type.floor_texture = type.lower_texture = type.cap_texture = texture(Surface::crate);
        }
        return type;
    }

    /// The two squares on each side of the plots' common edge are steps, and the door is on the first plot's side.
    [[nodiscard]] CellType corridor(const Link& link, const Room& other, int32_t from_edge, bool is_first) const {
        const int32_t rise = other.floor - room_.floor;
        const int32_t higher = std::max(room_.floor, other.floor);
        if (link.way == Way::window) return open(higher + 2 * quarter, higher + 5 * quarter);
        const int32_t floor =
            room_.floor + (link.way == Way::lift ? 0 : rise * std::max<int32_t>(2 - from_edge, 0) / 5);
        CellType type = open(floor, floor + corridor_height + (link.half_width - 1) * 2 * quarter);
        type.darkness = 2;
        if (link.way == Way::lift && from_edge == 0) {
            type = open(std::min(room_.floor, other.floor), higher + corridor_height);
            type.floor_texture = texture(Surface::trim);
            type.lower_texture = type.cap_texture = texture(Surface::lift);
            type.motion = Motion::floor_up;
        } else if (link.way == Way::door && from_edge == 0 && is_first) {
            type.upper_texture = texture(Surface::door, link.lock);
            type.motion = Motion::ceiling_up;
        } else if (link.way == Way::hidden && room_.role != Role::secret) {
            type.motion = Motion::ceiling_up;  // flush with the wall, and given away by its lack of a skirting
        } else if (link.way == Way::open && room_.outdoors && other.outdoors) {
            type.ceiling = height(room_.floor + room_.headroom);
            type.ceiling_texture = sky_texture;
            type.darkness = 0;
        } else if (from_edge == 1) {
            type.ceiling_texture = texture(Surface::light);
        }
        if (type.motion == Motion::ceiling_up) type.ceiling = type.floor;
        if (type.motion != Motion::none) type.mover = link.mover;
        return type;
    }

    const Layout& layout_;
    const Theme& theme_;
    int32_t plot_;
    const Room& room_;
};

/// For the link from `first` along `axis` to `second`.
Mover mover_of(const Layout& layout, const Room& first, const Room& second, int32_t axis) {
    const Link& link = first.links[axis];
    if (link.way == Way::lift) {
        const int32_t travel = std::max(first.floor - second.floor, second.floor - first.floor);
        return {.kind = MoverKind::lift, .travel = height(travel), .ticks = 5 * ticks_per_second};
    }
    // The squares just before and just after the door. A hidden one may be anywhere between the rooms.
    Square low{};
    low[1 - axis] = first.along[1 - axis].middle();
    Square high = low;
    high[axis] = first.along[axis].end();
    low[axis] = high[axis] - 2;
    if (link.way == Way::hidden) {
        while (survey(layout, first, low).ground == Ground::outside) --low[axis];
        while (survey(layout, second, high).ground == Ground::outside) ++high[axis];
    }
    // From those to the corners of what lies between.
    ++low[axis];
    --low[1 - axis];
    ++high[1 - axis];
    const int32_t reach = link.way == Way::hidden ? MapPoint::per_square / 2 : MapPoint::per_square * 3 / 2;
    const auto point = [](Square square, int32_t more) {
        return MapPoint{static_cast<int16_t>(square[0] * MapPoint::per_square + more),
                        static_cast<int16_t>(square[1] * MapPoint::per_square + more)};
    };
    return {.kind = MoverKind::door,
            .lock = link.lock,
            .travel = height(corridor_height),
            .ticks = ticks_per_second * 2 / 5,
            .near_low = point(low, -reach),
            .near_high = point(high, reach),
            .near_bottom = lowest_height,
            .near_top = highest_height};
}

}  // namespace

Spot survey(const Layout& layout, const Room& room, Square square) {
    const int32_t inset = room.role == Role::none ? -1 : inset_of(room, square);
    const int32_t lanes = from_lanes(room, square);
    const uint32_t grain = grain_at(layout, square);
    if (inset < 0 || (room.shape == Shape::cave && inset == 0 && lanes > 0 && grain % 2 == 0))
        return {Ground::outside, -1, 0};

    const int32_t terrace = std::clamp<int32_t>(inset - 1, 0, 3) * quarter;
    Spot spot{lanes == 0 ? Ground::lane : Ground::floor, inset, 0};
    if (room.relief == Relief::dais) spot.rise = terrace;
    if (room.relief == Relief::bowl) spot.rise = -terrace;
    if (lanes == 0) return spot;
    if ((room.relief == Relief::moat && inset == 2) || (room.relief == Relief::pond && inset > 2))
        return {Ground::hazard, inset, -quarter};
    if (room.relief == Relief::gallery && inset == 0 && lanes > 1) return {Ground::ledge, inset, 5 * quarter};

    const auto is_every = [&](int32_t period) {
        return inset >= 2 && away(square[0], room.along[0].room_middle) % period == period - 1 &&
               away(square[1], room.along[1].room_middle) % period == period - 1;
    };
    if (room.furniture == Furniture::pillars && is_every(4)) spot.ground = Ground::pillar;
    if (room.furniture == Furniture::crates && is_every(2) && grain % 3 == 0)
        return {Ground::crate, inset, spot.rise + height_per_square};
    return spot;
}

void build_terrain(LevelBuilder& builder, Layout& layout, const Theme& theme) {
    for (int32_t plot = 0; plot < layout.count(); ++plot) {
        Room& room = layout.rooms[plot];
        for (int32_t axis = 0; axis < 2; ++axis) {
            Link& link = room.links[axis];
            if (link.way != Way::door && link.way != Way::lift && link.way != Way::hidden) continue;
            link.mover = builder.add_mover(mover_of(layout, room, layout.rooms[layout.neighbour(plot, axis, 1)], axis));
        }
        const Mason mason{layout, theme, plot};
        for (int32_t y = room.along[1].first; y < room.along[1].end(); ++y) {
            for (int32_t x = room.along[0].first; x < room.along[0].end(); ++x)
                builder.set_square(x, y, mason.type_of({x, y}));
        }
    }
}

}  // namespace fixie::shooter::endless
