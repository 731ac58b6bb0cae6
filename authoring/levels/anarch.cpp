#include "authoring/levels/anarch.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <string_view>

#include "authoring/common/words.hpp"
#include "authoring/levels/anarch_picture.hpp"
#include "authoring/levels/draft.hpp"
#include "engine/runtime/input.hpp"
#include "games/shooter/things.hpp"

namespace fixie {
namespace {

using anarch::Property;
using anarch::side;
using shooter::ThingKind;

constexpr int32_t step = height_per_square / 4;
constexpr int32_t sky_height = 62 * step;
constexpr size_t most_doors = 32;
constexpr int32_t sky_colour = 175;
constexpr Signal enders_gone = 1;

/// Our nearest to each of Anarch's wall textures.
constexpr std::array<std::string_view, 16> wall_textures{
    "planks", "concrete_stripe", "rust",    "rock", "container_red", "brick", "ivy",   "steel",
    "hex",    "pipes",           "furnace", "tile", "concrete",      "grate", "steel", "circuit"};

struct Backdrop {
    std::string_view sky, music;
};
constexpr std::array<Backdrop, 3> backdrops{{{"dusk", "docks"}, {"night", "core"}, {"smog", "foundry"}}};

/// Anarch's palette has runs of 8 shades: grey, then 15 dull hues round the circle from red, then 16 vivid ones.
enum class Hue : uint8_t { grey, warm, green, blue, purple };

Hue hue_of(int32_t colour) {
    constexpr std::string_view runs = "01122233344112223334411222233344";
    return static_cast<Hue>(runs[colour / 8] - '0');
}

/// In place of a flat colour. Floors under the sky differ from those indoors, which helps to tell places apart.
struct Flats {
    std::string_view outdoors, indoors, ceiling;
};
constexpr std::array<Flats, 5> flats_by_hue{{{"asphalt", "tread", "ceiling"},
                                             {"asphalt", "planks", "ceiling"},
                                             {"grass", "grate", "ceiling"},
                                             {"asphalt", "hex", "steel"},
                                             {"rock", "tread", "steel"}}};

/// For values 1 to 15, and for the monsters from 32.
constexpr std::array item_kinds{ThingKind::barrel,   ThingKind::medkit,      ThingKind::rivets,   ThingKind::rockets,
                                ThingKind::cells,    ThingKind::tree,        ThingKind::exit,     ThingKind::teleporter,
                                ThingKind::terminal, ThingKind::pillar,      ThingKind::wreck,    ThingKind::lamp,
                                ThingKind::red_card, ThingKind::yellow_card, ThingKind::blue_card};
constexpr std::array monster_kinds{ThingKind::guard,  ThingKind::bulwark, ThingKind::crawler, ThingKind::skater,
                                   ThingKind::loader, ThingKind::turret,  ThingKind::bomber};

/// The picture is the view from above, so its column is our x and its rows run from north to south.
constexpr int32_t y_of(int32_t row) { return side - 1 - row; }

class Importer {
public:
    Importer(const RgbaBitmap& picture, const std::string& file)
        : contents_{anarch::read_contents(picture, file)},
          draft_{
              .file = file, .width = side, .height = side, .fog = 20, .fog_limit = 7, .warnings = contents_.warnings} {}

    LoadedLevel import() {
        draft_.text(LevelText::title) = printable(std::filesystem::path{draft_.file}.stem().string());
        draft_.text(LevelText::sky) = backdrops[contents_.backdrop].sky;
        draft_.text(LevelText::music) = backdrops[contents_.backdrop].music;
        draft_.cells.resize(size_t{side} * side);
        // In Anarch's own order, which decides the doors that work.
        for (int32_t row = 0; row < side; ++row) {
            for (int32_t column = side - 1; column >= 0; --column) {
                draft_.cells[y_of(row) * side + column] = {type_at(column, row), {anarch::map_pixel(column, row)}};
            }
        }
        add_things();
        return draft_.bake();
    }

private:
    TextureId texture(std::string_view name) { return static_cast<TextureId>(draft_.texture(name)); }

    TextureId slot_texture(int32_t slot) {
        return slot == anarch::sky_slot ? sky_texture : texture(wall_textures[contents_.slot_textures[slot]]);
    }

    TextureId flat_texture(int32_t colour, std::string_view Flats::* which) {
        return colour == sky_colour ? sky_texture : texture(flats_by_hue[static_cast<size_t>(hue_of(colour))].*which);
    }

