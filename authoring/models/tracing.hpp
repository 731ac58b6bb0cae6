// Finds which solid is nearest at each point of a grid.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "authoring/models/solid.hpp"

namespace fixie::models {

/// Looks along -z with y up: from the origin if in perspective, otherwise from far away.
struct Lens {
    float zoom = 1;  // samples to a unit; in perspective, at a distance of one unit
    bool perspective = false;

    struct Ray {
        Point start, step;
    };
    /// Through a point of the picture, given in samples right and down from the axis.
    [[nodiscard]] Ray ray(float x, float y) const;
    /// The reverse; z is the distance along the ray.
    [[nodiscard]] Point project(Point p) const;
};

/// A rectangle of samples, counted right and down from the axis of a lens.
struct Window {
    int32_t left = 0, top = 0, right = 0, bottom = 0;

    [[nodiscard]] int32_t width() const { return std::max(right - left, 0); }
    [[nodiscard]] int32_t height() const { return std::max(bottom - top, 0); }
    [[nodiscard]] bool holds(int32_t x, int32_t y) const { return x >= left && x < right && y >= top && y < bottom; }
    [[nodiscard]] Window within(const Window& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
};

template <class Cell>
class Grid {
public:
    explicit Grid(Window window) : window_(window), cells_(static_cast<size_t>(window.width()) * window.height()) {}

    [[nodiscard]] const Window& window() const { return window_; }
    /// A blank cell outside the window.
    [[nodiscard]] Cell get(int32_t x, int32_t y) const { return window_.holds(x, y) ? cells_[index(x, y)] : Cell{}; }
    Cell& at(int32_t x, int32_t y) { return cells_[index(x, y)]; }

private:
    [[nodiscard]] size_t index(int32_t x, int32_t y) const {
        return static_cast<size_t>(y - window_.top) * window_.width() + (x - window_.left);
    }

    Window window_;
    std::vector<Cell> cells_;
};

struct Sample {
    float depth = 1e9F;  // along the ray
    int32_t solid = -1;
};

/// A window that is sure to hold the solids.
Window window_round(std::span<const Solid> solids, const Lens& lens);

/// How near to a solid a ray must come to hit it, in the solid's own units.
float hit_tolerance(const Solid& solid, const Lens& lens);

/// The result covers as much of `limit` as the solids might.
Grid<Sample> trace(std::span<const Solid> solids, const Lens& lens, const Window& limit);

}  // namespace fixie::models
