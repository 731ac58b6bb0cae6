#include "engine/runtime/pack_validator.hpp"

#include <cstddef>

#include "engine/audio/validate.hpp"
#include "engine/gfx/validate.hpp"
#include "engine/runtime/stamp.hpp"
#include "engine/tiles/tile_map.hpp"
#include "engine/ui/texts.hpp"
#include "engine/world/validate.hpp"

namespace fixie {
namespace {

using Cause = PackFault::Cause;

bool is_valid_asset(AssetKind kind, Bytes bytes) {
    switch (kind) {
        case AssetKind::texture: return is_valid_texture(bytes);
        case AssetKind::sky: return is_valid_sky(bytes);
        case AssetKind::sprite: return is_valid_sheet(bytes);
        case AssetKind::font: return is_valid_font(bytes);
        case AssetKind::level: return find_level_fault(bytes).cause == nullptr;
        case AssetKind::text: return is_valid_texts(bytes);
        case AssetKind::sound: return is_valid_sound(bytes);
        case AssetKind::music: return is_valid_music(bytes);
        case AssetKind::demo: return bytes.size() >= sizeof(Stamp);  // a recording is checked as it is played
        case AssetKind::tile_map: return is_valid_tile_map(bytes);
    }
    return false;
}

/// Whether the entry's name and data lie after the first `used` bytes. No two assets may share a byte.
bool is_well_formed(const PackEntry& entry, size_t used) {
    return entry.kind <= AssetKind::tile_map && entry.name_length > 0 && entry.name_length <= entry.name_distance &&
           entry.offset % 4 == 0 && entry.offset >= used + entry.name_distance;
}

bool is_before(Pack pack, const PackEntry& first, const PackEntry& second) {
    return first.kind != second.kind ? first.kind < second.kind : pack.name(first) < pack.name(second);
}

std::optional<PackFault> find_entry_fault(Pack pack) {
    const auto entries = pack.entries();
    size_t used = sizeof(PackHeader) + entries.size_bytes();
    for (size_t index = 0; index < entries.size(); ++index) {
        const PackEntry& entry = entries[index];
        const PackFault bad_entry{Cause::bad_entry,
                                  static_cast<uint32_t>(sizeof(PackHeader) + index * sizeof(PackEntry)),
                                  static_cast<uint16_t>(index)};
        if (!is_well_formed(entry, used)) return bad_entry;
        if (!holds<uint8_t>(pack.bytes(), entry.offset, entry.size)) {
            return PackFault{Cause::cut_off, static_cast<uint32_t>(pack.bytes().size())};
        }
        if (index > 0 && !is_before(pack, entries[index - 1], entry)) return bad_entry;
        if (!is_valid_asset(entry.kind, pack.data(entry)))
            return PackFault{Cause::bad_asset, entry.offset, bad_entry.entry_index};
        used = size_t{entry.offset} + entry.size;
    }
    return {};
}

}  // namespace

bool looks_like_pack(Bytes bytes) {
    return std::string_view{record_at<char>(bytes.data(), 0), bytes.size()}.starts_with(
        {pack_magic.data(), pack_magic.size()});
}

std::optional<PackFault> find_pack_fault(Bytes bytes) {
    if (!looks_like_pack(bytes)) return PackFault{Cause::not_a_pack, 0};
    const PackFault cut_off{Cause::cut_off, static_cast<uint32_t>(bytes.size())};
    if (!holds<PackHeader>(bytes, 0)) return cut_off;
    const PackHeader& header = *record_at<PackHeader>(bytes.data(), 0);
    if (header.version != pack_version) return PackFault{Cause::other_version, offsetof(PackHeader, version)};
    if (!holds<PackEntry>(bytes, sizeof(PackHeader), header.asset_count)) return cut_off;
    return find_entry_fault(Pack{bytes});
}

}  // namespace fixie
