// A game's levels in a pack. Their names begin with the game's, and their order is the campaign's.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/data/pack.hpp"

namespace fixie {

class LevelList {
public:
    /// `prefix` is like "shooter/".
    LevelList(Pack pack, std::string_view prefix, AssetKind kind = AssetKind::level);

    [[nodiscard]] int32_t count() const { return static_cast<int32_t>(entries_.size()); }
    /// From 1 to `count()`.
    [[nodiscard]] Bytes bytes(int32_t number) const { return pack_.data(entries_[static_cast<size_t>(number - 1)]); }
    /// The number of the level whose bytes have this hash, or 0. The `likely` one is tried first.
    [[nodiscard]] int32_t find(uint32_t hash, int32_t likely) const;

private:
    Pack pack_;
    std::span<const PackEntry> entries_;
};

}  // namespace fixie
