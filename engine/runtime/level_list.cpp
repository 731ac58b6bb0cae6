#include "engine/runtime/level_list.hpp"

#include "engine/data/stream.hpp"

namespace fixie {

LevelList::LevelList(Pack pack, std::string_view prefix, AssetKind kind) : pack_{pack} {
    constexpr size_t most_levels = 255;  // saves and menus count them in a byte
    for (const PackEntry& entry : pack.entries(kind)) {
        if (!pack.name(entry).starts_with(prefix) || entries_.size() == most_levels) continue;
        entries_ = {entries_.empty() ? &entry : entries_.data(), &entry + 1};
    }
}

int32_t LevelList::find(uint32_t hash, int32_t likely) const {
    if (likely >= 1 && likely <= count() && hash_bytes(bytes(likely)) == hash) return likely;
    for (int32_t number = 1; number <= count(); ++number) {
        if (hash_bytes(bytes(number)) == hash) return number;
    }
    return 0;
}

}  // namespace fixie
