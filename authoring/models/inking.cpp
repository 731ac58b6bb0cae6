#include "authoring/models/inking.hpp"

#include <array>

namespace fixie::models {
namespace {

struct Offset {
    int32_t x, y;
};
constexpr std::array<Offset, 4> beside{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
constexpr std::array<Offset, 8> around{{{-3, 0}, {0, -3}, {3, 0}, {0, 3}, {-2, -2}, {2, -2}, {-2, 2}, {2, 2}}};

constexpr Colour outline_colour = colour(Ramp::grey, 1);

constexpr int32_t shade_of(Colour c) { return c & 15; }
constexpr Ramp ramp_of(Colour c) { return static_cast<Ramp>(c >> 4); }

/// An image holds only 15 colours, so all ramps share the darkest shade, and most pictures keep to odd ones.
Colour tone(Colour base, float light, bool every_shade) {
    const auto shade = static_cast<int32_t>(std::clamp(static_cast<float>(shade_of(base)) + light, 0.F, 15.F));
    return shade <= 1 ? outline_colour : colour(ramp_of(base), every_shade ? shade : shade | 1);
}

/// From the material's colour in the middle, by way of its pure shade, to the edge's colour.
Colour glow(const Material& material, float facing) {
    if (!material.edge) return material.colour;
    const Colour middle = material.colour;
    const Colour edge = *material.edge;
    if (facing > 0.9F) return middle;
    if (facing > 0.74F) return colour(ramp_of(middle), std::max(shade_of(middle) - 2, 0));
    if (facing > 0.52F) return colour(ramp_of(edge), (shade_of(middle) + shade_of(edge)) / 2);
    return edge;
}

class Inker {
public:
    Inker(const Scene& scene, const Grid<LitTexel>& texels, Inking inking)
        : scene_(scene), texels_(texels), inking_(inking) {}

    [[nodiscard]] std::optional<Colour> colour_at(int32_t x, int32_t y) const {
        const LitTexel texel = texels_.get(x, y);
        if (texel.empty()) {
            const auto is_edge = [&](Offset by) { return is_hard(texels_.get(x + by.x, y + by.y)); };
            if (!inking_.small && std::ranges::any_of(beside, is_edge)) return outline_colour;
            return std::nullopt;
        }
        const Material& material = scene_.materials[texel.material];
        if (material.glows()) return glow(material, texel.light);
        const float light = material.soft ? texel.light * 0.6F : texel.light - darkening(x, y);
        // What stands in a level is a shade brighter, because distance will dim it.
        return tone(material.colour, light + inking_.flash + (inking_.held ? 0.8F : 1.3F), inking_.held);
    }

private:
    [[nodiscard]] bool is_hard(const LitTexel& texel) const {
        return !texel.empty() && !scene_.materials[texel.material].glows() && !scene_.materials[texel.material].soft;
    }

    /// Shades lost to the line behind a nearer solid, to being in a hollow, and to being on the outline.
    [[nodiscard]] float darkening(int32_t x, int32_t y) const {
        const LitTexel texel = texels_.get(x, y);
        const float texel_size = (scene_.lens.perspective ? texel.depth : 1) / scene_.lens.zoom;
        const auto is_behind = [&](Offset by, float texels) {
            const LitTexel other = texels_.get(x + by.x, y + by.y);
            if (!is_hard(other) || other.solid == texel.solid) return false;
            // A surface that slopes away is not behind its own continuation.
            const LitTexel opposite = texels_.get(x - by.x, y - by.y);
            const float slope = opposite.solid == texel.solid ? std::max(opposite.depth - texel.depth, 0.F) : 0;
            return other.depth < texel.depth - slope - texels * texel_size;
        };
        float shades =
            0.35F * static_cast<float>(std::ranges::count_if(around, [&](Offset by) { return is_behind(by, 2); }));
        if (std::ranges::any_of(beside, [&](Offset by) { return is_behind(by, 1.6F); }))
            shades += inking_.small ? 1.5F : 3.F;
        const auto is_open = [&](Offset by) { return texels_.get(x + by.x, y + by.y).empty(); };
        if (inking_.small && inking_.held && std::ranges::any_of(beside, is_open)) return shades + 4;
        if (inking_.small && (is_open({1, 0}) || is_open({0, 1}))) return shades + 2;
        return shades;
    }

    const Scene& scene_;
    const Grid<LitTexel>& texels_;
    Inking inking_;
};

}  // namespace

Grid<std::optional<Colour>> ink(const Scene& scene, const Grid<LitTexel>& texels, Inking inking) {
    const Inker inker{scene, texels, inking};
    const Window& window = texels.window();
    Grid<std::optional<Colour>> colours{window};
    for (int32_t y = window.top; y < window.bottom; ++y) {
        for (int32_t x = window.left; x < window.right; ++x) colours.at(x, y) = inker.colour_at(x, y);
    }
    return colours;
}

}  // namespace fixie::models
