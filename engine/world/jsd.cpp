#include "engine/world/jsd.hpp"

#include <algorithm>

#include "engine/gfx/palette.hpp"
#include "engine/profile.hpp"
#include "engine/world/first_sight.hpp"
#include "engine/world/level_builder.hpp"
#include "engine/world/number_lines.hpp"
#include "engine/world/polygon.hpp"

namespace fixie {
namespace {

constexpr int32_t units_per_square = 16;
constexpr int32_t farthest_unit = INT16_MAX / (MapPoint::per_square / units_per_square);
constexpr int32_t height_per_unit = height_per_square / units_per_square;
constexpr int32_t highest_unit = highest_height / height_per_unit;

constexpr const char* comma_cause = "numbers must be whole, with blanks between them and no comma or semicolon";

constexpr TextureId plain(Ramp ramp) {
    return static_cast<TextureId>(first_plain_texture + static_cast<int32_t>(ramp));
}

/// Sectors take these in turn, so that neighbours can be told apart.
constexpr std::array<Ramp, 8> wall_ramps{Ramp::blue, Ramp::orange, Ramp::green,  Ramp::red,
                                         Ramp::teal, Ramp::yellow, Ramp::violet, Ramp::brown};

constexpr TextureId wall_colour(int32_t sector) { return plain(wall_ramps[static_cast<size_t>(sector) % 8]); }

/// What the first pass finds, and the second has memory for.
struct Counts {
    int32_t vertices = 0, sectors = 0, walls = 0;
    int32_t corners = 0;  // of the sector that has the most

    [[nodiscard]] LevelCapacity capacity() const {
        return {.sectors = sectors, .walls = walls, .types = sectors, .text_bytes = 3};
    }
    [[nodiscard]] size_t scratch_size() const {
        return vertices * sizeof(MapPoint) + corners * sizeof(Wall) + walls * sizeof(int32_t);
    }
    [[nodiscard]] size_t memory_size() const { return scratch_size() + LevelBuilder::memory_needed(capacity()); }
};

template <class Record>
std::span<Record> take(std::span<uint8_t>& memory, int32_t count) {
    const std::span taken{static_cast<Record*>(static_cast<void*>(memory.data())), static_cast<size_t>(count)};
    memory = memory.subspan(taken.size_bytes());
    return taken;
}

/// One pass over the text. It checks and counts; given a builder, it also checks the shapes and builds.
class Pass {
public:
    /// All lengths and heights are multiplied by `scale`, which keeps them in range.
    explicit Pass(std::string_view text, int32_t scale = 1) : lines_{text}, scale_{scale} {}

    bool count() { return read_header() && read_vertices() && read_sectors(); }

    void build(const Counts& counts, std::span<uint8_t> memory) {
        vertices_ = take<MapPoint>(memory, counts.vertices);
        corners_ = take<Wall>(memory, counts.corners);
        wall_lines_ = take<int32_t>(memory, counts.walls);
        LevelBuilder builder{counts.capacity(), memory};
        builder_ = &builder;
        const bool read = count();
        builder_ = nullptr;
        if (!read) return;
        for (int32_t text = 0; text < static_cast<int32_t>(LevelText::first_message); ++text) builder.add_text({});
        const Bytes bytes = builder.finish();
        set_fog(builder.header());
        if (!check_portals(Level{bytes}) || !set_start(Level{bytes}, builder.header())) return;
        result_.level = bytes;
        result_.wall_lines = wall_lines_;
    }

    [[nodiscard]] const Counts& counts() const { return counts_; }
    [[nodiscard]] const JsdResult& result() const { return result_; }

private:
    bool fail_at(int32_t line, const char* cause, int32_t first = 0, int32_t second = 0, int32_t third = 0) {
        result_.error = doubt_.cause ? doubt_ : JsdMessage{line, cause, {first, second, third}};
        return false;
    }
    bool fail(const char* cause, int32_t first = 0, int32_t second = 0, int32_t third = 0) {
        return fail_at(line_.number, cause, first, second, third);
    }
    void warn(const JsdMessage& message) {
        if (!result_.warnings.add(message)) ++result_.more_warnings;
    }

    /// False if the next line has fewer than `fewest` numbers.
    bool next_line(int32_t fewest, int32_t most) {
        line_ = lines_.next(most);
        if (line_.has_more) warn({line_.number, "the text after this line's numbers is ignored"});
        return line_.count >= fewest && !line_.has_fraction && !line_.has_comma;
    }

