// Perspective: from screen columns to rays, and from heights along a ray to screen rows.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/gfx/strip.hpp"
#include "engine/math/reciprocal.hpp"
#include "engine/math/vector.hpp"

namespace fixie {

/// How far along a ray, in ray lengths, 16.16. All rays end on one plane in front of the eye, so equal reach means
/// equal depth.
using Reach = uint32_t;
inline constexpr Reach nearest_reach = 64;
inline constexpr Reach farthest_reach = (Reach{1} << 26) - 1;

/// Turns heights at one reach into screen rows, with one multiplication each.
class RowScale {
public:
    RowScale(Reach reach, int32_t focal_power, int32_t horizon) : twice_horizon_{2 * horizon} {
        const Reciprocal inverse = reciprocal(reach);
        mantissa_ = inverse.mantissa;
        shift_ = inverse.exponent - focal_power - 7;  // 2^16 of reach, less 2^10 of height, and half rows
    }

    /// The first row whose centre is below a point `height` (a `Height`) above the eye.
    [[nodiscard]] int32_t row(int32_t height) const { return (twice_horizon_ - ((height * mantissa_) >> shift_)) >> 1; }

private:
    int32_t twice_horizon_, mantissa_, shift_;
};

/// The focal length is split into a power of two and a factor from 1 to 2. The factor goes into the length of the
/// rays, so that a pixel at some reach is `reach >> focal_power` squares wide, with no division.
struct Lens {
    ScreenSize size;
    int32_t horizon = 0;  // the first row below eye level; moving it looks up and down
    int32_t focal_power = 4;
    Fixed ray_depth;  // the factor
    Angle facing;
    Vec2 middle_ray, right;

    Lens() = default;
    /// `field_of_view` (50 to 130 degrees) spans the width of a picture that is 2:1 or narrower.
    Lens(ScreenSize picture_size, Angle field_of_view, Angle yaw, Angle pitch);

    [[nodiscard]] Fixed focal_length() const { return {ray_depth.raw << focal_power}; }

    /// Through the centre of column `x`.
    [[nodiscard]] Vec2 ray(int32_t x) const {
        const int32_t half_pixels = 2 * x + 1 - size.width;
        return middle_ray + Vec2{{(half_pixels * right.x.raw) >> (focal_power + 1)},
                                 {(half_pixels * right.y.raw) >> (focal_power + 1)}};
    }

    /// `reach` is from `nearest_reach` to `farthest_reach`.
    [[nodiscard]] RowScale scale_at(Reach reach) const { return {reach, focal_power, horizon}; }
};

}  // namespace fixie
