#include "authoring/models/tracing.hpp"

namespace fixie::models {
namespace {

constexpr float far_away = 1000;
constexpr float nearest = 4;  // in perspective

}  // namespace

Window window_round(std::span<const Solid> solids, const Lens& lens) {
    Bounds bounds;
    for (const Solid& solid : solids) include_corners(bounds, solid, [&](Point p) { return lens.project(p); });
    const auto whole = [](float value) { return static_cast<int32_t>(std::floor(std::clamp(value, -1e6F, 1e6F))); };
    return {whole(bounds.low.x), whole(bounds.low.y), whole(bounds.high.x) + 1, whole(bounds.high.y) + 1};
}

Lens::Ray Lens::ray(float x, float y) const {
    if (perspective) return {{}, {x / zoom, -y / zoom, -1}};
    return {{x / zoom, -y / zoom, far_away}, {0, 0, -1}};
}

Point Lens::project(Point p) const {
    if (!perspective) return {p.x * zoom, -p.y * zoom, far_away - p.z};
    const float depth = std::max(-p.z, nearest);
    return {p.x * zoom / depth, -p.y * zoom / depth, depth};
}

float hit_tolerance(const Solid& solid, const Lens& lens) {
    const float depth = lens.perspective ? lens.project(solid.body.placement.origin).z : 1;
    return 0.15F * depth / lens.zoom / solid.body.placement.scale();
}

Grid<Sample> trace(std::span<const Solid> solids, const Lens& lens, const Window& limit) {
    Grid<Sample> samples{window_round(solids, lens).within(limit)};
    for (size_t index = 0; index < solids.size(); ++index) {
        const Solid& solid = solids[index];
        const Placement to_solid = solid.body.placement.inverse();
        const float tolerance = hit_tolerance(solid, lens);
        const Window window = window_round({&solid, 1}, lens).within(limit);
        for (int32_t y = window.top; y < window.bottom; ++y) {
            for (int32_t x = window.left; x < window.right; ++x) {
                Sample& sample = samples.at(x, y);
                const Lens::Ray ray = lens.ray(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
                const auto depth =
                    solid.hit(to_solid(ray.start), to_solid.direction(ray.step), sample.depth, tolerance);
                if (depth) sample = {*depth, static_cast<int32_t>(index)};
            }
        }
    }
    return samples;
}

}  // namespace fixie::models
