#include "engine/data/utf8.hpp"

#include <array>
#include <cstdint>

namespace fixie {

char32_t take_letter(std::string_view& text) {
    const auto lead = static_cast<uint8_t>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;

    const size_t followers = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (lead < 0xC0 || lead > 0xF4 || text.size() < followers) return broken_letter;
    char32_t letter = lead & (0x3FU >> followers);
    for (size_t index = 0; index < followers; ++index) {
        const auto follower = static_cast<uint8_t>(text[index]);
        if ((follower & 0xC0) != 0x80) return broken_letter;
        letter = (letter << 6) | (follower & 0x3FU);
    }

    static constexpr std::array<char32_t, 3> lowest{0x80, 0x800, 0x10000};  // below these a shorter form exists
    const bool is_surrogate = letter >= 0xD800 && letter < 0xE000;
    if (letter < lowest[followers - 1] || letter > 0x10FFFF || is_surrogate) return broken_letter;
    text.remove_prefix(followers);
    return letter;
}

}  // namespace fixie
