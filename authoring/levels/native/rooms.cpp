#include "authoring/levels/native/rooms.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "authoring/common/words.hpp"
#include "authoring/levels/native/cells.hpp"
#include "authoring/levels/native/portals.hpp"
#include "authoring/levels/native/sector_index.hpp"
#include "authoring/levels/native/shapes.hpp"
#include "authoring/levels/native/things.hpp"
#include "engine/profile.hpp"

namespace fixie::native {
namespace {

constexpr auto room_keys = std::to_array<std::string_view>(
    {"name", "corners", "box", "polygon", "arc", "steps", "rise", "towards", "repeat", "inside", "things"});

/// With those of the rooms inside it. Splitting takes time by the square of this.
constexpr size_t most_sides = 4096;

/// One copy of a `[[room]]`.
struct Room {
    const TomlValue* entry;
    const TomlValue* thing;
    size_t first_part, part_count;
    std::vector<size_t> sectors;

    [[nodiscard]] std::string name() const { return entry->text_or("name", ""); }
    [[nodiscard]] std::string title() const {
        return name().empty() ? fmt::format("the room on line {}", entry->line()) : in_quotes(name());
    }
};

struct Part {
    size_t room;
    CellPlan plan;
    Outline holes;
};

class RoomsReader {
public:
    RoomsReader(Reading& reading, const StyleBook& styles) : reading_{&reading}, styles_{&styles} {}

    void read(const TomlValue& level) {
        for (const TomlValue& entry : level["room"].items(1, desktop_profile.sectors)) add_room(entry);
        cut_where_touching(outlines_);
        for (const Room& room : rooms_) cut_hole(room);
        for (size_t part = 0; part < parts_.size(); ++part) add_pieces(part);
        add_walls(reading_->draft, pieces_);
        settle_cells(*reading_, plans_);

        const SectorIndex index{reading_->draft};
        for (const Room& room : rooms_) add_things(room, index);
        for (const TomlValue& entry : level.items_or_none("thing")) {
            const TomlValue* name = entry.find("room");
            put(read_thing(*reading_, entry, {"at", "room"}), entry, name ? rooms_[room_named(*name)].entry : nullptr,
                index);
        }
        warn_of_overlaps(index);
    }

private:
    void add_room(const TomlValue& entry) {
        const Style style = styles_->whole(entry, room_keys);
        if (const TomlValue* name = entry.find("name");
            name != nullptr && !names_.emplace(name->text(), rooms_.size()).second) {
            name->fail("there is already a room named " + in_quotes(name->text()));
        }
        const double rise = entry.number_or("rise", 0.25, -8, 8);
        for (Shape& shape : read_shapes(entry)) {
            rooms_.push_back({&entry, style[Key::thing], parts_.size(), shape.size()});
            for (ShapePart& part : shape) {
                const CellPlan plan = plan_cell(*reading_, style, entry, to_height(rise * part.step));
                if (plan.is_solid && (!entry.find("inside") || style[Key::top])) {
                    entry.fail("a solid room is a pillar: it needs 'inside', and has no 'top'");
                }
                for (Side& side : part.outline) {
                    const TomlValue* own = side.options ? side.options->find("wall") : nullptr;
                    side.texture = own ? reading_->texture(*own) : plan.wall;
                }
                parts_.push_back({rooms_.size() - 1, plan});
                outlines_.push_back(std::move(part.outline));
            }
            check_sector_count(parts_.size(), entry);
        }
    }

    static void check_sector_count(size_t count, const TomlValue& entry) {
        if (count <= static_cast<size_t>(desktop_profile.sectors)) return;
        entry.fail(fmt::format("a level has at most {} sectors", desktop_profile.sectors));
    }

    [[nodiscard]] size_t room_named(const TomlValue& name) const {
        if (const auto found = names_.find(name.text()); found != names_.end()) return found->second;
        std::vector<std::string_view> known;
        known.reserve(names_.size());
        for (const auto& [other, room] : names_) known.emplace_back(other);
        name.fail("there is no room named " + in_quotes(name.text()) +
                  (known.empty() ? "" : did_you_mean(name.text(), known)));
    }

    void cut_hole(const Room& room) {
        const TomlValue* inside = room.entry->find("inside");
        if (!inside) return;
        const Room& outer = rooms_[room_named(*inside)];
        if (outer.part_count > 1 || outer.entry->find("repeat") || parts_[outer.first_part].plan.is_solid) {
            inside->fail("a room cannot be inside stairs, an arc, a pillar or a repeated room");
        }
        for (size_t part = room.first_part; part < room.first_part + room.part_count; ++part) {
            for (const Side& side : outlines_[part]) {
                Side& hole = parts_[outer.first_part].holes.emplace_back(side.reversed());
                hole.options = nullptr;
            }
        }
    }