    CellType type_at(int32_t column, int32_t row) {
        const auto [index, property] = contents_.map.at(column, row);
        const anarch::Tile& tile = contents_.tiles[index];
        const bool is_outdoors =
            property == Property::elevator || (tile.clearance == anarch::open_sky && property != Property::squeezer);
        CellType type{
            .floor = static_cast<Height>(tile.floor * step),
            .ceiling = static_cast<Height>(is_outdoors ? sky_height : (tile.floor + tile.clearance) * step),
            .floor_texture = flat_texture(contents_.floor_colour, is_outdoors ? &Flats::outdoors : &Flats::indoors),
            .ceiling_texture = is_outdoors ? sky_texture : flat_texture(contents_.ceiling_colour, &Flats::ceiling),
            .lower_texture = slot_texture(tile.floor_slot),
            .cap_texture = slot_texture(tile.floor_slot),
            .upper_texture = slot_texture(tile.ceiling_slot),
            .darkness = static_cast<uint8_t>(is_outdoors ? 0 : 1)};
        if (property == Property::door) add_door(type, column, row);
        if (property == Property::elevator || property == Property::squeezer) add_wave(type, tile, property);
        return type;
    }

    /// A cycle takes a second for each square of travel.
    void add_wave(CellType& type, const anarch::Tile& tile, Property property) {
        if (tile.clearance == 0) return;
        type.mover = draft_.shared_mover({.kind = MoverKind::wave,
                                          .travel = static_cast<Height>(tile.clearance * step),
                                          .ticks = static_cast<uint16_t>(tile.clearance * ticks_per_second / 4)});
        if (property == Property::elevator) {
            type.motion = Motion::floor_up;
            type.floor_texture = texture("lift");
        } else {
            type.motion = Motion::ceiling_up;
            type.ceiling = type.floor;
            type.floor_texture = texture("hazard");
        }
    }

    [[nodiscard]] uint8_t lock_at(int32_t column, int32_t row) const {
        for (const anarch::Element& thing : contents_.things) {
            const bool is_lock = thing.value >= anarch::first_lock && thing.value < anarch::blocker;
            if (is_lock && thing.column == column && thing.row == row) {
                return static_cast<uint8_t>(thing.value - anarch::first_lock + 1);
            }
        }
        return 0;
    }

    void add_door(CellType& type, int32_t column, int32_t row) {
        if (++doors_ > most_doors) {
            if (doors_ == most_doors + 1) {
                draft_.warn(anarch::map_pixel(column, row),
                            "only 32 doors work: this one and those after it stay shut");
            }
            // Plain, elevator and squeezer tiles, working doors and the border leave room for 31 more types on `tiny`.
            const int32_t tile = contents_.map.at(column, row).tile;
            if (stuck_tiles_.size() < 31) stuck_tiles_.insert(tile);
            if (stuck_tiles_.contains(tile)) type.cap_texture = texture("door");
            return;
        }
        // A level hides its doors by giving them a wall's texture.
        const bool looks_like_a_door = contents_.door_texture == 7 || contents_.door_texture == 13;
        const uint8_t lock = lock_at(column, row);
        const std::array<std::string_view, 4> faces{looks_like_a_door ? "door" : wall_textures[contents_.door_texture],
                                                    "door_red", "door_yellow", "door_blue"};
        type.cap_texture = texture(faces[lock]);
        type.floor_texture = texture("tread");
        type.motion = Motion::floor_down;
        type.mover = static_cast<uint16_t>(draft_.movers.size());
        Mover& door = draft_.movers.emplace_back(
            Mover{.kind = MoverKind::door, .lock = lock, .travel = height_per_square, .ticks = 31});
        set_door_reach(door, draft_.bounds(y_of(row) * side + column), MapPoint::per_square);
    }

    Thing& add(ThingKind kind, const anarch::Element& place) {
        Thing& thing = draft_.things.emplace_back(Thing{.kind = static_cast<uint8_t>(kind)});
        place_on_square(thing, place.column, y_of(place.row));
        return thing;
    }

    void add_things() {
        const anarch::Element& start = contents_.start;
        place_on_square(draft_.start, start.column, y_of(start.row));
        draft_.start.facing = static_cast<uint8_t>(128 - (start.value - anarch::first_start) * 16);

        for (const anarch::Element& element : contents_.things) {
            if (element.value >= anarch::first_monster) {
                Thing& monster = add(monster_kinds[element.value - anarch::first_monster], element);
                if (element.value == anarch::ender) monster.sends = enders_gone;
            } else if (element.value == anarch::blocker) {
                add(ThingKind::blocker, element);
            } else if (element.value > 0 && element.value < anarch::first_lock) {
                const ThingKind kind = item_kinds[element.value - 1];
                const bool is_ammunition = kind >= ThingKind::rivets && kind <= ThingKind::cells;
                add(kind, element).flags = is_ammunition ? shooter::thing_flags::with_weapon : 0;
            }
        }
        if (std::ranges::find(contents_.things, anarch::ender, &anarch::Element::value) != contents_.things.end()) {
            Thing& card = add(ThingKind::blue_card, start);
            card.flags = shooter::thing_flags::carried;
            card.waits_for = enders_gone;
        }
    }

    anarch::Contents contents_;
    LevelDraft draft_;
    size_t doors_ = 0;
    std::set<int32_t> stuck_tiles_;
};

}  // namespace

LoadedLevel read_anarch(const RgbaBitmap& picture, const std::string& file) { return Importer{picture, file}.import(); }

}  // namespace fixie
