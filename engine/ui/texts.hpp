// Shown text, looked up by key in the pack.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/data/pack.hpp"

namespace fixie {

/// A text asset. After this header come `count` + 1 16-bit offsets from the header, between which lie the entries,
/// sorted by key. An entry is a byte for the key's length, the key, and the text in UTF-8.
struct TextTable {
    Little<uint16_t> count;

    struct Entry {
        std::string_view key, text;
    };

    [[nodiscard]] const Little<uint16_t>* offsets() const {
        return record_at<Little<uint16_t>>(this, sizeof(TextTable));
    }
    [[nodiscard]] Entry entry(uint32_t index) const;
};

/// Whether bytes from outside, aligned to 4, are safe to use as a text asset.
bool is_valid_texts(Bytes bytes);

/// "menu.resume" is the key `resume` in the text asset `menu`, which is baked from assets/text/menu.toml.
/// A key that is not there stands for itself, so that the gap shows on the screen.
std::string_view find_text(Pack pack, std::string_view key);

/// The same with the asset's name apart.
std::string_view find_text(Pack pack, std::string_view asset, std::string_view key);

}  // namespace fixie
