#include "engine/world/validate.hpp"

#include <algorithm>

#include "engine/world/level_builder.hpp"
#include "engine/world/polygon.hpp"
#include "engine/world/world.hpp"

namespace fixie {
namespace {

/// Keeps the search for the other side of each portal short.
constexpr int32_t most_walls = 4 * most_corners;

constexpr bool is_height(int32_t height) { return height >= lowest_height && height <= highest_height; }

class Validator {
public:
    explicit Validator(Bytes bytes) : bytes_{bytes}, level_{bytes} {}

    /// Each step relies on those before it.
    LevelFault run() {
        const bool is_sound =
            check_header() && check_sections() && check_strings() && check_movers() && check_types() &&
            (level_.is_grid() ? check_squares() : check_sectors() && check_portals()) && check_things();
        return is_sound ? LevelFault{} : fault_;
    }

private:
    template <class Record>
    bool require(bool holds, const Record& record, const char* cause) {
        if (!holds) fault_ = {cause, static_cast<uint32_t>(record_at<uint8_t>(&record, 0) - bytes_.data())};
        return holds;
    }

    template <class Record>
    bool check_section(const Section& section) {
        return require(section.offset % 4 == 0 && holds<Record>(bytes_, section.offset, section.count), section,
                       "an array does not lie within the level");
    }

    bool check_header() {
        const LevelHeader& header = level_.header();
        const auto is_side = [](int32_t squares) { return squares >= 1 && squares <= desktop_profile.grid_side; };
        const bool has_size = level_.is_grid()
                                  ? is_side(header.width) && is_side(header.height) && header.sectors.count == 0
                                  : header.sectors.count >= 1 && header.sectors.count < Wall::solid;
        return require(header.kind <= WorldKind::sectors, header, "unknown kind of world") &&
               require(has_size, header, "the level's size is out of range") &&
               require(header.fog_limit <= 15, header.fog_limit, "the fog limit is above 15") &&
               require(header.types.count >= 1, header.types, "there are no cell types");
    }

    bool check_sections() {
        const LevelHeader& header = level_.header();
        return check_section<CellType>(header.types) &&
               (level_.has_wide_squares() ? check_section<uint16_t>(header.squares)
                                          : check_section<uint8_t>(header.squares)) &&
               check_section<Sector>(header.sectors) && check_section<Wall>(header.walls) &&
               check_section<Mover>(header.movers) && check_section<Thing>(header.things) &&
               check_section<char>(header.textures) && check_section<char>(header.texts);
    }

    bool check_strings() {
        const auto characters = [this](const Section& section) {
            return bytes_.subspan(section.offset, section.count);
        };
        const Bytes names = characters(level_.header().textures);
        const Bytes texts = characters(level_.header().texts);
        textures_ = static_cast<int32_t>(std::ranges::count(names, 0));
        const auto both_zero = [](uint8_t a, uint8_t b) { return (a | b) == 0; };
        const bool are_names = names.empty() || (names.front() != 0 && names.back() == 0 &&
                                                 std::ranges::adjacent_find(names, both_zero) == names.end());
        return require(are_names && textures_ <= first_plain_texture, level_.header().textures, "bad texture names") &&
               require(texts.empty() || texts.back() == 0, level_.header().texts, "the last text has no end");
    }

    [[nodiscard]] bool is_texture(TextureId texture) const {
        return texture < textures_ || texture == sky_texture || (texture & 0xF0) == first_plain_texture;
    }

    bool check_movers() {
        return std::ranges::all_of(level_.movers(), [this](const Mover& mover) {
            return require(mover.kind <= MoverKind::lift && mover.lock <= 3, mover, "unknown kind of mover or lock") &&
                   require(mover.travel > 0 && mover.travel <= highest_height && mover.ticks > 0, mover,
                           "a mover's travel or time is out of range");
        });
    }

    [[nodiscard]] bool keeps_heights(const CellType& type) const {
        const auto is_gap = [](Gap gap) {
            return is_height(gap.floor) && is_height(gap.ceiling) && gap.floor <= gap.ceiling;
        };
        const int32_t travel = type.motion == Motion::none ? 0 : int32_t{level_.movers()[type.mover].travel};
        return is_gap(World::gap_at_offset(type, 0)) && is_gap(World::gap_at_offset(type, travel));
    }

