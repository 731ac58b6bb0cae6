#include "engine/view/column_painter.hpp"

#include <algorithm>

namespace fixie {
namespace {

constexpr Colour missing_sky = colour(Ramp::blue, 3);

/// What stands for a texture when it is not drawn.
Colour flat_colour(TextureId texture, const Image* image) {
    if (image != nullptr) return image->palette[0];
    return texture >= first_plain_texture ? colour(static_cast<Ramp>(texture & 15), 15) : colour(Ramp::grey, 8);
}

/// `ray` times `height` (a `Height`, not negative), modulo 2^32.
constexpr uint32_t times_height(Fixed ray, int32_t height) {
    return static_cast<uint32_t>((ray.raw >> 10) * height + (((ray.raw & 1023) * height) >> 10));
}

}  // namespace

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the two big arrays are filled as far as they are read.
ColumnPainter::ColumnPainter(const View& view, const Canvas& canvas)
    : view_{view},
      kernels_{*canvas.kernels},
      x_{canvas.strip.left},
      end_x_{view.detail.column_step == 1 ? x_ : x_ - x_ % view.detail.column_step},
      canvas_{canvas},
      start_{view.world.type(view.eye.cell)},
      start_gap_{view.world.gap(start_)} {
    for (int32_t index = 0; index < view.sprites.size(); ++index) {
        const PlacedFrame& frame = view.sprites[index].frame;
        if (frame.left < canvas.strip.right && frame.right > canvas.strip.left) {
            sprites_[sprite_count_++] = static_cast<uint16_t>(index);
        }
    }
}

bool ColumnPainter::next_column() {
    if (column_ != nullptr) finish_column();
    const Strip& strip = canvas_.strip;
    if (end_x_ >= strip.right) return false;
    x_ = end_x_;
    end_x_ += view_.detail.column_step;
    column_ = strip.column(std::max(x_, strip.left));
    ray_ = view_.lens.ray(x_);
    // Halving keeps all four columns of the dither pattern in use when every second ray is cast.
    thresholds_ = view_.detail.dithering ? dither_thresholds(view_.detail.column_step == 2 ? x_ >> 1 : x_)
                                         : undithered_thresholds;
    top_ = 0;
    bottom_ = view_.lens.size.height;
    here_ = &start_;
    floor_ = start_gap_.floor - view_.eye_height;
    ceiling_ = start_gap_.ceiling - view_.eye_height;
    sky_column_ = -1;
    sprites_passed_ = 0;
    glimpse_count_ = 0;
    next_sprite_reach_ = sprite_count_ > 0 ? view_.sprites[sprites_[0]].reach : UINT32_MAX;
    return true;
}

void ColumnPainter::finish_column() {
    if (glimpse_count_ == 0 && end_x_ == x_ + 1) return;
    const int32_t first = std::max(x_, canvas_.strip.left);
    for (int32_t x = std::min(end_x_, canvas_.strip.right) - 1; x >= first; --x) {
        if (x != first) std::copy_n(column_, view_.lens.size.height, canvas_.strip.column(x));
        for (int32_t index = glimpse_count_ - 1; index >= 0; --index) {
            const Glimpse glimpse = glimpses_[index];
            const PlacedFrame& frame = view_.sprites[glimpse.sprite].frame;
            if (x < frame.left || x >= frame.right) continue;
            draw_frame_column(canvas_, frame, x, glimpse.top, glimpse.bottom,
                              view_.detail.dithering ? dither_thresholds(x) : undithered_thresholds);
        }
    }
}

void ColumnPainter::pass_sprites(Reach reach) {
    for (; sprites_passed_ < sprite_count_; ++sprites_passed_) {
        const uint16_t index = sprites_[sprites_passed_];
        const ViewSprite& sprite = view_.sprites[index];
        next_sprite_reach_ = sprite.reach;
        if (sprite.reach >= reach) return;
        if (sprite.frame.left < end_x_ && sprite.frame.right > x_) {
            glimpses_[glimpse_count_++] = {index, static_cast<int16_t>(top_), static_cast<int16_t>(bottom_)};
        }
    }
    next_sprite_reach_ = UINT32_MAX;
}

bool ColumnPainter::enter(const Crossing& crossing, const CellType& beyond) {
    if (crossing.reach > view_.far) {
        fade();
        return false;
    }
    const Gap gap = view_.world.gap(beyond);
    const int32_t floor = gap.floor - view_.eye_height;
    const int32_t ceiling = gap.ceiling - view_.eye_height;
    const bool both_sky = (here_->ceiling_texture & beyond.ceiling_texture) == sky_texture;
    const bool blocked = floor >= ceiling || (!both_sky && (floor >= ceiling_ || ceiling <= floor_));
    const bool all_ends = blocked || beyond.darkness != here_->darkness;
    const bool floor_ends = all_ends || floor != floor_ || beyond.floor_texture != here_->floor_texture;
    const bool ceiling_ends =
        blocked || (!both_sky && (all_ends || ceiling != ceiling_ || beyond.ceiling_texture != here_->ceiling_texture));

    if (floor_ends || ceiling_ends) {
        if (crossing.reach > next_sprite_reach_) pass_sprites(crossing.reach);
        const RowScale scale = view_.lens.scale_at(crossing.reach);
        if (floor_ends) paint_floor_up_to(scale.row(floor_));
        if (ceiling_ends) paint_ceiling_down_to(scale.row(both_sky ? std::max(floor, ceiling_) : ceiling_));
        if (floor > floor_) paint_step(crossing, scale, beyond, floor);
        if (ceiling_ends && ceiling < ceiling_) paint_lintel(crossing, scale, beyond, ceiling);
    }
    here_ = &beyond;
    floor_ = floor;
    ceiling_ = ceiling;
    return top_ < bottom_;
}

void ColumnPainter::hit(const Crossing& crossing, TextureId texture) {
    if (crossing.reach > view_.far) {
        fade();
        return;
    }
    if (crossing.reach > next_sprite_reach_) pass_sprites(crossing.reach);
    const RowScale scale = view_.lens.scale_at(crossing.reach);
    paint_floor_up_to(scale.row(floor_));
    paint_ceiling_down_to(scale.row(ceiling_));
    if (top_ < bottom_) paint_face({column_, top_, bottom_}, texture, crossing, -view_.eye_height);
}

void ColumnPainter::fade() {
    pass_sprites(UINT32_MAX);
    paint_floor_up_to(view_.lens.horizon);
    paint_ceiling_down_to(bottom_);
}

void ColumnPainter::paint_floor_up_to(int32_t row) {
    row = std::max(row, top_);
    if (row >= bottom_) return;
    paint_plane({column_, row, bottom_}, here_->floor_texture, std::max<int32_t>(-floor_, 0));
    bottom_ = row;
}

void ColumnPainter::paint_ceiling_down_to(int32_t row) {
    row = std::min(row, bottom_);
    if (row <= top_) return;
    paint_plane({column_, top_, row}, here_->ceiling_texture, std::max<int32_t>(ceiling_, 0));
    top_ = row;
}

void ColumnPainter::paint_step(const Crossing& crossing, const RowScale& scale, const CellType& beyond,
                               int32_t height) {
    const int32_t edge = std::max(scale.row(height), top_);
    if (edge >= bottom_) return;
    if (beyond.cap_texture != beyond.lower_texture) {
        const int32_t below_cap = std::max(scale.row(height - height_per_square), edge);
        if (below_cap < bottom_) {
            paint_face({column_, below_cap, bottom_}, beyond.lower_texture, crossing, height);
            bottom_ = below_cap;
        }
    }
    if (edge < bottom_) paint_face({column_, edge, bottom_}, beyond.cap_texture, crossing, height);
    bottom_ = edge;
}

inline void ColumnPainter::paint_lintel(const Crossing& crossing, const RowScale& scale, const CellType& beyond,
                                        int32_t height) {
    const int32_t edge = std::min(scale.row(height), bottom_);
    if (edge <= top_) return;
    paint_face({column_, top_, edge}, beyond.upper_texture, crossing, height);
    top_ = edge;
}

/// `distance` is the plane's from the eye, as a `Height`.
void ColumnPainter::paint_plane(Span span, TextureId texture, int32_t distance) {
    if (texture == sky_texture) {
        paint_sky(span);
        return;
    }
    const Gloom base = view_.gloom_in(*here_);
    PlaneLight light{.distances = &view_.group_distances,
                     .fog = std::min<uint32_t>((static_cast<uint32_t>(distance) * view_.fog.rate) >> 10, UINT16_MAX),
                     .base = base,
                     .limit = std::clamp<Gloom>(base + view_.fog.limit, 0, darkest),
                     .thresholds = thresholds_};
    const Image* const picture = image(texture);
    if (profile.textures_planes && view_.detail.floor_textures && picture != nullptr &&
        !view_.art->is_narrow[texture]) {
        // North is up in the texture.
        kernels_.textured_plane(span, light,
                                {.image = picture,
                                 .distances = &view_.row_distances,
                                 .u = static_cast<uint32_t>(view_.eye.point.x.raw) << 16,
                                 .v = static_cast<uint32_t>(-view_.eye.point.y.raw) << 16,
                                 .u_rate = times_height(ray_.x, distance),
                                 .v_rate = times_height(-ray_.y, distance)});
        return;
    }
    const Colour flat = flat_colour(texture, picture);
    light.limit = std::min(light.limit, gloom_to_black(flat));
    kernels_.flat_plane(span, light, flat);
}

/// The texture has an edge at `anchor_height` above the eye.
void ColumnPainter::paint_face(Span span, TextureId texture, const Crossing& crossing, int32_t anchor_height) {
    if (texture == sky_texture) {
        paint_sky(span);
        return;
    }
    const Gloom gloom =
        std::clamp<Gloom>(view_.gloom_in(*here_) + crossing.shading + view_.fog.at(crossing.reach), 0, darkest);
    const Image* const picture = image(texture);
    if (picture == nullptr || !view_.detail.wall_textures) {
        const Colour flat = flat_colour(texture, picture);
        kernels_.fill(span, in_every_row(flat) - shades_of(std::min(gloom, gloom_to_black(flat)), thresholds_));
        return;
    }
    const uint32_t half_step = crossing.reach << (15 - view_.lens.focal_power);
    const uint32_t step = half_step * 2;
    uint32_t origin =
        (static_cast<uint32_t>(anchor_height) << 22) + half_step - static_cast<uint32_t>(view_.lens.horizon) * step;
    // A face's first or last row can be a hair outside it, and would sparkle with the texture's opposite edge.
    const uint32_t hair = (half_step >> 1) + (1U << 16);
    if (origin + static_cast<uint32_t>(span.top) * step + hair < hair + (1U << 16)) {
        origin += hair + (1U << 16);
    } else if (origin + static_cast<uint32_t>(span.bottom - 1) * step < hair) {
        origin -= hair;
    }
    kernels_.wall(span, {.slice = {&picture->palette,
                                   &picture->columns[crossing.across >> (27 + int32_t{view_.art->is_narrow[texture]})]},
                         .origin = static_cast<uint16_t>(origin >> 16),
                         .step = step,
                         .shades = shades_of(gloom, thresholds_)});
}

void ColumnPainter::paint_sky(Span span) {
    const PlacedFrame& sky = view_.sky;
    if (sky.picture == nullptr) {
        kernels_.fill(span, in_every_row(missing_sky));
        return;
    }
    // A sky's height counts as an eighth of a turn. Its width is a power of two, and repeats round the horizon.
    if (sky_column_ < 0) sky_column_ = (((-angle_of(ray_)).raw * sky.picture->height) >> 13) & (sky.picture->width - 1);
    const auto column = static_cast<uint32_t>(sky_column_);
    const auto repeat_row = [&](int32_t top, int32_t bottom, uint32_t row) {
        if (top >= bottom) return;
        const Slice slice = sky.picture->slice(column, row / image_side);
        kernels_.fill({span.column, top, bottom},
                      in_every_row((*slice.palette)[slot_at(*slice.texels, row % image_side)]));
    };
    const int32_t top = std::clamp<int32_t>(sky.top, span.top, span.bottom);
    const int32_t bottom = std::clamp<int32_t>(sky.bottom, top, span.bottom);
    repeat_row(span.top, top, 0);
    if (top < bottom) draw_opaque_column(kernels_, {span.column, top, bottom}, sky, column);
    repeat_row(bottom, span.bottom, sky.picture->height - 1U);
}

}  // namespace fixie
