#include "authoring/levels/convert.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "authoring/common/toml.hpp"
#include "authoring/levels/meaning.hpp"
#include "authoring/levels/native/outlines.hpp"
#include "authoring/levels/native/reading.hpp"
#include "engine/gfx/palette.hpp"
#include "engine/runtime/input.hpp"
#include "engine/world/polygon.hpp"

namespace fixie {
namespace {

/// Keys with their values as TOML, in the order in which they are written.
using Keys = std::vector<std::pair<std::string, std::string>>;

std::string joined(const Keys& keys, std::string_view separator) {
    std::string text;
    for (const auto& [key, value] : keys) text += fmt::format("{}{} = {}", text.empty() ? "" : separator, key, value);
    return text;
}
std::string inline_table(const Keys& keys) { return keys.empty() ? "{}" : "{ " + joined(keys, ", ") + " }"; }
std::string lines_of(const Keys& keys) { return keys.empty() ? "" : joined(keys, "\n") + "\n"; }

std::string height_text(int32_t height) { return fmt::format("{}", height_in_squares(height)); }
std::string seconds_text(int32_t ticks) { return fmt::format("{:.3g}", 1.0 * ticks / ticks_per_second); }
std::string signal_text(Signal signal) { return toml_string(fmt::format("signal {}", signal)); }
std::string room_name(size_t sector) { return toml_string(fmt::format("sector {}", sector)); }
std::string exact_point(MapPoint point) {
    return fmt::format("[{}, {}]", in_squares(point.position().x), in_squares(point.position().y));
}

/// Hands out characters: from those that are `fitting` while they last, and then any, with accented ones last.
class Alphabet {
public:
    std::string take(std::string_view fitting) {
        for (const char letter :
             std::string{fitting} + "abcdefghijklmnopqrstuvwxyz0123456789ABCEFGHIJKMNOPQRSTUVWXYZ") {
            if (used_.insert({letter}).second) return {letter};
        }
        // Two bytes of UTF-8, from the Latin letters that begin at U+00C0.
        const int32_t code = 0xC0 + accented_++;
        return {static_cast<char>(0xC0 | code >> 6), static_cast<char>(0x80 | (code & 0x3F))};
    }

private:
    std::set<std::string> used_;
    int32_t accented_ = 0;
};

class Writer {
public:
    explicit Writer(Level level) : level_{level}, world_{level, nullptr} { choose_defaults(); }

    [[nodiscard]] std::string text() const {
        const LevelHeader& header = level_.header();
        Keys top;
        if (!level_.text(LevelText::title).empty())
            top.emplace_back("title", toml_string(level_.text(LevelText::title)));
        top.emplace_back("sky",
                         level_.text(LevelText::sky).empty() ? "false" : toml_string(level_.text(LevelText::sky)));
        if (!level_.text(LevelText::music).empty())
            top.emplace_back("music", toml_string(level_.text(LevelText::music)));
        top.emplace_back("fog", fmt::format("{}", header.fog / 64.0));
        top.emplace_back("fog_limit", std::to_string(header.fog_limit));
        std::vector<std::string> kit;
        for (const Thing& thing : level_.things()) {
            if (is_carried(thing)) kit.push_back(thing_text(thing));
        }
        if (!kit.empty()) top.emplace_back("kit", fmt::format("[{}]", fmt::join(kit, ", ")));
        if (level_.is_grid()) top.emplace_back("border", texture(level_.types()[0].upper_texture));
        return lines_of(top) + (level_.is_grid() ? grid_text() : rooms_text());
    }

private:
    [[nodiscard]] std::string texture(TextureId id) const {
        if (id == sky_texture) return toml_string("sky");
        if (id < first_plain_texture) return toml_string(level_.texture_name(id));
        return toml_string(fmt::format("{}{}", native::plain_prefix, ramp_names[id - first_plain_texture]));
    }

    [[nodiscard]] Keys surfaces(const CellType& type) const {
        return {{"floor", height_text(widest_gap(level_, type).floor)},
                {"ceiling", height_text(widest_gap(level_, type).ceiling)},
                {"ground", texture(type.floor_texture)},
                {"roof", texture(type.ceiling_texture)},
                {"wall", texture(type.lower_texture)},
                {"light", std::to_string(15 - type.darkness)}};
    }

    /// The commonest value of each, but the lowest floor, which no ceiling is below.
    void choose_defaults() {
        defaults_ = surfaces(level_.types().back());
        for (size_t key = 0; key < defaults_.size(); ++key) {
            std::map<std::string, int32_t> counts;
            for (const CellType& type : level_.types().subspan(1)) ++counts[surfaces(type)[key].second];
            defaults_[key].second =
                std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
        }
        int32_t lowest = highest_height;
        for (const CellType& type : level_.types().subspan(1))
            lowest = std::min(lowest, widest_gap(level_, type).floor);
        defaults_[0].second = height_text(lowest);
    }

