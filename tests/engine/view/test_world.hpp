// Random worlds of both kinds, with art in which neighbouring texels differ, and frames drawn from them.
#pragma once

#include <memory>
#include <vector>

#include "engine/math/random.hpp"
#include "engine/view/view.hpp"

namespace fixie::testing {

inline constexpr Colour sky_colour = colour(Ramp::glow_cyan, 7);
inline constexpr int32_t sprite_texels_per_square = 96;

/// Squares, row by row from the south-west.
struct Terrain {
    int32_t side = 0;
    std::vector<CellType> squares;
    uint8_t fog = 0;

    CellType& at(int32_t x, int32_t y) { return squares.at(y * side + x); }
};

Terrain flat_terrain(int32_t side);
/// One square in `rarity` is a wall, a step, a roof or a door.
Terrain random_terrain(int32_t side, int32_t rarity, Random& random);

enum class Shape : uint8_t { grid, square_sectors, crooked_sectors };

class TestWorld {
public:
    TestWorld(Terrain terrain, Shape shape);

    [[nodiscard]] World world() const { return {level_, &door_offset_}; }
    [[nodiscard]] const LevelArt& art() const { return art_; }
    /// 40x48 texels, so it has four images; anchored at its foot.
    [[nodiscard]] const Picture* sprite() const { return record_at<Picture>(sprite_.data(), 0); }
    [[nodiscard]] Cell cell(int32_t x, int32_t y) const;
    [[nodiscard]] Cell open_cell(Random& random) const;
    /// Often on an edge or a corner, or facing along an axis.
    [[nodiscard]] Camera random_camera(Random& random) const;
    [[nodiscard]] std::unique_ptr<View> view(const Camera& camera, ScreenSize size, Detail detail = {}) const;

private:
    int32_t side_;
    std::vector<uint8_t> memory_, sprite_, sky_;
    std::vector<Image> images_;
    Level level_;
    LevelArt art_;
    Height door_offset_ = 333;
};

/// Columns of a view, drawn as one strip.
class Columns {
public:
    Columns(const View& view, int32_t left, int32_t right, const Kernels& kernels = portable_kernels);
    explicit Columns(const View& view) : Columns{view, 0, view.lens.size.width} {}
    [[nodiscard]] Colour at(int32_t x, int32_t y) const { return strip_.column(x)[y]; }

private:
    struct alignas(profile.row_alignment) Rows {
        std::array<Colour, profile.row_alignment> colours;
    };
    std::vector<Rows> memory_;
    Strip strip_;
};

}  // namespace fixie::testing
