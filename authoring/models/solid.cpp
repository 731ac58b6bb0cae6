#include "authoring/models/solid.hpp"

namespace fixie::models {
namespace {

constexpr float root_half = 0.70710678F;
constexpr int32_t most_steps = 48;

float hypotenuse(float a, float b) { return std::sqrt(a * a + b * b); }

/// The distance to where surfaces meet at right angles in a rounded edge, given the distance to each.
float meeting(Point distances, float radius) {
    const Point d = distances + Point{radius, radius, radius};
    const Point outside{std::max(d.x, 0.F), std::max(d.y, 0.F), std::max(d.z, 0.F)};
    return length(outside) + std::min(std::max({d.x, d.y, d.z}), 0.F) - radius;
}

/// The distance to a side that slopes from `half` at the bottom to `half * taper` at the top.
float sloping(float across, float half, float taper, float y, float half_height) {
    if (taper == 1) return across - half;
    const float slope = half * (taper - 1) / (2 * half_height);
    return (across - half - slope * (y + half_height)) / hypotenuse(1, slope);
}

float box_distance(const Form& box, Point p) {
    const Point d{sloping(std::abs(p.x), box.half.x, box.taper_x, p.y, box.half.y), std::abs(p.y) - box.half.y,
                  sloping(std::abs(p.z), box.half.z, box.taper_z, p.y, box.half.y)};
    if (box.bevel == 0) return meeting(d, box.rounding);
    return std::max({d.x, d.y, d.z, (std::max({d.x + d.y, d.y + d.z, d.z + d.x}) + box.bevel) * root_half});
}

float column_distance(const Form& column, Point p) {
    const float narrowest = std::min(column.half.x, column.half.z);
    const float x = std::abs(p.x) * narrowest / column.half.x;
    const float z = std::abs(p.z) * narrowest / column.half.z;
    const float across = column.shape == Shape::hexagon ? std::max(z, x * 0.8660254F + z / 2) : hypotenuse(x, z);
    const float side = sloping(across, narrowest, column.taper_x, p.y, column.half.y);
    const float end = std::abs(p.y) - column.half.y;
    if (column.bevel == 0) return meeting({side, end, -1e6F}, column.rounding);
    return std::max({side, end, (side + end + column.bevel) * root_half});
}

float ball_distance(Point half, Point p) {
    const Point scaled{p.x / half.x, p.y / half.y, p.z / half.z};
    const float radius = length(scaled);
    const float gradient = length({scaled.x / half.x, scaled.y / half.y, scaled.z / half.z});
    return gradient > 0 ? radius * (radius - 1) / gradient : -half.x;
}

float capsule_distance(const Form& capsule, Point p) {
    const float y = std::clamp(p.y, -capsule.half.y, capsule.half.y);
    const float radius = capsule.half.x * (1 + (capsule.taper_x - 1) * (y / capsule.half.y + 1) / 2);
    return length({p.x, p.y - y, p.z}) - radius;
}

float smooth_distance(const Form& form, Point p) {
    switch (form.shape) {
        case Shape::box: return box_distance(form, p);
        case Shape::ball: return ball_distance(form.half, p);
        case Shape::capsule: return capsule_distance(form, p);
        case Shape::ring: return hypotenuse(hypotenuse(p.x, p.z) - form.half.x + form.half.y, p.y) - form.half.y;
        default: return column_distance(form, p);
    }
}

}  // namespace

float Form::distance(Point p) const {
    const float smooth = smooth_distance(*this, p);
    if (roughness == 0) return smooth;
    // The magnitude of noise has round tops and sharp creases, like billows.
    return (smooth + roughness * (0.5F - 1.5F * std::abs(noise(p * (0.4F / roughness) + lump_offset)))) * 0.7F;
}

Point Form::reach() const {
    const float corners = shape == Shape::hexagon ? 1.16F : 1;
    Point most{half.x * std::max(taper_x, 1.F) * corners, half.y, half.z * std::max(taper_z, 1.F)};
    if (shape == Shape::capsule) most.y += most.x;
    return most + Point{roughness, roughness, roughness};
}

float Solid::distance(Point p) const {
    float result = body.distance(p);
    for (const Detail& detail : details) {
        if (detail.cuts) result = std::max(result, -detail.form.distance(detail.from_solid(p)));
    }
    return result;
}

Point Solid::normal(Point p, float tolerance) const {
    Point sum;
    for (const Point corner : {Point{1, -1, -1}, Point{-1, -1, 1}, Point{-1, 1, -1}, Point{1, 1, 1}}) {
        sum = sum + corner * distance(p + corner * tolerance);
    }
    return sum;
}

int32_t Solid::material(Point p, float tolerance) const {
    int32_t found = body.material;
    for (const Detail& detail : details) {
        const float margin = detail.cuts ? tolerance * 2 : 0;
        if (detail.form.distance(detail.from_solid(p)) < margin) found = detail.form.material;
    }
    return found;
}

std::optional<float> Solid::hit(Point start, Point step, float limit, float tolerance) const {
    // March only where the ray is inside the box round the body.
    float t = 0;
    const auto clip = [&](float from, float by, float reach) {
        const float rate = 1 / (std::abs(by) < 1e-9F ? 1e-9F : by);
        t = std::max(t, -from * rate - reach * std::abs(rate));
        limit = std::min(limit, -from * rate + reach * std::abs(rate));
    };
    const Point reach = body.reach();
    clip(start.x, step.x, reach.x);
    clip(start.y, step.y, reach.y);
    clip(start.z, step.z, reach.z);
    if (t >= limit) return std::nullopt;

    const float t_per_unit = 1 / length(step);
    for (int32_t steps = 0; steps < most_steps && t < limit; ++steps) {
        const float clear = distance(start + step * t);
        if (clear < tolerance) return t;
        t += clear * t_per_unit;
    }
    return std::nullopt;
}

}  // namespace fixie::models