    bool expected(const char* cause, int32_t first, int32_t second) {
        if (line_.has_comma) return fail(comma_cause);
        if (line_.has_fraction) return fail("numbers must be whole");
        if (!line_.is_past_end) return fail(cause, first, second);
        return fail("the file ends too soon for its counts: {} vertices and {} sectors", counts_.vertices,
                    counts_.sectors);
    }

    bool read_header() {
        if (!next_line(2, 2)) {
            return fail(line_.has_comma ? comma_cause
                                        : "expected two whole numbers: the vertex count and the sector count");
        }
        counts_.vertices = line_.values[0];
        counts_.sectors = line_.values[1];
        if (counts_.vertices < 3) return fail("the vertex count is {}, but a map needs at least 3", counts_.vertices);
        if (counts_.sectors < 1 || counts_.sectors > profile.sectors) {
            return fail("the sector count is {}, but must be from 1 to {}", counts_.sectors, profile.sectors);
        }
        return true;
    }

    bool read_vertices() {
        for (int32_t vertex = 0; vertex < counts_.vertices; ++vertex) {
            if (!next_line(2, 2)) {
                return expected("expected x and y of vertex {}; is the vertex count, {}, too high?", vertex,
                                counts_.vertices);
            }
            const auto [x, y] = line_.values;
            if (std::max({x, -x, y, -y}) > farthest_unit) {
                return fail("vertex {} is out of range: coordinates reach from -{} to {}", vertex, farthest_unit,
                            farthest_unit);
            }
            const int32_t scale = scale_ * MapPoint::per_square / units_per_square;
            if (builder_) vertices_[vertex] = {static_cast<int16_t>(x * scale), static_cast<int16_t>(y * scale)};
        }
        return true;
    }

    bool read_sectors() {
        for (int32_t sector = 0; sector < counts_.sectors; ++sector) {
            if (!read_sector(sector)) return false;
        }
        const NumberLine rest = lines_.next(0);
        if (!rest.is_past_end) {
            warn({rest.number, "the text after the last sector is ignored; the sector count is {}", {counts_.sectors}});
        }
        return true;
    }

    bool read_sector(int32_t sector) {
        if (!next_line(1, 1)) return expected("expected the corner count of sector {}", sector, 0);
        if (line_.has_more_numbers && !doubt_.cause) {
            doubt_ = {line_.number,
                      "expected the corner count of sector {} alone; is a vertex count or corner count above wrong?",
                      {sector}};
        }
        const int32_t corners = line_.values[0];
        if (corners < 3 || corners > most_corners) {
            return fail("sector {} has a corner count of {}, but it must be from 3 to {}", sector, corners,
                        most_corners);
        }
        for (int32_t corner = 0; corner < corners; ++corner) {
            if (!read_corner(sector, corner)) return false;
        }
        CellType type{};
        if (!read_heights(sector, corners, type)) return false;
        if (builder_ && !build_sector(sector, corners_.first(corners), type)) return false;
        counts_.walls += corners;
        counts_.corners = std::max(counts_.corners, corners);
        return true;
    }

    bool read_corner(int32_t sector, int32_t corner) {
        if (!next_line(1, 2)) return expected("expected the vertex index of corner {} of sector {}", corner, sector);
        const int32_t vertex = line_.values[0];
        const int32_t beyond = line_.count == 2 ? line_.values[1] : -1;
        if (vertex < 0 || vertex >= counts_.vertices) {
            return fail("vertex index {} is out of range (0 to {}), or the corner count of sector {} is too high",
                        vertex, counts_.vertices - 1, sector);
        }
        if (beyond < -1 || beyond >= counts_.sectors) {
            return fail("sector index {} is out of range (-1 to {}), or a count above is wrong", beyond,
                        counts_.sectors - 1);
        }
        if (beyond == sector) return fail("sector {} has a portal to itself", sector);
        if (!builder_) return true;
        corners_[corner] = {
            .start = vertices_[vertex], .beyond = static_cast<uint16_t>(beyond), .texture = wall_colour(sector)};
        wall_lines_[counts_.walls + corner] = line_.number;
        return true;
    }

    bool read_heights(int32_t sector, int32_t corners, CellType& type) {
        if (!next_line(2, 2)) {
            return expected("expected the floor and ceiling heights of sector {}; is its corner count, {}, wrong?",
                            sector, corners);
        }
        const auto [floor, ceiling] = line_.values;
        if (ceiling < floor)
            return fail("the ceiling ({}) of sector {} is below its floor ({})", ceiling, sector, floor);
        if (floor < -highest_unit || ceiling > highest_unit) {
            return fail("a height of sector {} is out of range: heights reach from -{} to {}", sector, highest_unit,
                        highest_unit);
        }
        type = {.floor = static_cast<Height>(floor * height_per_unit * scale_),
                .ceiling = static_cast<Height>(ceiling * height_per_unit * scale_),
                .floor_texture = plain(sector % 2 == 0 ? Ramp::stone : Ramp::grey),
                .ceiling_texture = plain(Ramp::steel),
                .lower_texture = wall_colour(sector),
                .cap_texture = wall_colour(sector),
                .upper_texture = wall_colour(sector),
                .darkness = 1};
        return true;
    }