    bool check_types() {
        return std::ranges::all_of(level_.types(), [this](const CellType& type) {
            const bool has_textures = is_texture(type.floor_texture) && is_texture(type.ceiling_texture) &&
                                      is_texture(type.lower_texture) && is_texture(type.cap_texture) &&
                                      is_texture(type.upper_texture);
            const bool has_mover = type.motion == Motion::none ||
                                   (type.motion <= Motion::ceiling_down && type.mover < level_.movers().size());
            return require(has_textures, type, "a cell's texture is out of range") &&
                   require(has_mover, type, "a cell's mover is out of range") &&
                   require(type.darkness <= 15 && type.secret <= level_.header().secrets, type,
                           "a cell's darkness or secret is out of range") &&
                   require(keeps_heights(type), type, "a floor or ceiling is out of range, or they pass each other");
        });
    }

    bool check_squares() {
        const LevelHeader& header = level_.header();
        const CellType& border = level_.types()[0];
        const auto count = static_cast<uint32_t>(level_.square_stride() * (header.height + 2));
        if (!require(header.squares.count == count, header.squares, "the number of squares is not the grid's") ||
            !require(border.floor == border.ceiling && border.motion == Motion::none, border,
                     "the border is not solid")) {
            return false;
        }
        for (int32_t y = -1; y <= header.height; ++y) {
            for (int32_t x = -1; x <= header.width; ++x) {
                if (!check_square(level_.square_index(x, y),
                                  x < 0 || y < 0 || x == header.width || y == header.height)) {
                    return false;
                }
            }
        }
        return true;
    }

    bool check_square(size_t index, bool is_border) {
        const bool is_wide = level_.has_wide_squares();
        const uint32_t type = is_wide ? uint16_t{level_.wide_squares()[index]} : level_.squares()[index];
        const uint8_t& place = bytes_[level_.header().squares.offset + (is_wide ? 2 * index : index)];
        return require(type < level_.types().size(), place, "a square's type is out of range") &&
               require((type == 0) == is_border, place, "type 0 must be the border, and only that");
    }

    bool check_sectors() {
        uint32_t next_wall = 0;
        for (const Sector& sector : level_.sectors()) {
            const bool has_walls = sector.first_wall == next_wall && sector.wall_count >= 3 &&
                                   sector.wall_count <= most_walls &&
                                   sector.wall_count <= level_.walls().size() - next_wall;
            if (!require(has_walls && sector.type < level_.types().size(), sector,
                         "a sector's walls or type are out of range") ||
                !require(is_convex(level_.walls().subspan(next_wall, sector.wall_count)), sector,
                         "a sector is not convex and anticlockwise")) {
                return false;
            }
            next_wall += sector.wall_count;
        }
        return true;
    }

    bool check_wall(const Wall& wall, MapPoint end) {
        Wall aimed = wall;
        aim_wall(aimed, end);
        const bool has_other_side =
            wall.beyond == Wall::solid ||
            (wall.beyond < level_.sectors().size() && find_wall(outline_of(level_, wall.beyond), end, wall.start) >= 0);
        return require(aimed.along() == wall.along(), wall, "a wall's direction is not that of its ends") &&
               require(is_texture(wall.texture), wall, "a wall's texture is out of range") &&
               require(has_other_side, wall, "a portal leads to a sector that has no such edge");
    }

    bool check_portals() {
        for (size_t sector = 0; sector < level_.sectors().size(); ++sector) {
            const std::span<const Wall> outline = outline_of(level_, sector);
            for (size_t wall = 0; wall < outline.size(); ++wall) {
                if (!check_wall(outline[wall], end_of(outline, wall))) return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool is_in_its_cell(const Thing& thing) const {
        if (!level_.is_grid())
            return thing.cell < level_.sectors().size() && contains(outline_of(level_, thing.cell), thing.point);
        const int32_t x = thing.point.position().x.floor();
        const int32_t y = thing.point.position().y.floor();
        return x >= 0 && y >= 0 && x < level_.header().width && y < level_.header().height &&
               thing.cell == square_cell(x, y);
    }

    bool check_things() {
        const Thing& start = level_.header().start;
        int32_t last_y = INT16_MIN;
        return require(is_in_its_cell(start), start, "the start is not in its cell") &&
               std::ranges::all_of(level_.things(), [&](const Thing& thing) {
                   const bool is_in_order = thing.point.y >= last_y;
                   last_y = thing.point.y;
                   return require(is_in_its_cell(thing), thing, "a thing is not in its cell") &&
                          require(is_in_order, thing, "things are not sorted from south to north");
               });
    }

    Bytes bytes_;
    Level level_;
    int32_t textures_ = 0;
    LevelFault fault_;
};

}  // namespace

LevelFault find_level_fault(Bytes bytes) {
    if (!holds<LevelHeader>(bytes, 0)) return {"the level is shorter than its header"};
    return Validator{bytes}.run();
}

}  // namespace fixie
