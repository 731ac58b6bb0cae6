#include "authoring/baker/colours.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <unordered_map>

namespace fixie {
namespace {

int32_t replacement_cost(Colour wanted, Colour stand_in) {
    constexpr int32_t glow_mismatch = 20000;  // as bad as being about three shades off
    const bool same_glow = (wanted >= first_glowing) == (stand_in >= first_glowing);
    return colour_distance(rgba_of(wanted), rgba_of(stand_in)) + (same_glow ? 0 : glow_mismatch);
}

}  // namespace

int32_t colour_distance(Rgba first, Rgba second) {
    const int32_t red = first.red - second.red;
    const int32_t green = first.green - second.green;
    const int32_t blue = first.blue - second.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;  // the eye is keenest for green
}

Colour nearest_colour(Rgba wanted) {
    Colour nearest = black;
    int32_t least = std::numeric_limits<int32_t>::max();
    for (size_t index = 0; index < argb_palette.size(); ++index) {
        const auto candidate = static_cast<Colour>(index);
        const int32_t distance = colour_distance(wanted, rgba_of(candidate));
        if (distance >= least || (candidate >= first_glowing && distance > 0)) continue;
        nearest = candidate;
        least = distance;
    }
    return nearest;
}

size_t nearest_choice(Colour wanted, std::span<const Colour> choices) {
    auto found = std::ranges::find(choices, wanted);
    if (found == choices.end()) {
        found = std::ranges::min_element(choices, {}, [&](Colour choice) { return replacement_cost(wanted, choice); });
    }
    return static_cast<size_t>(found - choices.begin());
}

// Gives up, again and again, the colour whose texels lose least by taking the nearest other one.
std::vector<Colour> best_colours(std::span<const Colour> used, size_t count) {
    constexpr int64_t rarity_bonus = 8;  // texels; a lone lamp or glint matters more than its size
    std::array<int64_t, 256> texels{};
    for (const Colour colour : used) ++texels[colour];
    std::vector<Colour> kept;
    for (size_t index = 0; index < texels.size(); ++index) {
        if (texels[index] > 0) kept.push_back(static_cast<Colour>(index));
    }

    while (kept.size() > count) {
        int64_t least_loss = std::numeric_limits<int64_t>::max();
        Colour dropped = 0;
        Colour heir = 0;
        for (const Colour colour : kept) {
            for (const Colour other : kept) {
                const int64_t loss = (texels[colour] + rarity_bonus) * replacement_cost(colour, other);
                if (other == colour || loss >= least_loss) continue;
                least_loss = loss;
                dropped = colour;
                heir = other;
            }
        }
        texels[heir] += texels[dropped];
        std::erase(kept, dropped);
    }
    return kept;
}

IndexedBitmap to_indexed(const RgbaBitmap& bitmap) {
    IndexedBitmap indexed{bitmap.width, bitmap.height};
    std::unordered_map<int32_t, Colour> known;
    std::ranges::transform(bitmap.pixels, indexed.pixels.begin(), [&](Rgba pixel) -> Texel {
        if (pixel.alpha < 128) return {};
        const auto [entry, is_new] = known.try_emplace((pixel.red << 16) | (pixel.green << 8) | pixel.blue);
        if (is_new) entry->second = nearest_colour(pixel);
        return entry->second;
    });
    return indexed;
}

RgbaBitmap to_rgba(const IndexedBitmap& bitmap) {
    RgbaBitmap rgba{bitmap.width, bitmap.height};
    std::ranges::transform(bitmap.pixels, rgba.pixels.begin(),
                           [](Texel texel) { return texel ? rgba_of(*texel) : Rgba{}; });
    return rgba;
}

}  // namespace fixie
