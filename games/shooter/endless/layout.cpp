#include "games/shooter/endless/layout.hpp"

#include <algorithm>

#include "engine/world/position.hpp"

namespace fixie::shooter::endless {
namespace {

constexpr int32_t stair_rise = height_ratio(1, 1);  // the most that a corridor's steps climb
constexpr int32_t lift_rise = height_ratio(2, 1);
constexpr int32_t height_limit = height_ratio(8, 1);

struct Step {
    int8_t from, to, axis;
};

template <class Choice>
Choice any(Random& random) {
    return static_cast<Choice>(random.below(static_cast<int32_t>(Choice::count)));
}

class Planner {
public:
    Planner(Layout& layout, Random& random) : layout_{layout}, rooms_{layout.rooms}, random_{random} {}

    /// False, about one time in ten, if no loop could be made.
    bool plan() {
        divide_into_plots();
        rooms_[random_.below(layout_.count())].role = Role::start;
        const int32_t zones = std::min<int32_t>(2 + layout_.number / 3, 4);
        const int32_t wanted = layout_.count() - 2 - layout_.count() / 16;  // the rest are secret or solid
        int32_t deepest = 0;
        for (int32_t zone = 0, grown = 1; zone < zones; ++zone) {
            while (grown < wanted * (zone + 1) / zones && grow(zone)) ++grown;
            deepest = deepest_room(zone);
            rooms_[deepest].role = Role::card;
        }
        rooms_[deepest].role = Role::exit;
        if (add_loops() == 0) return false;
        for (int32_t secret = 0; secret < 2; ++secret) add_secret();
        for (int32_t plot = 0; plot < layout_.count(); ++plot) furnish(rooms_[plot]);
        return true;
    }

private:
    void divide_into_plots() {
        layout_.columns = layout_.number < 3 ? 4 : 5;
        layout_.rows = layout_.number < 6 ? 3 : 4;
        for (int32_t plot = 0; plot < layout_.count(); ++plot) {
            for (int32_t axis = 0; axis < 2; ++axis) {
                Extent& extent = rooms_[plot].along[axis];
                const int32_t beside = layout_.neighbour(plot, 1 - axis, -1);
                const int32_t before = layout_.neighbour(plot, axis, -1);
                extent.first = static_cast<int16_t>(before < 0 ? 0 : rooms_[before].along[axis].end());
                extent.half = static_cast<int16_t>(beside < 0 ? random_.between(7, Layout::largest_plot / 2)
                                                              : rooms_[beside].along[axis].half);
            }
        }
    }

    /// A random step from a room that `is_from` allows to a free plot; `from` is -1 if there is none.
    Step pick_step(auto is_from) {
        Step chosen{-1, -1, 0};
        int32_t weight = 0;
        for (int32_t plot = 0; plot < layout_.count(); ++plot) {
            for (int32_t side = 0; side < 4 && is_from(rooms_[plot]); ++side) {
                const int32_t next = layout_.neighbour(plot, side & 1, (side & 2) - 1);
                if (next < 0 || rooms_[next].role != Role::none) continue;
                const int32_t own = 1 + rooms_[plot].steps;  // favours long branches
                weight += own;
                if (random_.below(weight) < own)
                    chosen = {static_cast<int8_t>(plot), static_cast<int8_t>(next), static_cast<int8_t>(side & 1)};
            }
        }
        return chosen;
    }

    Link& link_of(Step step) { return rooms_[std::min(step.from, step.to)].links[step.axis]; }

    bool grow(int32_t zone) {
        const bool is_begun = zone == 0 || deepest_room(zone) >= 0;
        const Step step =
            pick_step([&](const Room& room) { return room.role != Role::none && (!is_begun || room.zone == zone); });
        if (step.from < 0) return false;
        const Room& from = rooms_[step.from];
        Room& room = rooms_[step.to];
        room.role = Role::ordinary;
        room.zone = static_cast<uint8_t>(zone);
        room.steps = static_cast<uint8_t>(from.steps + 1);

        Link& link = link_of(step);
        link.lock = static_cast<uint8_t>(is_begun ? 0 : zone);
        if (!is_begun || from.role == Role::start || random_.one_in(5)) {
            link.way = Way::door;
        } else {
            link.way = random_.one_in(4) ? Way::lift : Way::open;
        }
        const int32_t lift_way = random_.below(2) * 2 - 1;
        const int32_t rise = link.way == Way::lift ? lift_way * lift_rise : random_.between(-2, 2) * stair_rise / 2;
        room.floor = from.floor + (std::max(from.floor + rise, -from.floor - rise) > height_limit ? -rise : rise);
        return true;
    }

