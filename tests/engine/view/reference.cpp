#include "tests/engine/view/reference.hpp"

#include <cmath>
#include <numbers>

#include "tests/engine/view/test_world.hpp"

namespace fixie::testing {
namespace {

double real(Fixed value) { return value.raw / 65536.0; }
double radians(Angle angle) { return angle.raw * std::numbers::pi / 32768; }
double squares(int32_t height) { return height / 1024.0; }
uint32_t texel_of(double squares) { return static_cast<uint32_t>(static_cast<int64_t>(std::floor(squares * 32)) & 31); }

struct Exit {
    double depth = 1e9;
    double u = 0, u_rate = 0, shading = 0;
    int32_t edge = 0;
};

/// A ray leaves a convex cell through the nearest of the lines that it is heading out of.
Exit find_exit(const World& world, Cell cell, double eye_x, double eye_y, double ray_x, double ray_y) {
    Exit exit;
    for (int32_t index = 0; index < world.edge_count(cell); ++index) {
        const Edge edge = world.edge(cell, index);
        const double length = std::hypot(real(edge.end.x - edge.start.x), real(edge.end.y - edge.start.y));
        const double along_x = real(edge.end.x - edge.start.x) / length;
        const double along_y = real(edge.end.y - edge.start.y) / length;
        const double start_x = real(edge.start.x) - eye_x;
        const double start_y = real(edge.start.y) - eye_y;
        const double approach = ray_x * along_y - ray_y * along_x;
        const double depth = (start_x * along_y - start_y * along_x) / approach;
        if (approach <= 0 || depth >= exit.depth) continue;
        exit = {depth, start_x * along_x + start_y * along_y, ray_x * along_x + ray_y * along_y,
                std::abs(along_y) * 1.25, index};
    }
    return exit;
}

const Wall& wall_of(const World& world, Cell cell, int32_t edge) {
    return world.level().walls()[world.level().sectors()[cell].first_wall + edge];
}

/// A sector's solid wall looks like a cell that is shut at height 0, and so does not let the sky run on.
CellType solid_behind(const World& world, const Wall* wall) {
    if (wall == nullptr) return world.level().types()[0];
    return {.lower_texture = wall->texture, .cap_texture = wall->texture, .upper_texture = wall->texture};
}

}  // namespace

Reference::Reference(const View& view, const Camera& camera, std::vector<Billboard> billboards)
    : view_{view},
      eye_x_{real(view.eye.point.x)},
      eye_y_{real(view.eye.point.y)},
      eye_z_{real(camera.z)},
      cos_{std::cos(radians(camera.yaw))},
      sin_{std::sin(radians(camera.yaw))},
      focal_{std::min(view.lens.size.width, view.lens.size.height * 2) / 2.0 /
             std::tan(radians(camera.field_of_view) / 2)},
      billboards_{std::move(billboards)} {}

double Reference::fog(double depth) const {
    const LevelHeader& header = view_.world.level().header();
    return std::min<double>(depth * header.fog / 64, header.fog_limit);
}

Reference::Hit Reference::surface(TextureId texture, double u, double v, double depth, double dimming) const {
    if (texture == sky_texture) return {depth, {sky_colour, 0}};
    const Image& image = *view_.art->textures.at(texture);
    return {depth, {image.palette.at(slot_at(image.columns.at(texel_of(u)), texel_of(v))), dimming + fog(depth)}};
}

Reference::Hit Reference::trace(Ray ray) const {
    const World& world = view_.world;
    for (Cell cell = view_.eye.cell;;) {
        const CellType& here = world.type(cell);
        const Gap gap = world.gap(here);
        Exit exit = find_exit(world, cell, eye_x_, eye_y_, ray.x, ray.y);
        // A wall that touches the eye is drawn as if it were 1/1000 of a square away.
        exit.depth = std::max(exit.depth, nearest_reach / 65536.0 * real(view_.lens.ray_depth));
        exit.u -= exit.u_rate * exit.depth;
        const double z = eye_z_ + ray.z * exit.depth;
        const auto plane = [&](TextureId texture, int32_t height) {
            const double depth = (squares(height) - eye_z_) / ray.z;
            return surface(texture, eye_x_ + ray.x * depth, -eye_y_ - ray.y * depth, depth, here.darkness);
        };
        const auto face = [&](TextureId texture, int32_t anchor) {
            return surface(texture, exit.u, squares(anchor) - z, exit.depth, here.darkness + exit.shading);
        };
        if (z < squares(gap.floor)) return plane(here.floor_texture, gap.floor);
        const bool above_ceiling = z > squares(gap.ceiling);
        const Cell next = world.neighbour(cell, exit.edge);
        const Wall* const wall = world.level().is_grid() ? nullptr : &wall_of(world, cell, exit.edge);
        if (wall != nullptr) exit.u += wall->texture_offset / 256.0;
        const CellType beyond = next == no_cell ? solid_behind(world, wall) : world.type(next);
        const Gap ahead = world.gap(beyond);
        // The sky is no lid: it runs on over its neighbours, and what stands under it is seen at its full height.
        const bool both_sky = here.ceiling_texture == sky_texture && beyond.ceiling_texture == sky_texture;
        if (above_ceiling && !both_sky) return plane(here.ceiling_texture, gap.ceiling);
        if (z < squares(ahead.floor))
            return face(z > squares(ahead.floor) - 1 ? beyond.cap_texture : beyond.lower_texture, ahead.floor);
        const bool sky_runs_on = both_sky && ahead.ceiling > ahead.floor;
        if (!sky_runs_on && z >= squares(ahead.ceiling))
            return face(above_ceiling ? sky_texture : beyond.upper_texture, ahead.ceiling);
        cell = next;
    }
}

Sample Reference::at(double x, double y) const {
    const double right = (x - view_.lens.size.width / 2.0) / focal_;
    const double up = (view_.lens.horizon - y) / focal_;
    Hit nearest = trace({cos_ + sin_ * right, sin_ - cos_ * right, up});
    for (const Billboard& billboard : billboards_) {
        const double east = real(billboard.point.x) - eye_x_;
        const double north = real(billboard.point.y) - eye_y_;
        const double depth = east * cos_ + north * sin_;
        if (depth < 0.125 || depth >= nearest.depth) continue;
        const Picture& picture = *billboard.frame.picture;
        const double aside = (right * depth - (east * sin_ - north * cos_)) * billboard.texels_per_square;
        const double column = picture.anchor_x + (billboard.frame.mirrored ? -aside : aside);
        const double row = picture.anchor_y - (eye_z_ + up * depth - real(billboard.z)) * billboard.texels_per_square;
        if (column < 0 || row < 0 || column >= picture.width || row >= picture.height) continue;
        const Slice slice = picture.slice(static_cast<uint32_t>(column), static_cast<uint32_t>(row) / 32);
        const uint32_t slot = slot_at(*slice.texels, static_cast<uint32_t>(row) % 32);
        if (slot != 0) nearest = {depth, {slice.palette->at(slot), fog(depth)}};
    }
    return nearest.sample;
}

}  // namespace fixie::testing
