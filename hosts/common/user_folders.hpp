// Where a user's own files go, by the XDG Base Directory rules. Both are empty for a user with no home.
#pragma once

#include <filesystem>

namespace fixie {

std::filesystem::path settings_path();
std::filesystem::path saves_folder();

}  // namespace fixie
