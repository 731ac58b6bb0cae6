#include "engine/ui/page.hpp"

#include <algorithm>

#include "engine/gfx/text.hpp"
#include "engine/runtime/input.hpp"
#include "engine/ui/texts.hpp"

namespace fixie {

Figure& Figure::add(std::string_view text, size_t most_bytes) {
    size_t count = std::min({text.size(), most_bytes, letters_.size() - size_});
    while (count > 0 && count < text.size() && (text[count] & 0xC0) == 0x80) --count;  // never half a letter
    for (size_t place = 0; place < count; ++place) letters_[size_++] = text[place];
    return *this;
}

Figure& Figure::add(int32_t number) { return add(NumberText{number}); }

Figure& Figure::add_unsigned(uint32_t number) {
    if (number >= 10) add(static_cast<int32_t>(number / 10));
    return add(static_cast<int32_t>(number % 10));
}

Figure& Figure::add_time(uint32_t ticks) {
    const auto seconds = static_cast<int32_t>(ticks / ticks_per_second);
    return add(seconds / 60).add(":").add(NumberText{seconds % 60, 2});
}

void Page::add(const Row& row, std::string_view hint) {
    if (row_count == selected && !hint.empty()) body = hint;
    if (row_count++ >= first_row) rows.add(row);
}

void Page::add_back(Pack pack) { add({menu_text(pack, "back"), back_row}); }

std::string_view menu_text(Pack pack, std::string_view key) { return find_text(pack, "menu", key); }

std::string_view hint_text(Pack pack, std::string_view key) {
    return is_roomy ? find_text(pack, "hints", key) : std::string_view{};
}

}  // namespace fixie
