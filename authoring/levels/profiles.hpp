// Which machines a level fits.
#pragma once

#include <array>
#include <string>

#include "engine/profile.hpp"
#include "engine/world/level.hpp"

namespace fixie {

inline constexpr std::array all_profiles{&tiny_profile, &dos_profile, &desktop_profile};

/// Such as "70 enemies (the most is 64)"; empty if the level fits.
std::string excess_over(const Profile& limits, Level level);

}  // namespace fixie
