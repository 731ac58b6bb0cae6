// The solids that models are made of, each described by the distance to its surface.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "authoring/models/space.hpp"

namespace fixie::models {

enum class Shape : uint8_t { box, cylinder, hexagon, ball, capsule, ring };

/// A shape that stands on its own y axis, centred on its own origin.
struct Form {
    Shape shape = Shape::box;
    Point half;                      // half the size; for a ring, y is the radius of its tube
    float taper_x = 1, taper_z = 1;  // the top's size over the bottom's
    float bevel = 0;                 // cut off a box's edges
    float rounding = 0;              // radius of the edges
    float roughness = 0;             // height of lumps
    Point lump_offset;               // gives each solid its own lumps
    int32_t material = 0;
    Placement placement;

    /// Negative inside. `p` is in the form's own space.
    [[nodiscard]] float distance(Point p) const;
    /// Half the size of a box that holds the form.
    [[nodiscard]] Point reach() const;
};

/// A form that is cut out of a solid, or painted on it.
struct Detail {
    Form form;
    Placement from_solid;  // the solid's own space to the form's
    bool cuts = false;
};

struct Solid {
    Form body;
    std::vector<Detail> details;

    // These work in the body's own space.
    [[nodiscard]] float distance(Point p) const;
    [[nodiscard]] Point normal(Point p, float tolerance) const;
    [[nodiscard]] int32_t material(Point p, float tolerance) const;
    /// The least t below `limit` for which `start + step * t` is within `tolerance` of the solid.
    [[nodiscard]] std::optional<float> hit(Point start, Point step, float limit, float tolerance) const;
};

/// Adds to `bounds` the corners of a box round the solid, as `project` sees them.
void include_corners(Bounds& bounds, const Solid& solid, const auto& project) {
    const Point reach = solid.body.reach();
    for (const float x : {-reach.x, reach.x}) {
        for (const float y : {-reach.y, reach.y}) {
            for (const float z : {-reach.z, reach.z}) bounds.include(project(solid.body.placement({x, y, z})));
        }
    }
}

}  // namespace fixie::models
