// Capacities of the machine being built for. They decide which levels fit, never how a level plays.
#pragma once

#include <cstdint>
#include <string_view>

namespace fixie {

struct Profile {
    std::string_view name;
    int32_t grid_side;  // squares
    int32_t sectors;
    int32_t cell_types;  // above 256 a grid square takes two bytes
    int32_t movers;
    int32_t things;  // monsters included
    int32_t monsters;
    int32_t textures;       // in one level
    int32_t screen_width;   // pixels
    int32_t screen_height;  // pixels, a multiple of `row_alignment`
    int32_t row_alignment;  // the widest vector, in bytes, that a kernel writes to a strip
    int32_t sprites;        // in one frame; the farthest are left out
    int32_t voices;         // notes and layers of effects that sound at once
    bool interpolates;      // keeps the poses of the previous tick
    bool textures_planes;   // has room for the table that textured floors and ceilings need
};

inline constexpr Profile tiny_profile{.name = "tiny",
                                      .grid_side = 64,
                                      .sectors = 256,
                                      .cell_types = 256,
                                      .movers = 96,
                                      .things = 160,
                                      .monsters = 64,
                                      .textures = 24,
                                      .screen_width = 160,
                                      .screen_height = 128,
                                      .row_alignment = 4,
                                      .sprites = 24,
                                      .voices = 10,
                                      .interpolates = false,
                                      .textures_planes = false};

inline constexpr Profile dos_profile{.name = "dos",
                                     .grid_side = 128,
                                     .sectors = 2048,
                                     .cell_types = 2048,
                                     .movers = 256,
                                     .things = 1024,
                                     .monsters = 256,
                                     .textures = 64,
                                     .screen_width = 320,
                                     .screen_height = 200,
                                     .row_alignment = 4,
                                     .sprites = 96,
                                     .voices = 12,
                                     .interpolates = true,
                                     .textures_planes = true};

inline constexpr Profile desktop_profile{.name = "desktop",
                                         .grid_side = 256,
                                         .sectors = 32768,
                                         .cell_types = 65535,
                                         .movers = 2048,
                                         .things = 8192,
                                         .monsters = 2048,
                                         .textures = 224,
                                         .screen_width = 7680,
                                         .screen_height = 4352,
                                         .row_alignment = 64,
                                         .sprites = 1024,
                                         .voices = 64,
                                         .interpolates = true,
                                         .textures_planes = true};

#if defined(FIXIE_PROFILE_TINY)
inline constexpr const Profile& profile = tiny_profile;
#elif defined(FIXIE_PROFILE_DOS)
inline constexpr const Profile& profile = dos_profile;
#else
inline constexpr const Profile& profile = desktop_profile;
#endif

}  // namespace fixie
