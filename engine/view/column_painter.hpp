// Paints screen columns from the boundaries that their rays cross, for both kinds of world.
#pragma once

#include <array>
#include <cstdint>

#include "engine/view/view.hpp"

namespace fixie {

/// Where a ray meets a boundary.
struct Crossing {
    Reach reach;
    uint32_t across;  // where in the texture, left to right; 2^32 to the square
    Gloom shading;    // by the way that the boundary faces
};

/// Walls that face east or west are this much darker than those that face north or south.
inline constexpr Gloom side_shading = 20;

/// A column is painted from near to far, through a window of rows that only ever shrinks, so no pixel is written
/// twice. A floor or ceiling is painted when it ends, in one span however many cells it runs through.
class ColumnPainter {
public:
    ColumnPainter(const View& view, const Canvas& canvas);

    /// Moves on to the strip's next ray, which starts in the eye's cell. False when the strip is done.
    bool next_column();
    [[nodiscard]] int32_t x() const { return x_; }
    [[nodiscard]] Vec2 ray() const { return ray_; }

    /// Passes into a cell. False if nothing beyond can be seen, which ends the column.
    bool enter(const Crossing& crossing, const CellType& beyond);
    /// Ends the column at a solid wall.
    void hit(const Crossing& crossing, TextureId texture);
    /// Ends the column with the floor and ceiling running on to the horizon.
    void fade();

private:
    /// The rows that were still open when the ray passed a sprite.
    struct Glimpse {
        uint16_t sprite;
        int16_t top, bottom;
    };

    void pass_sprites(Reach reach);
    void paint_floor_up_to(int32_t row);
    void paint_ceiling_down_to(int32_t row);
    void paint_step(const Crossing& crossing, const RowScale& scale, const CellType& beyond, int32_t height);
    void paint_lintel(const Crossing& crossing, const RowScale& scale, const CellType& beyond, int32_t height);
    void paint_plane(Span span, TextureId texture, int32_t distance);
    void paint_face(Span span, TextureId texture, const Crossing& crossing, int32_t anchor_height);
    void paint_sky(Span span);
    void finish_column();

    [[nodiscard]] const Image* image(TextureId texture) const {
        return texture < profile.textures ? view_.art->textures[texture] : nullptr;
    }

    // The most used come first: a Cortex-M0 reaches only 124 bytes into a record with one instruction.
    const View& view_;
    const Kernels& kernels_;
    Colour* column_ = nullptr;
    int32_t top_ = 0, bottom_ = 0;  // the window
    const CellType* here_ = nullptr;
    int32_t floor_ = 0, ceiling_ = 0;  // of `here_`, as heights above the eye
    Reach next_sprite_reach_ = 0;
    RowPattern thresholds_ = 0;
    Vec2 ray_;
    int32_t x_, end_x_;  // the columns that share this ray
    int32_t sky_column_ = -1;
    int32_t sprite_count_ = 0, sprites_passed_ = 0, glimpse_count_ = 0;
    const Canvas& canvas_;
    const CellType& start_;
    Gap start_gap_;
    std::array<uint16_t, profile.sprites> sprites_;  // those that touch the strip, nearest first
    std::array<Glimpse, profile.sprites> glimpses_;
};

}  // namespace fixie
