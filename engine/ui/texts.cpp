#include "engine/ui/texts.hpp"

#include <algorithm>
#include <optional>

namespace fixie {
namespace {

std::optional<std::string_view> look_up(Pack pack, std::string_view asset, std::string_view key) {
    const Bytes bytes = pack.find(AssetKind::text, asset);
    if (bytes.empty()) return {};
    const TextTable& table = *record_at<TextTable>(bytes.data(), 0);
    uint32_t first = 0;
    for (uint32_t end = table.count; first < end;) {
        const uint32_t middle = (first + end) / 2;
        const TextTable::Entry entry = table.entry(middle);
        const int order = entry.key.compare(key);
        if (order == 0) return entry.text;
        if (order < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return {};
}

}  // namespace

TextTable::Entry TextTable::entry(uint32_t index) const {
    const size_t start = offsets()[index];
    const char* const key = record_at<char>(this, start + 1);
    const char* const text = key + *record_at<uint8_t>(this, start);
    return {{key, text}, {text, record_at<char>(this, offsets()[index + 1])}};
}

bool is_valid_texts(Bytes bytes) {
    if (!holds<TextTable>(bytes, 0)) return false;
    const TextTable& table = *record_at<TextTable>(bytes.data(), 0);
    if (!holds<uint16_t>(bytes, sizeof(TextTable), table.count + size_t{1})) return false;
    for (uint32_t index = 0; index < table.count; ++index) {
        const size_t start = table.offsets()[index];
        const size_t end = table.offsets()[index + 1];
        if (start >= end || end > bytes.size() || bytes[start] >= end - start) return false;
        if (index > 0 && table.entry(index - 1).key >= table.entry(index).key) return false;
    }
    return true;
}

std::string_view find_text(Pack pack, std::string_view key) {
    const std::string_view::const_iterator dot = std::ranges::find(key, '.');
    if (dot == key.end()) return key;
    return look_up(pack, {key.begin(), dot}, {dot + 1, key.end()}).value_or(key);
}

std::string_view find_text(Pack pack, std::string_view asset, std::string_view key) {
    return look_up(pack, asset, key).value_or(key);
}

}  // namespace fixie