    [[nodiscard]] int32_t deepest_room(int32_t zone) const {
        int32_t deepest = -1;
        for (int32_t plot = 0; plot < layout_.count(); ++plot) {
            const Room& room = rooms_[plot];
            if (room.role == Role::ordinary && room.zone == zone &&
                (deepest < 0 || room.steps >= rooms_[deepest].steps))
                deepest = plot;
        }
        return deepest;
    }

    int32_t add_loops() {
        int32_t loops = 0;
        for (int32_t plot = 0; plot < layout_.count(); ++plot) {
            for (int32_t axis = 0; axis < 2; ++axis) {
                const int32_t next = layout_.neighbour(plot, axis, 1);
                Link& link = rooms_[plot].links[axis];
                if (next < 0 || link.way != Way::none) continue;
                link = loop_between(rooms_[plot], rooms_[next]);
                if (link.way != Way::none && link.way != Way::window) ++loops;
            }
        }
        return loops;
    }

    /// Between zones it is a short cut for whoever has the later card, or a window onto what is to come.
    Link loop_between(const Room& one, const Room& other) {
        if (one.role == Role::none || other.role == Role::none) return {};
        const int32_t rise = std::max(one.floor - other.floor, other.floor - one.floor);
        const bool at_start = one.role == Role::start || other.role == Role::start;
        if (one.zone == other.zone && !at_start) {
            if (rise > stair_rise) return {rise <= 2 * lift_rise ? Way::lift : Way::none};
            return {random_.one_in(5) ? Way::door : Way::open};
        }
        if (rise <= stair_rise / 2 && !at_start && random_.one_in(2)) return {Way::window};
        return {rise <= stair_rise ? Way::door : Way::none,
                one.zone == other.zone ? uint8_t{0} : std::max(one.zone, other.zone)};
    }

    void add_secret() {
        const Step step =
            pick_step([](const Room& room) { return room.role != Role::none && room.role != Role::secret; });
        if (step.from < 0) return;
        Room& room = rooms_[step.to];
        room.role = Role::secret;
        room.floor = rooms_[step.from].floor;
        room.secret = ++layout_.secrets;
        link_of(step).way = Way::hidden;
    }

    void furnish(Room& room) {
        const bool is_small = room.role == Role::secret || room.role == Role::start;
        const bool is_grand = room.role == Role::card || room.role == Role::exit;
        for (Extent& extent : room.along) {
            const int32_t shift = is_grand ? 0 : random_.between(-1, 1);
            const int32_t most = extent.half - 2 - shift * shift;
            extent.room_middle = static_cast<int16_t>(extent.middle() + shift);
            extent.room_half = static_cast<int16_t>(
                is_small ? 4 : most - (is_grand ? 0 : random_.below(std::min<int32_t>(most - 3, 3))));
        }
        for (Link& link : room.links) {
            if (link.way == Way::open || link.way == Way::window)
                link.half_width = static_cast<uint8_t>(random_.between(1, 3));
        }
        room.shape = any<Shape>(random_);
        room.relief = is_small ? Relief::flat : any<Relief>(random_);
        room.furniture = is_small ? Furniture::bare : any<Furniture>(random_);
        room.style = static_cast<uint8_t>(random_.below(2));
        room.outdoors = room.role != Role::secret && random_.below(5) < 2;
        room.headroom = (room.outdoors ? 8 : random_.between(5, 8)) * height_per_square / 2;
        room.darkness = static_cast<uint8_t>(room.outdoors ? 0 : random_.between(1, 4));
        if (room.role == Role::exit && layout_.has_boss()) {
            room.shape = Shape::octagon;
            room.relief = Relief::flat;
            room.furniture = Furniture::pillars;
        }
    }

    Layout& layout_;
    decltype(Layout::rooms)& rooms_;
    Random& random_;
};

}  // namespace

int32_t Layout::neighbour(int32_t plot, int32_t axis, int32_t way) const {
    const int32_t column = plot % columns + (axis == 0 ? way : 0);
    const int32_t row = plot / columns + (axis == 1 ? way : 0);
    return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
}

Layout plan_layout(int32_t number, Random& random) {
    while (true) {
        Layout layout{.number = number, .grain = random.next()};
        if (Planner{layout, random}.plan()) return layout;
    }
}

}  // namespace fixie::shooter::endless