    [[nodiscard]] std::string machine_text(const CellType& type) const {
        const Mover& mover = level_.movers()[type.mover];
        if (type.motion == Motion::ceiling_up) return inline_table({{"seconds", seconds_text(mover.ticks)}});
        if (type.motion == Motion::floor_up) {
            return inline_table(
                {{"rise", height_text(mover.travel)}, {"moves", "\"wave\""}, {"seconds", seconds_text(mover.ticks)}});
        }
        Keys door;
        if (mover.lock != 0) door.emplace_back("lock", toml_string(native::lock_names[mover.lock - 1]));
        if (type.ceiling != type.floor) door.emplace_back("travel", height_text(mover.travel));
        door.insert(door.end(), {{"texture", texture(type.cap_texture)},
                                 {"below", texture(type.lower_texture)},
                                 {"seconds", seconds_text(mover.ticks)},
                                 {"reach", "1"},
                                 {"alone", "true"}});
        return inline_table(door);
    }

    [[nodiscard]] Keys style_of(const CellType& type) const {
        const Machine machine = machine_of(level_, type);
        const bool is_door = machine == Machine::door;
        Keys keys;
        for (const auto& surface : surfaces(type)) {
            const bool is_inherited =
                std::ranges::count(defaults_, surface) > 0 && !(is_door && surface.first == "ceiling");
            if (!is_inherited) keys.push_back(surface);
        }
        if (!is_door && type.cap_texture != type.lower_texture) keys.emplace_back("cap", texture(type.cap_texture));
        const TextureId usual_upper =
            type.ceiling_texture == sky_texture && !is_door ? sky_texture : type.lower_texture;
        if (type.upper_texture != usual_upper) keys.emplace_back("upper", texture(type.upper_texture));
        constexpr std::array machine_keys{"", "door", "lift", "crusher"};
        if (machine != Machine::none) keys.emplace_back(machine_keys[static_cast<size_t>(machine)], machine_text(type));
        return keys;
    }

    [[nodiscard]] Keys thing_keys(const Thing& thing) const {
        const bool is_start = &thing == &level_.header().start;
        Keys keys{{"kind", toml_string(is_start ? "start" : name_of(kind_of(thing)))}};
        if (thing.facing % 32 != 0) {
            keys.emplace_back("facing", fmt::format("{:.4g}", thing.facing * 360.0 / 256));
        } else if (thing.facing != 0) {
            keys.emplace_back("facing", toml_string(native::compass_names[thing.facing / 32]));
        }
        if (thing.waits_for != 0) keys.emplace_back("waits_for", signal_text(thing.waits_for));
        if (thing.sends != 0) keys.emplace_back("sends", signal_text(thing.sends));
        if ((thing.flags & shooter::thing_flags::with_weapon) != 0) keys.emplace_back("with_weapon", "true");
        return keys;
    }

    [[nodiscard]] std::string thing_text(const Thing& thing) const {
        const Keys keys = thing_keys(thing);
        return keys.size() == 1 ? keys[0].second : inline_table(keys);
    }

    /// Dense characters for what is walked round, and light ones for what is walked on.
    [[nodiscard]] std::string_view fitting_characters(const CellType& type) const {
        const Machine machine = machine_of(level_, type);
        if (machine != Machine::none) return machine == Machine::door ? "D+|/" : "L^!*";
        const bool is_wall = type.floor == type.ceiling || type.floor >= 6 * height_per_square;
        return is_wall ? "#%&$WMHXNBE8" : ".,:;-_~=`";
    }

    [[nodiscard]] std::string picture(const std::vector<std::string>& characters) const {
        std::string text = "'''\n";
        for (int32_t y = level_.header().height - 1; y >= 0; --y) {
            for (int32_t x = 0; x < level_.header().width; ++x) text += characters[world_.ordinal(square_cell(x, y))];
            text += '\n';
        }
        return text + "'''";
    }

    /// Fills in `legend`, the commonest first.
    std::vector<std::string> map_characters(Keys& legend) const {
        std::vector<std::string> styles;
        styles.reserve(level_.types().size());
        for (const CellType& type : level_.types()) styles.push_back(inline_table(style_of(type)));
        std::map<std::string_view, std::vector<Cell>> users;
        for (int32_t ordinal = 0; ordinal < world_.cell_count(); ++ordinal) {
            const Cell cell = world_.cell_at_ordinal(ordinal);
            users[styles[world_.type_index(cell)]].push_back(cell);
        }
        std::vector<std::pair<std::string_view, std::vector<Cell>>> entries{users.begin(), users.end()};
        std::ranges::sort(entries, {},
                          [](const auto& entry) { return std::pair{-std::ssize(entry.second), entry.first}; });

        std::vector<std::string> characters(world_.cell_count());
        Alphabet alphabet;
        for (const auto& [style, cells] : entries) {
            const std::string character = alphabet.take(fitting_characters(world_.type(cells[0])));
            legend.emplace_back(toml_string(character), style);
            for (const Cell cell : cells) characters[world_.ordinal(cell)] = character;
        }
        return characters;
    }

