#include "engine/view/view.hpp"

#include <algorithm>

#include "engine/view/casters.hpp"

namespace fixie {
namespace {

/// Sprites nearer than this would be a screenful of one texel.
constexpr Fixed nearest_sprite = Fixed::ratio(1, 8);

Fog fog_of(const LevelHeader& level, const Lens& lens) {
    const auto rate = static_cast<uint32_t>(level.fog * lens.ray_depth.raw) >> 10;
    if (rate == 0) return {};
    const Gloom limit = level.fog_limit * 16;
    return {rate, ((static_cast<uint32_t>(limit) << 16) / rate) << 8, limit};
}

/// The reach at which a row, counted in halves from the top, meets a plane one square above or below the eye.
uint32_t plane_distance(const Lens& lens, int32_t half_rows) {
    const int32_t from_horizon = half_rows - 2 * lens.horizon;
    const Reciprocal inverse = reciprocal(static_cast<uint32_t>(std::max<int32_t>({from_horizon, -from_horizon, 1})));
    return (static_cast<uint32_t>(inverse.mantissa) << 16) >> (inverse.exponent - lens.focal_power - 1);
}

void measure_rows(View& view) {
    for (int32_t group = 0; group * 4 < view.lens.size.height; ++group) {
        const uint32_t middle = plane_distance(view.lens, group * 8 + 4) >> 8;
        view.group_distances[group] = static_cast<uint16_t>(std::min<uint32_t>(middle, UINT16_MAX));
        if (!view.detail.floor_textures) continue;
        for (int32_t row = 0; row < 4; ++row) {
            view.row_distances[row][group] = plane_distance(view.lens, group * 8 + row * 2 + 1);
        }
    }
}

/// Its texels look square at the middle of the picture.
PlacedFrame place_sky(const Picture* sky, const Lens& lens) {
    if (sky == nullptr) return {};
    constexpr Fixed eighth_turn_radians = Fixed::ratio(355, 452);
    const Fixed texel_size = lens.focal_length() / sky->height * eighth_turn_radians;
    return place({sky}, {}, Fixed::whole(lens.horizon), texel_size);
}

}  // namespace

void View::set_up(const World& seen, const LevelArt& level_art, const Camera& camera, ScreenSize size, Detail wanted) {
    world = seen;
    art = &level_art;
    detail = wanted;
    detail.column_step = std::max<uint8_t>(detail.column_step, 1);
    detail.floor_textures = detail.floor_textures && detail.wall_textures && profile.textures_planes;
    detail.sprite_limit = std::clamp<uint16_t>(detail.sprite_limit, 1, profile.sprites);
    eye = world.level().is_grid() ? eye_in_grid(camera.place) : eye_in_sector(world, camera.place);
    eye_height = std::clamp<int32_t>(camera.z.raw / from_height(1).raw, INT16_MIN, INT16_MAX);
    glare = camera.glare;
    lens = {size, camera.field_of_view, camera.yaw, camera.pitch};
    forward = direction_of(camera.yaw);
    half_width_ = Fixed::whole(size.width) / 2 / lens.focal_length();
    far_depth_ = Fixed::whole(std::clamp<int32_t>(detail.view_distance, 1, 1000));
    far = static_cast<Reach>((far_depth_ / lens.ray_depth).raw);
    fog = fog_of(world.level().header(), lens);
    sky = place_sky(art->sky, lens);
    measure_rows(*this);
    sprites.clear();
}

bool View::may_show(Sighting sighting, Fixed radius) const {
    if (sighting.depth < nearest_sprite || sighting.depth > far_depth_) return false;
    const int32_t edge = ((sighting.depth.raw >> 8) + 1) * ((half_width_.raw >> 8) + 1);
    return abs(sighting.right).raw < edge + radius.raw;
}

void View::add_sprite(Sighting sighting, Fixed z, Frame frame, int32_t texels_per_square, Gloom gloom, Fixed lead) {
    const auto depth = static_cast<uint32_t>(sighting.depth.raw);
    const auto led = static_cast<uint32_t>(std::max(sighting.depth - lead, Fixed{}).raw);
    const Reach reach = quick_quotient(led, static_cast<uint32_t>(lens.ray_depth.raw));
    const bool crowded = sprites.size() == detail.sprite_limit;
    if (crowded && reach >= sprites[sprites.size() - 1].reach) return;

    // Pixels per square, in 20.12 so that there is room for the nearest sprite on the largest screen.
    const int64_t scale = quick_quotient(static_cast<uint32_t>(lens.focal_length().raw) >> 4, depth);
    const int64_t x = Fixed::whole(lens.size.width).raw / 2 + ((sighting.right.raw * scale) >> 12);
    const int64_t y = Fixed::whole(lens.horizon).raw + (((from_height(eye_height) - z).raw * scale) >> 12);
    constexpr int64_t far_off_screen = Fixed::whole(32000).raw;
    if (std::max({x, -x, y, -y}) > far_off_screen) return;
    const uint32_t texel_size =
        std::min(static_cast<uint32_t>(scale) / static_cast<uint32_t>(texels_per_square), uint32_t{1} << 24) << 4;
    const PlacedFrame placed =
        place(frame, {static_cast<int32_t>(x)}, {static_cast<int32_t>(y)}, {static_cast<int32_t>(texel_size)},
              std::clamp<Gloom>(gloom + fog.at(reach), 0, darkest));
    if (placed.left >= std::min<int32_t>(placed.right, lens.size.width) ||
        placed.top >= std::min<int32_t>(placed.bottom, lens.size.height))
        return;

    if (!crowded) sprites.add({});
    int32_t slot = sprites.size() - 1;
    for (; slot > 0 && sprites[slot - 1].reach > reach; --slot) sprites[slot] = sprites[slot - 1];
    sprites[slot] = {reach, placed};
}

void draw(const View& view, const Canvas& canvas) {
    if (view.lens.size.height <= 0) return;
    if (view.world.level().is_grid()) {
        cast_grid(view, canvas);
    } else {
        cast_sectors(view, canvas);
    }
}

}  // namespace fixie
