#include "engine/view/lens.hpp"

#include <bit>

namespace fixie {
namespace {

Fixed tangent(Angle angle) { return sin(angle) / cos(angle); }

}  // namespace

Lens::Lens(ScreenSize picture_size, Angle field_of_view, Angle yaw, Angle pitch) : size{picture_size}, facing{yaw} {
    // A wider picture shows more, up to three times as much; beyond that, rays would outgrow their numbers.
    const int32_t spanned = std::max(std::min(size.width, size.height * 2), size.width / 3);
    const Angle half_field{static_cast<uint16_t>(std::clamp(field_of_view.raw, degrees(50).raw, degrees(130).raw) / 2)};
    const Fixed focal =
        std::clamp(Fixed::whole(spanned) / 2 / tangent(half_field), Fixed::whole(16), Fixed::whole(8191));
    focal_power = 31 - std::countl_zero(static_cast<uint32_t>(focal.floor()));
    ray_depth = {focal.raw >> focal_power};

    constexpr int32_t steepest = degrees(45).raw;
    horizon =
        size.height / 2 + (focal * tangent(Angle::wrap(std::clamp(pitch.signed_raw(), -steepest, steepest)))).round();
    middle_ray = Vec2{cos(yaw), sin(yaw)} * ray_depth;
    right = {sin(yaw), -cos(yaw)};
}

}  // namespace fixie