    [[nodiscard]] std::string grid_text() const {
        Keys legend;
        const std::vector<std::string> map = map_characters(legend);
        std::vector<std::string> layer(map.size());
        std::ranges::transform(map, layer.begin(), [](const std::string& square) { return square == "#" ? "#" : "."; });

        Keys marks{{"\"@\"", thing_text(level_.header().start)}};
        layer[world_.ordinal(level_.header().start.cell)] = "@";
        std::map<std::string, std::string> marks_by_thing;
        Alphabet alphabet;
        for (const Thing& thing : level_.things()) {
            if (is_carried(thing)) continue;
            std::string& mark = marks_by_thing[thing_text(thing)];
            if (mark.empty()) {
                std::string name{name_of(kind_of(thing))};
                if (is_monster(kind_of(thing)))
                    std::ranges::transform(name, name.begin(),
                                           [](char letter) { return static_cast<char>(letter - 'a' + 'A'); });
                mark = alphabet.take(name);
                marks.emplace_back(toml_string(mark), thing_text(thing));
            }
            layer[world_.ordinal(thing.cell)] = mark;
        }
        return fmt::format("\nmap = {}\n\nthings = {}\n\n[defaults]\n{}\n[legend]\n{}\n[marks]\n{}", picture(map),
                           picture(layer), lines_of(defaults_), lines_of(legend), lines_of(marks));
    }

    /// By the walls' ends: the sectors that have a wall there.
    using WallOwners = std::map<std::array<int16_t, 4>, std::vector<size_t>>;

    static std::array<int16_t, 4> ends(MapPoint start, MapPoint end) { return {start.x, start.y, end.x, end.y}; }

    /// Whether the loader would find this portal by itself: it goes both ways, is open, and has no rival.
    [[nodiscard]] bool goes_without_saying(size_t sector, const Wall& wall, MapPoint end,
                                           const WallOwners& owners) const {
        const std::span<const Wall> other = outline_of(level_, wall.beyond);
        const Gap here = world_.gap(static_cast<Cell>(sector));
        const Gap there = world_.gap(Cell{wall.beyond});
        return other[find_wall(other, end, wall.start)].beyond == sector &&
               std::min(here.ceiling, there.ceiling) > std::max(here.floor, there.floor) &&
               owners.at(ends(wall.start, end)).size() == 1 && owners.at(ends(end, wall.start)).size() == 1;
    }

    /// Whether another sector's wall runs along any of this one, which the loader would take for an opening.
    [[nodiscard]] static bool is_backed(MapPoint start, MapPoint end, const WallOwners& owners,
                                        const std::vector<native::Outline>& cut, size_t sector) {
        const auto first = std::ranges::find(cut[sector], start, &native::Side::start);
        for (auto side = first; side != cut[sector].end() && (side == first || side->start != end); ++side) {
            if (owners.contains(ends(side->end, side->start))) return true;
        }
        return false;
    }

    [[nodiscard]] std::string rooms_text() const {
        std::vector<native::Outline> cut(level_.sectors().size());
        for (size_t sector = 0; sector < cut.size(); ++sector) {
            const std::span<const Wall> outline = outline_of(level_, sector);
            for (size_t wall = 0; wall < outline.size(); ++wall)
                cut[sector].push_back({outline[wall].start, end_of(outline, wall)});
        }
        const auto owners_in = [](const std::vector<native::Outline>& outlines) {
            WallOwners owners;
            for (size_t sector = 0; sector < outlines.size(); ++sector) {
                for (const native::Side& side : outlines[sector]) owners[ends(side.start, side.end)].push_back(sector);
            }
            return owners;
        };
        const WallOwners whole_owners = owners_in(cut);
        cut_where_touching(cut);
        const WallOwners cut_owners = owners_in(cut);

        std::string text = "\n[defaults]\n" + lines_of(defaults_);
        for (size_t sector = 0; sector < cut.size(); ++sector) {
            const std::span<const Wall> outline = outline_of(level_, sector);
            std::vector<std::string> corners;
            for (size_t index = 0; index < outline.size(); ++index) {
                const Wall& wall = outline[index];
                Keys corner{{"at", exact_point(wall.start)}};
                if (wall.beyond == Wall::solid) {
                    if (is_backed(wall.start, end_of(outline, index), cut_owners, cut, sector))
                        corner.emplace_back("closed", "true");
                } else if (!goes_without_saying(sector, wall, end_of(outline, index), whole_owners)) {
                    corner.emplace_back("leads_to", room_name(wall.beyond));
                }
                corners.push_back(corner.size() == 1 ? corner[0].second : inline_table(corner));
            }
            text += fmt::format("\n[[room]]\nname = {}\ncorners = [{}]\n{}", room_name(sector),
                                fmt::join(corners, ", "), lines_of(style_of(world_.type(static_cast<Cell>(sector)))));
            if (sector == level_.header().start.cell) text += lines_of({{"thing", thing_text(level_.header().start)}});
        }
        return text;
    }

    Level level_;
    World world_;
    Keys defaults_;
};

}  // namespace

std::string native_text(Level level) { return Writer{level}.text(); }

}  // namespace fixie
