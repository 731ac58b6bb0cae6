// An asset outside any pack, and help with laying out its bytes.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/data/pack.hpp"
#include "engine/profile.hpp"

namespace fixie {

using Blob = std::vector<uint8_t>;

inline constexpr std::array<std::string_view, 10> asset_kind_names{"texture", "sky",   "sprite", "font", "level",
                                                                   "text",    "sound", "music",  "demo", "tile map"};

struct Asset {
    AssetKind kind;
    std::string name;  // 1 to 255 bytes
    Blob bytes;

    friend bool operator==(const Asset&, const Asset&) = default;
};

/// One file under the assets folder, as a converter is given it.
struct Source {
    std::filesystem::path file;
    std::string name;  // its path below its kind's folder, without the extension: "shooter/01-quay"
    const Profile* profile;
};

/// Appends a record as it lies in memory, so its numbers must be `Little`.
template <class Record>
void append(Blob& blob, const Record& record) {
    static_assert(std::has_unique_object_representations_v<Record>, "padding would make packs differ between runs");
    const auto* first = record_at<uint8_t>(&record, 0);
    blob.insert(blob.end(), first, first + sizeof(Record));
}

inline void pad_to_multiple(Blob& blob, size_t multiple) {
    blob.resize((blob.size() + multiple - 1) / multiple * multiple);
}

}  // namespace fixie
