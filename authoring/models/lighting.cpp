#include "authoring/models/lighting.hpp"

#include <array>

namespace fixie::models {
namespace {

constexpr int32_t fineness = 3;  // samples along a texel's side
constexpr int32_t samples_per_texel = fineness * fineness;

constexpr Point to_light{-0.48F, 0.62F, 0.62F};
constexpr Point to_rim_light{0.9F, 0.2F, -0.39F};

/// What the light sees.
class ShadowMap {
public:
    explicit ShadowMap(const Scene& scene) : samples_({}) {
        Bounds bounds;
        std::vector<Solid> casters;
        for (const Solid& solid : scene.solids) {
            if (scene.materials[solid.body.material].glows()) continue;
            casters.push_back(solid);
            bounds.include(solid.body.placement.origin);
        }
        if (casters.empty()) return;
        const Point right = unit(cross({0, 1, 0}, to_light));
        to_map_ = Placement{right, cross(to_light, right), to_light, bounds.centre()}.inverse();
        for (Solid& solid : casters) solid.body.placement = to_map_ * solid.body.placement;
        lens_.zoom = 1.5F * scene.lens.zoom / (scene.lens.perspective ? scene.lens.project(bounds.centre()).z : 1);
        samples_ = trace(casters, lens_, {-512, -512, 512, 512});
    }

    [[nodiscard]] bool is_lit(Point p, Point normal) const {
        const float sample_size = 1 / lens_.zoom;
        const Point seen = lens_.project(to_map_(p + normal * sample_size));
        const Sample nearest =
            samples_.get(static_cast<int32_t>(std::floor(seen.x)), static_cast<int32_t>(std::floor(seen.y)));
        return nearest.depth > seen.z - sample_size;
    }

private:
    Placement to_map_;
    Lens lens_;
    Grid<Sample> samples_;
};

/// Where a ray meets a solid.
struct Spot {
    int32_t solid = -1;
    int32_t material = 0;
    float depth = 0;
    Point position, on_solid, to_eye;
};

class Lighter {
public:
    explicit Lighter(const Scene& scene)
        : scene_(scene), lens_{scene.lens.zoom * fineness, scene.lens.perspective}, shadows_(scene) {
        for (const Solid& solid : scene.solids) {
            to_solid_.push_back(solid.body.placement.inverse());
            tolerance_.push_back(hit_tolerance(solid, lens_));
        }
    }

    [[nodiscard]] const Lens& lens() const { return lens_; }

    [[nodiscard]] LitTexel texel(const Grid<Sample>& samples, int32_t x, int32_t y) const {
        std::array<Spot, samples_per_texel> all;
        size_t count = 0;
        for (int32_t index = 0; index < samples_per_texel; ++index) {
            const int32_t sample_x = x * fineness + index % fineness;
            const int32_t sample_y = y * fineness + index / fineness;
            const Sample sample = samples.get(sample_x, sample_y);
            if (sample.solid >= 0) all[count++] = spot(sample, sample_x, sample_y);
        }
        if (count < samples_per_texel / 2) return {};
        return commonest({all.data(), count});
    }

private:
    [[nodiscard]] Spot spot(Sample sample, int32_t x, int32_t y) const {
        const Lens::Ray ray = lens_.ray(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
        const Point position = ray.start + ray.step * sample.depth;
        const Point on_solid = to_solid_[sample.solid](position);
        int32_t material = scene_.solids[sample.solid].material(on_solid, tolerance_[sample.solid]);
        if (const Material& plain = scene_.materials[material]; plain.stripe_material) {
            const float stripes = dot(on_solid, plain.stripe_step) / dot(plain.stripe_step, plain.stripe_step);
            if (std::abs(std::remainder(stripes, 1.F)) > 0.25F) material = *plain.stripe_material;
        }
        return {sample.solid, material, sample.depth, position, on_solid, unit(ray.step) * -1};
    }

    [[nodiscard]] LitTexel commonest(std::span<const Spot> spots) const {
        const auto alike = [](const Spot& a, const Spot& b) { return a.solid == b.solid && a.material == b.material; };
        const auto votes = [&](const Spot& spot) {
            const auto count = std::ranges::count_if(spots, [&](const Spot& other) { return alike(spot, other); });
            return static_cast<float>(count) * (scene_.materials[spot.material].glows() ? scene_.glow_weight : 1);
        };
        const Spot& winner = *std::ranges::max_element(spots, {}, votes);
        float sum = 0;
        float count = 0;
        for (const Spot& spot : spots) {
            if (!alike(spot, winner)) continue;
            sum += light(spot);
            ++count;
        }
        return {winner.solid, winner.material, winner.depth, sum / count};
    }

    [[nodiscard]] float light(const Spot& spot) const {
        const Solid& solid = scene_.solids[spot.solid];
        const Material& material = scene_.materials[spot.material];
        const Placement& placement = solid.body.placement;
        const Point normal = unit(placement.direction(solid.normal(spot.on_solid, tolerance_[spot.solid] * 2)));
        const Point from_middle = spot.position - placement.origin;
        if (material.glows()) {
            // A flame is hottest in its middle, whichever way its lumps face.
            const Point outwards = solid.body.roughness > 0 ? unit(unit(from_middle) * 1.2F + normal) : normal;
            return std::max(dot(outwards, spot.to_eye), 0.F);
        }

        float shades = -3.6F + normal.y * 1.2F;
        const float facing = dot(normal, to_light);
        if (facing > 0) {
            const bool lit = shadows_.is_lit(spot.position, normal);
            float gleam = std::max(dot(normal, unit(to_light + spot.to_eye)), 0.F);
            for (int32_t squarings = 0; squarings < 5; ++squarings) gleam *= gleam;
            shades += lit ? facing * 6 + gleam * material.shine : facing * 1.5F;
        }
        const float rim = std::max(dot(normal, to_rim_light), 0.F);
        shades += rim * rim * 2.2F;

        // Even a flat face is lighter at its top, as a painter would have it.
        shades += 1.3F * (from_middle.y - from_middle.x * 0.4F) / (length(solid.body.half) * placement.scale());
        if (material.wear > 0 && noise(spot.on_solid * 0.21F + solid.body.lump_offset) > 0.42F) shades -= material.wear;
        return shades;
    }

    const Scene& scene_;
    Lens lens_;
    ShadowMap shadows_;
    std::vector<Placement> to_solid_;
    std::vector<float> tolerance_;
};

}  // namespace

Grid<LitTexel> light_scene(const Scene& scene, const Window& limit) {
    const Lighter lighter{scene};
    const Window fine{limit.left * fineness, limit.top * fineness, limit.right * fineness, limit.bottom * fineness};
    const Grid<Sample> samples = trace(scene.solids, lighter.lens(), fine);
    const Window& seen = samples.window();
    // With a texel to spare all round, for an outline.
    const Window window = limit.within(
        {seen.left / fineness - 2, seen.top / fineness - 2, seen.right / fineness + 2, seen.bottom / fineness + 2});
    Grid<LitTexel> texels{window};
    for (int32_t y = window.top; y < window.bottom; ++y) {
        for (int32_t x = window.left; x < window.right; ++x) texels.at(x, y) = lighter.texel(samples, x, y);
    }
    return texels;
}

}  // namespace fixie::models
