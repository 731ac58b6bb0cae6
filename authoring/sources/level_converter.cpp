#include "authoring/sources/level_converter.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "authoring/levels/load.hpp"
#include "authoring/levels/profiles.hpp"

namespace fixie {

std::vector<Asset> bake_level(const Source& source) {
    const LoadedLevel loaded = load_level(source.file);
    for (const std::string& warning : loaded.warnings) fmt::print(stderr, "{}\n", warning);
    const std::string excess = excess_over(*source.profile, loaded.level());
    if (!excess.empty()) {
        throw InputError{
            loaded.file, {}, fmt::format("too big for the {} profile: it has {}", source.profile->name, excess)};
    }
    return {{AssetKind::level, source.name, loaded.bytes}};
}

}  // namespace fixie
