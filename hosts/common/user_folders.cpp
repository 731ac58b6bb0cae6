#include "hosts/common/user_folders.hpp"

#include <cstdlib>

namespace fixie {
namespace {

namespace fs = std::filesystem;

/// The rules say to ignore a relative path.
fs::path folder_in(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && fs::path{value}.is_absolute() ? value : "";
}

fs::path user_path(const char* variable, const char* below_home, const char* name) {
    fs::path base = folder_in(variable);
    if (base.empty() && !folder_in("HOME").empty()) base = folder_in("HOME") / below_home;
    return base.empty() ? base : base / "fixie" / name;
}

}  // namespace

fs::path settings_path() { return user_path("XDG_CONFIG_HOME", ".config", "settings.toml"); }
fs::path saves_folder() { return user_path("XDG_DATA_HOME", ".local/share", "saves"); }

}  // namespace fixie
