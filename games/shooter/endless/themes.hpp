// What endless levels are made of.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "games/shooter/things.hpp"

namespace fixie::shooter::endless {

/// The level's `TextureId`s. A room's style picks the first or the second of each pair.
enum class Surface : uint8_t {
    // clang-format off
    wall, other_wall, skirting, other_skirting, accent, floor, other_floor, ground, ceiling, hazard, crate,
    light, lift, trim, door, red_door, yellow_door, blue_door,
    // clang-format on
};

struct Theme {
    std::string_view sky, music;
    std::array<std::string_view, static_cast<size_t>(Surface::light)> textures;
    uint8_t hazard_damage;
    ThingKind outdoor_prop;
};

inline constexpr auto common_textures = std::to_array<std::string_view>(
    {"ceiling_light", "lift", "hazard", "door", "door_red", "door_yellow", "door_blue"});

inline constexpr auto themes = std::to_array<Theme>({
    {"dusk",
     "docks",
     {"concrete", "brick", "concrete_stripe", "concrete", "container_blue", "planks", "tread", "asphalt", "ceiling",
      "water", "crate"},
     0,
     ThingKind::lamp},
    {"smog",
     "foundry",
     {"brick", "rust", "rust", "steel", "pipes", "tread", "grate", "asphalt", "ceiling", "molten", "furnace"},
     15,
     ThingKind::wreck},
    {"morning",
     "gardens",
     {"lab_panel", "ivy", "tile", "rock", "concrete", "tile", "planks", "grass", "ceiling", "sludge", "ivy"},
     5,
     ThingKind::tree},
    {"night",
     "core",
     {"circuit", "steel", "steel", "server", "conduit", "hex", "tread", "hex", "steel", "sludge", "server"},
     10,
     ThingKind::lamp},
});

}  // namespace fixie::shooter::endless