    void add_pieces(size_t index) {
        const Part& part = parts_[index];
        Room& room = rooms_[part.room];
        if (part.plan.is_solid) return;
        Outline sides = outlines_[index];
        sides.insert(sides.end(), part.holes.begin(), part.holes.end());
        if (sides.size() > most_sides) {
            room.entry->fail(fmt::format("a room and those inside it have at most {} walls", most_sides));
        }
        std::vector<Outline> pieces = convex_pieces(sides);
        if (pieces.empty()) {
            room.entry->fail(part.holes.empty() ? "the room is too thin where other rooms touch it"
                                                : "the rooms inside this one must lie within it, leave some of it "
                                                  "over and not overlap each other");
        }
        const Gap widest = widest_gap(part.plan.type, part.plan.mover.travel);
        for (Outline& outline : pieces) {
            room.sectors.push_back(pieces_.size());
            pieces_.push_back({std::move(outline), index, widest.floor, widest.ceiling, part.plan.is_door});
            plans_.push_back(part.plan);
            reading_->draft.cells.push_back({.source = {FilePlace::line(room.entry->line()), room.name()}});
        }
        check_sector_count(pieces_.size(), *room.entry);
    }

    [[nodiscard]] const Room& room_of(size_t sector) const { return rooms_[parts_[pieces_[sector].part].room]; }

    void add_things(const Room& room, const SectorIndex& index) {
        if (room.thing) {
            if (room.sectors.empty()) room.thing->fail("a pillar cannot hold a thing");
            const size_t largest = std::ranges::max(
                room.sectors, {}, [this](size_t sector) { return doubled_area(reading_->draft.cells[sector].walls); });
            Thing thing = read_thing(*reading_, *room.thing);
            thing.point = middle_of(reading_->draft.cells[largest].walls);
            thing.cell = static_cast<uint16_t>(largest);
            add_thing(*reading_, thing, FilePlace::line(room.thing->line()));
        }
        const bool is_first_copy = &room == rooms_.data() || (&room - 1)->entry != room.entry;
        if (!is_first_copy) return;
        for (const TomlValue& entry : room.entry->items_or_none("things")) {
            put(read_thing(*reading_, entry, {"at"}), entry, room.entry, index);
        }
    }

    /// Whether a room is the one that `entry` describes, or is inside that one.
    [[nodiscard]] bool is_within(const Room* room, const TomlValue* entry) const {
        for (size_t depth = 0; depth < rooms_.size() && room->entry != entry && room->entry->find("inside"); ++depth) {
            room = &rooms_[room_named((*room->entry)["inside"])];
        }
        return room->entry == entry;
    }

    /// On a wall between two rooms either will do, but between storeys the level must choose.
    void put(Thing thing, const TomlValue& entry, const TomlValue* named_room, const SectorIndex& index) {
        thing.point = read_point(entry["at"]);
        std::vector<size_t> sectors = index.sectors_at(thing.point);
        std::erase_if(sectors, [&](size_t sector) { return named_room && !is_within(&room_of(sector), named_room); });
        if (sectors.empty()) {
            entry.fail(point_text(thing.point) + (named_room ? " is not in that room" : " is not in any room"));
        }
        for (const size_t other : sectors) {
            if (other == sectors[0] || named_room || shared_height(pieces_[sectors[0]], pieces_[other]) > 0) continue;
            entry.fail(fmt::format("{} is in both {} and {}: choose one with 'room'", point_text(thing.point),
                                   room_of(sectors[0]).title(), room_of(other).title()));
        }
        thing.cell = static_cast<uint16_t>(sectors[0]);
        add_thing(*reading_, thing, FilePlace::line(entry.line()));
    }

    void warn_of_overlaps(const SectorIndex& index) {
        std::set<const TomlValue*> told;
        for (size_t sector = 0; sector < pieces_.size(); ++sector) {
            const MapPoint middle = middle_of(reading_->draft.cells[sector].walls);
            for (const size_t other : index.sectors_at(middle)) {
                if (pieces_[other].part == pieces_[sector].part || shared_height(pieces_[sector], pieces_[other]) <= 0)
                    continue;
                const bool only_touches = std::ranges::any_of(
                    pieces_[other].outline, [&](const Side& side) { return turn(side.start, side.end, middle) == 0; });
                if (only_touches || told.contains(room_of(other).entry) || !told.insert(room_of(sector).entry).second)
                    continue;
                reading_->draft.warn(
                    FilePlace::line(room_of(sector).entry->line()),
                    fmt::format("this room and {} take up the same space at {}; does one need 'inside'?",
                                room_of(other).title(), point_text(middle)));
            }
        }
    }

    Reading* reading_;
    const StyleBook* styles_;
    std::vector<Room> rooms_;
    std::map<std::string, size_t> names_;  // to the first copy
    std::vector<Part> parts_;
    std::vector<Outline> outlines_;  // of the parts
    std::vector<Piece> pieces_;
    std::vector<CellPlan> plans_;  // of the pieces
};

}  // namespace

void read_rooms(Reading& reading, const TomlValue& level, const StyleBook& styles) {
    RoomsReader{reading, styles}.read(level);
}

}  // namespace fixie::native
