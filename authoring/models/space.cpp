#include "authoring/models/space.hpp"

#include <numbers>

#include "engine/math/random.hpp"

namespace fixie::models {
namespace {

/// By Taylor's series, because std::sin differs between C libraries.
float sine(float degrees) {
    const double radians = std::remainder(double{degrees}, 360.0) * std::numbers::pi / 180;
    double term = radians;
    double sum = 0;
    for (int32_t power = 1; power < 24; power += 2) {
        sum += term;
        term *= -radians * radians / ((power + 1) * (power + 2));
    }
    return static_cast<float>(sum);
}

float cosine(float degrees) { return sine(degrees + 90); }

float random_signed(uint32_t seed) { return static_cast<float>(scramble(seed) >> 8) / (1 << 23) - 1; }

}  // namespace

Placement Placement::inverse() const {
    const float shrink = 1 / dot(x, x);
    Placement undone{Point{x.x, y.x, z.x} * shrink, Point{x.y, y.y, z.y} * shrink, Point{x.z, y.z, z.z} * shrink, {}};
    undone.origin = undone.direction(origin) * -1;
    return undone;
}

Placement turning(Point degrees) {
    const Point s{sine(degrees.x), sine(degrees.y), sine(degrees.z)};
    const Point c{cosine(degrees.x), cosine(degrees.y), cosine(degrees.z)};
    const Placement about_x{.y = {0, c.x, s.x}, .z = {0, -s.x, c.x}};
    const Placement about_y{.x = {c.y, 0, -s.y}, .z = {s.y, 0, c.y}};
    const Placement about_z{.x = {c.z, s.z, 0}, .y = {-s.z, c.z, 0}};
    return about_y * about_z * about_x;
}

Placement aiming(Point direction) {
    const Point y = unit(direction);
    const Point across = std::abs(y.x) > 0.99F ? Point{0, 1, 0} : Point{1, 0, 0};
    const Point z = unit(cross(across, y));
    return {cross(y, z), y, z, {}};
}

Point random_point(uint32_t seed) {
    return {random_signed(seed * 3 + 1), random_signed(seed * 3 + 2), random_signed(seed * 3 + 3)};
}

float noise(Point p) {
    const Point corner{std::floor(p.x), std::floor(p.y), std::floor(p.z)};
    const auto whole = [](float value) { return static_cast<uint32_t>(static_cast<int32_t>(value)); };
    const auto blend = [](float a, float b, float t) { return a + (b - a) * t * t * (3 - 2 * t); };
    constexpr uint32_t row = 1619;
    constexpr uint32_t layer = 3133711;
    const Point t = p - corner;
    const auto along_x = [&](uint32_t cell) { return blend(random_signed(cell), random_signed(cell + 1), t.x); };
    const auto along_y = [&](uint32_t cell) { return blend(along_x(cell), along_x(cell + row), t.y); };
    const uint32_t cell = whole(corner.x) + whole(corner.y) * row + whole(corner.z) * layer;
    return blend(along_y(cell), along_y(cell + layer), t.z);
}

}  // namespace fixie::models
