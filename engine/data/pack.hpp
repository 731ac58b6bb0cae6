// The pack: all content in one flat, pointer-free block that is read in place.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/data/bytes.hpp"

namespace fixie {

inline constexpr std::array<char, 4> pack_magic{'F', 'X', 'P', 'K'};
inline constexpr uint16_t pack_version = 1;

/// What an asset's bytes are. Names are unique within a kind.
enum class AssetKind : uint8_t { texture, sky, sprite, font, level, text, sound, music, demo, tile_map };

struct PackHeader {
    std::array<char, 4> magic;
    Little<uint16_t> version;
    Little<uint16_t> asset_count;
};

/// Entries follow the header, sorted by kind and then by name. Offsets count from the start of the pack.
struct PackEntry {
    Little<uint32_t> offset;  // a multiple of 4; the name stands just before the data
    Little<uint32_t> size;
    AssetKind kind;
    uint8_t name_length;
    Little<uint16_t> name_distance;  // from the name's first byte to the data
};

class Pack {
public:
    Pack() = default;
    /// `bytes` are aligned to 4, outlive the pack, and were baked here or have passed validation.
    explicit Pack(Bytes bytes) : bytes_{bytes} {}

    [[nodiscard]] Bytes bytes() const { return bytes_; }
    [[nodiscard]] std::span<const PackEntry> entries() const;
    /// Sorted by name.
    [[nodiscard]] std::span<const PackEntry> entries(AssetKind kind) const;
    [[nodiscard]] std::string_view name(const PackEntry& entry) const;
    [[nodiscard]] Bytes data(const PackEntry& entry) const { return bytes_.subspan(entry.offset, entry.size); }

    /// Empty if there is no such asset.
    [[nodiscard]] Bytes find(AssetKind kind, std::string_view name) const;

private:
    Bytes bytes_;
};

}  // namespace fixie