    bool build_sector(int32_t sector, std::span<Wall> outline, const CellType& type) {
        const std::span<int32_t> lines = wall_lines_.subspan(counts_.walls, outline.size());
        if (doubled_area(outline) < 0) {
            reverse_outline(outline);
            std::ranges::reverse(lines);
        }
        if (!is_convex(outline)) return fail_shape(sector, outline, lines);
        builder_->add_sector(type);
        for (const Wall& wall : outline) builder_->add_wall(wall);
        return true;
    }

    bool fail_shape(int32_t sector, std::span<const Wall> outline, std::span<const int32_t> lines) {
        for (size_t wall = 0; wall < outline.size(); ++wall) {
            if (outline[wall].start != end_of(outline, wall)) continue;
            return fail_at(lines[wall], "sector {} has two corners in a row at the same point", sector);
        }
        const int32_t crossing = find_crossing(outline);
        if (crossing >= 0) return fail_at(lines[crossing], "sector {} crosses itself at this corner's edge", sector);
        return fail_at(std::ranges::min(lines), "sector {} is not convex: split it in two with a portal", sector);
    }

    bool check_portals(const Level& level) {
        for (int32_t sector = 0; sector < counts_.sectors; ++sector) {
            const std::span<const Wall> outline = outline_of(level, sector);
            for (size_t wall = 0; wall < outline.size(); ++wall) {
                const int32_t beyond = outline[wall].beyond;
                if (beyond == Wall::solid) continue;
                const int32_t line = wall_lines_[level.sectors()[sector].first_wall + wall];
                const std::span<const Wall> other = outline_of(level, beyond);
                const int32_t back = find_wall(other, end_of(outline, wall), outline[wall].start);
                if (back < 0) {
                    return fail_at(line,
                                   "the portal from sector {} leads to sector {}, which has no such edge facing it",
                                   sector, beyond);
                }
                if (other[back].beyond != sector) {
                    warn({line, "the portal from sector {} to sector {} is one-way", {sector, beyond}});
                }
            }
        }
        return true;
    }

    /// Spreads the sixteen shades over a little more than the size of the map.
    void set_fog(LevelHeader& header) const {
        int32_t extent = 0;
        for (const MapPoint& vertex : vertices_) {
            const int32_t x = vertex.x - vertices_[0].x;
            const int32_t y = vertex.y - vertices_[0].y;
            extent = std::max({extent, x, -x, y, -y});
        }
        header.fog = static_cast<uint8_t>(15 * 64 / std::clamp<int32_t>(extent * 3 / 2 / MapPoint::per_square, 5, 48));
        header.fog_limit = 15;
    }

    bool set_start(const Level& level, LevelHeader& header) {
        header.start = {.point = middle_of(outline_of(level, 0))};
        if (!contains(outline_of(level, 0), header.start.point)) {
            return fail_at(wall_lines_[0], "sector 0 is too thin to start in");
        }
        header.start.facing = longest_view(level);
        return true;
    }

    NumberLines lines_;
    int32_t scale_;
    NumberLine line_;
    Counts counts_;
    JsdResult result_;
    JsdMessage doubt_;  // an earlier line that is allowed, but is the likely cause of any error after it
    LevelBuilder* builder_ = nullptr;
    std::span<MapPoint> vertices_;
    std::span<Wall> corners_;
    std::span<int32_t> wall_lines_;
};

}  // namespace

size_t jsd_memory_needed(std::string_view text) {
    Pass pass{text};
    return pass.count() ? pass.counts().memory_size() : 0;
}

JsdResult read_jsd(std::string_view text, std::span<uint8_t> memory) {
    Pass pass{text};
    if (!pass.count()) return pass.result();
    const Counts counts = pass.counts();
    if (counts.memory_size() > memory.size()) {
        return {.error = {1, "the map needs {} bytes of memory", {static_cast<int32_t>(counts.memory_size())}}};
    }
    pass = Pass{text};
    pass.build(counts, memory);
    const int32_t scale = pass.result().error.cause ? 1 : roomy_scale(Level{pass.result().level});
    if (scale > 1) {
        pass = Pass{text, scale};
        pass.build(counts, memory);
    }
    return pass.result();
}

}  // namespace fixie
