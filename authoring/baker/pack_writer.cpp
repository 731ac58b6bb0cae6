#include "authoring/baker/pack_writer.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <tuple>

#include "authoring/common/words.hpp"

namespace fixie {
namespace {

auto sort_key(const Asset& asset) { return std::tie(asset.kind, asset.name); }

void check_names(const std::vector<Asset>& sorted) {
    if (sorted.size() > std::numeric_limits<uint16_t>::max()) throw std::invalid_argument{"a pack holds 65535 assets"};
    for (const Asset& asset : sorted) {
        if (asset.name.empty() || asset.name.size() > std::numeric_limits<uint8_t>::max()) {
            throw std::invalid_argument{"an asset's name must have 1 to 255 bytes: " + in_quotes(asset.name)};
        }
    }
    const auto twin = std::ranges::adjacent_find(sorted, {}, sort_key);
    if (twin != sorted.end()) throw std::invalid_argument{"two assets of one kind are named " + in_quotes(twin->name)};
}

}  // namespace

Blob write_pack(std::vector<Asset> assets) {
    std::ranges::sort(assets, {}, sort_key);
    check_names(assets);

    Blob pack;
    append(pack, PackHeader{pack_magic, pack_version, static_cast<uint16_t>(assets.size())});
    const size_t body_start = sizeof(PackHeader) + assets.size() * sizeof(PackEntry);
    Blob body;
    for (const Asset& asset : assets) {
        const size_t name_start = body.size();
        body.insert(body.end(), asset.name.begin(), asset.name.end());
        pad_to_multiple(body, 4);
        append(pack, PackEntry{.offset = static_cast<uint32_t>(body_start + body.size()),
                               .size = static_cast<uint32_t>(asset.bytes.size()),
                               .kind = asset.kind,
                               .name_length = static_cast<uint8_t>(asset.name.size()),
                               .name_distance = static_cast<uint16_t>(body.size() - name_start)});
        body.insert(body.end(), asset.bytes.begin(), asset.bytes.end());
    }
    pack.insert(pack.end(), body.begin(), body.end());
    return pack;
}

std::vector<Asset> assets_of(Pack pack) {
    std::vector<Asset> assets;
    for (const PackEntry& entry : pack.entries()) {
        const Bytes data = pack.data(entry);
        assets.push_back({entry.kind, std::string{pack.name(entry)}, Blob(data.begin(), data.end())});
    }
    return assets;
}

Blob overlay(Pack base, Pack mod) {
    const std::vector<Asset> winners = assets_of(mod);
    const std::vector<Asset> others = assets_of(base);
    std::vector<Asset> all;
    std::ranges::set_union(winners, others, std::back_inserter(all), {}, sort_key, sort_key);
    return write_pack(std::move(all));
}

}  // namespace fixie
