// Where tests find files that are not ours.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

namespace fixie {

/// Other people's files, which are not part of the repository.
inline std::filesystem::path outside(const std::string& name) {
    const char* folder = std::getenv("FIXIE_OUTSIDE");
    return std::filesystem::path{folder ? folder : "../shared/outside"} / name;
}

}  // namespace fixie
