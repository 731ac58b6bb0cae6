// The colours and signs of a plan, and the key that explains them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/levels/meaning.hpp"
#include "authoring/levels/plan/paper.hpp"

namespace fixie::plan {

inline constexpr Rgba page = rgba_from_argb(0xFFF6F3EC);
inline constexpr Rgba ink = rgba_from_argb(0xFF1E2230);
inline constexpr Rgba faint_ink = rgba_from_argb(0xFF6C7080);
inline constexpr Rgba rock = rgba_from_argb(0xFF3B4050);

/// What is painted over a cell's floor.
enum class Marking : uint8_t {
    door,
    red_door,
    yellow_door,
    blue_door,
    signal_door,
    lift,
    crusher,
    hazard,
    secret,
    trigger
};

/// In squares, to two places at most.
std::string height_text(int32_t height);

/// What stands on a thing's sign. No two kinds have the same, even as a capital and a small letter.
std::string_view letter_of(ThingKind kind);

/// Each of `floors` is as far from the next in colour, however close they are in height.
Rgba floor_colour(std::span<const int32_t> floors, int32_t height);

void draw_marking(Paper& paper, Marking marking, std::span<const Dot> corners, int32_t stripe_width);
void draw_thing(Paper& paper, const TextStyle& style, ThingKind kind, Dot at, double radius);
void draw_start(Paper& paper, Dot at, Angle facing, double radius);

/// What a plan has shown.
struct KeyContents {
    std::vector<int32_t> floors;  // each height that can be reached, rising
    bool has_unreached = false;
    std::array<bool, static_cast<size_t>(Marking::trigger) + 1> markings{};
    std::array<int32_t, shooter::thing_names.size()> things{};
};

/// The pixels that the key needs, when it may be `height` high.
int32_t key_width(const KeyContents& contents, const TextStyle& style, int32_t height);
void draw_key(Paper& paper, const KeyContents& contents, const TextStyle& style, Box box);

/// For a floor that the player cannot get to.
inline Rgba unreached(Rgba floor) { return blend(floor, rock, 0.72); }

}  // namespace fixie::plan
