// Which machines a level fits.
#pragma once

#include <cstdint>
#include <string>

#include "engine/profile.hpp"
#include "engine/world/level.hpp"

namespace fixie {

int32_t monster_count(Level level);

/// Such as "70 monsters (the most is 64)"; empty if the level fits.
std::string excess_over(const Profile& limits, Level level);

}  // namespace fixie
