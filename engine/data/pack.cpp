#include "engine/data/pack.hpp"

#include <algorithm>

namespace fixie {

std::span<const PackEntry> Pack::entries() const {
    if (bytes_.empty()) return {};
    return {record_at<PackEntry>(bytes_.data(), sizeof(PackHeader)),
            record_at<PackHeader>(bytes_.data(), 0)->asset_count};
}

std::span<const PackEntry> Pack::entries(AssetKind kind) const {
    const auto found = std::ranges::equal_range(entries(), kind, {}, &PackEntry::kind);
    return {found.begin(), found.end()};
}

std::string_view Pack::name(const PackEntry& entry) const {
    return {record_at<char>(bytes_.data(), entry.offset - entry.name_distance), entry.name_length};
}

Bytes Pack::find(AssetKind kind, std::string_view name) const {
    const auto all = entries();
    const auto found = std::ranges::partition_point(
        all, [&](const PackEntry& entry) { return entry.kind != kind ? entry.kind < kind : this->name(entry) < name; });
    if (found == all.end() || found->kind != kind || this->name(*found) != name) return {};
    return data(*found);
}

}  // namespace fixie
