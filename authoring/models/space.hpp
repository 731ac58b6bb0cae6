// Points and placements in a model's space: x to the right of someone facing the model, y up, z towards them.
// Only operations that IEEE 754 defines exactly are used, so every machine bakes the same sprites.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace fixie::models {

struct Point {
    float x = 0, y = 0, z = 0;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
constexpr float dot(Point a, Point b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Point cross(Point a, Point b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline float length(Point a) { return std::sqrt(dot(a, a)); }
inline Point unit(Point a) { return a * (1 / std::max(length(a), 1e-12F)); }

/// Turns, mirrors, scales evenly and moves. Its members are what becomes of the three axes and the origin.
struct Placement {
    Point x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1}, origin;

    [[nodiscard]] constexpr Point direction(Point d) const { return x * d.x + y * d.y + z * d.z; }
    [[nodiscard]] constexpr Point operator()(Point p) const { return direction(p) + origin; }
    [[nodiscard]] float scale() const { return length(x); }
    [[nodiscard]] Placement inverse() const;
};

/// `inner` first, then `outer`.
constexpr Placement operator*(const Placement& outer, const Placement& inner) {
    return {outer.direction(inner.x), outer.direction(inner.y), outer.direction(inner.z), outer(inner.origin)};
}

inline constexpr Placement mirroring{.x = {-1, 0, 0}};
constexpr Placement moving(Point by) { return {.origin = by}; }
constexpr Placement scaling(float by) { return {{by, 0, 0}, {0, by, 0}, {0, 0, by}, {}}; }
/// Degrees about x, then z, then y; each anticlockwise when seen from the positive end of its axis.
Placement turning(Point degrees);
/// Turns the y axis to `direction`, keeping the x axis as near as can be to where it was.
Placement aiming(Point direction);
constexpr Placement about(Point pivot, const Placement& change) { return moving(pivot) * change * moving(pivot * -1); }

/// A box with sides along the axes; empty at first.
struct Bounds {
    Point low{1e9F, 1e9F, 1e9F}, high{-1e9F, -1e9F, -1e9F};

    void include(Point p) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] Point centre() const { return (low + high) * 0.5F; }
};

/// Three numbers from -1 to 1 that depend on nothing but `seed`.
Point random_point(uint32_t seed);
/// Smooth noise from -1 to 1, with features about one unit across.
float noise(Point p);

}  // namespace fixie::models
