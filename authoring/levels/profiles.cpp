#include "authoring/levels/profiles.hpp"

#include <fmt/core.h>

#include "games/shooter/level_limits.hpp"

namespace fixie {

std::string excess_over(const Profile& limits, Level level) {
    std::string excess;
    for (const auto& [what, count, most] : shooter::usage_of(level, limits)) {
        if (count > most)
            excess += fmt::format("{}{} {} (the most is {})", excess.empty() ? "" : ", ", count, what, most);
    }
    return excess;
}

}  // namespace fixie
