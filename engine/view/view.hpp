// One frame's 3D view of a world: set up once, then drawn strip by strip, in any order, on any thread.
#pragma once

#include <array>
#include <cstdint>

#include "engine/data/fixed_list.hpp"
#include "engine/gfx/draw.hpp"
#include "engine/gfx/frame_request.hpp"
#include "engine/view/lens.hpp"
#include "engine/view/level_art.hpp"
#include "engine/world/world.hpp"

namespace fixie {

struct Camera {
    Place place;
    Fixed z;  // of the eye
    Angle yaw, pitch;
    Angle field_of_view = degrees(90);
    Gloom glare = 0;  // light from a flash, which pushes darkness and fog back
};

/// Gloom that grows with distance.
struct Fog {
    uint32_t rate = 0;  // gloom per ray length, 24.8
    Reach full_at = 0;
    Gloom limit = 0;

    [[nodiscard]] Gloom at(Reach reach) const {
        return reach >= full_at ? limit : static_cast<Gloom>(((reach >> 8) * rate) >> 16);
    }
};

struct ViewSprite {
    Reach reach;
    PlacedFrame frame;
};

/// Where a point lies for the camera.
struct Sighting {
    Fixed depth, right;
};

/// The view fills the top `lens.size.height` rows of the screen.
struct View {
    World world;
    const LevelArt* art = nullptr;
    Detail detail;
    Place eye;
    int32_t eye_height = 0;  // a `Height`
    Gloom glare = 0;
    Lens lens;
    Direction forward;
    Reach far = 0;
    Fog fog;
    PlacedFrame sky;
    GroupDistances group_distances{};
    RowDistances row_distances{};
    FixedList<ViewSprite, profile.sprites> sprites;  // nearest first

    /// Begins a frame, with no sprites. The world's mover offsets and `level_art` must last until it is drawn.
    void set_up(const World& seen, const LevelArt& level_art, const Camera& camera, ScreenSize size, Detail wanted);

    [[nodiscard]] Gloom gloom_in(const CellType& type) const { return type.darkness * 16 - glare; }

    [[nodiscard]] Sighting sight(Vec2 point) const {
        const Vec2 offset = point - eye.point;
        return {dot(offset, forward), -dot(offset, forward.left())};
    }
    /// False if nothing within `radius` of the point can be in the picture. Cheap, so ask before finding a frame.
    [[nodiscard]] bool may_show(Sighting sighting, Fixed radius) const;

    /// Stands a frame's anchor at height `z`. `lead` makes it count as that much nearer when it is hidden and sorted,
    /// so that a burst on a wall is not cut by that wall.
    void add_sprite(Sighting sighting, Fixed z, Frame frame, int32_t texels_per_square, Gloom gloom, Fixed lead = {});

private:
    Fixed half_width_;  // of the picture, at depth 1
    Fixed far_depth_;
};

/// Writes each pixel of the world once, then the sprites over it.
void draw(const View& view, const Canvas& canvas);

}  // namespace fixie
