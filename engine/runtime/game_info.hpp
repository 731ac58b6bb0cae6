// The names that a game goes by, and where its levels are.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/runtime/level_list.hpp"
#include "engine/runtime/stamp.hpp"

namespace fixie {

struct GameInfo {
    std::string_view id;     // on the command line, and the name of its folder of saves
    std::string_view texts;  // the text asset that has its `name` and `blurb`
    std::string_view logo;   // a sprite
    Tag tag{};               // in saves and recordings
    uint16_t rules_version = 1;
    std::string_view level_prefix;  // in the pack
    AssetKind level_kind = AssetKind::level;
    uint8_t coded_levels = 0;  // of a game whose levels are in its rules; their bytes are empty

    [[nodiscard]] LevelList levels_in(Pack pack) const { return {pack, level_prefix, level_kind}; }
    [[nodiscard]] int32_t level_count(Pack pack) const {
        return coded_levels > 0 ? coded_levels : levels_in(pack).count();
    }
    /// From 1 to `level_count`.
    [[nodiscard]] Bytes level(Pack pack, int32_t number) const {
        return coded_levels > 0 ? Bytes{} : levels_in(pack).bytes(number);
    }
    /// The number of the level that a save or recording was made on, or 0.
    [[nodiscard]] int32_t find_level(Pack pack, uint32_t hash, int32_t likely) const {
        if (coded_levels == 0) return levels_in(pack).find(hash, likely);
        return likely <= coded_levels && hash == hash_bytes({}) ? likely : 0;
    }
};

}  // namespace fixie
