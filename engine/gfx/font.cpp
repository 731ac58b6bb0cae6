#include "engine/gfx/font.hpp"

#include <algorithm>

namespace fixie {
namespace {

// Unicode's accented Latin letters, from À to ž, each as a plain letter and a sign for its accent.
constexpr char32_t first_latin = U'À';
constexpr std::string_view latin_letters =
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuytyAaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGg"
    "GgGgHhHhIiIiIiIiIiJjJjKkkLlLlLlLlLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
constexpr std::string_view latin_accents =
    "`'^~:o ,`'^:`'^: ~`'^~:  `'^:'  `'^~:o ,`'^:`'^: ~`'^~:  `'^:' :--uu;;''^^..vvvv  --uu..;;vv^^uu"
    "..,,^^  ~~--uu;;.   ^^,, '',,vv    '',,vv   --uu==  '',,vv''^^,,vv,,vv  ~~--uuoo==;;^^^^:''..vv ";
static_assert(latin_letters.size() == latin_accents.size());

/// The sign of each combining mark from U+0300 on.
constexpr char32_t first_accent = 0x300;
constexpr std::string_view accent_signs = "`'^~-_u.:_o=v__________________________,;";

// Other letters, each above the one that can stand in for it.
constexpr std::u16string_view rare_letters =
    uR"(ȘșȚț‘’‚‹›“”„«»‐‑–—−…·•←→↑↓◀▶▲▼¡¿°)"
    u"\u00A0\u202F\t";
constexpr std::u16string_view common_forms =
    uR"(ŞşŢţ'',<>"""""-----..*<>^v<>^v!?o)"
    u"   ";
static_assert(rare_letters.size() == common_forms.size());

constexpr bool is_small(char32_t letter) { return letter >= 'a' && letter <= 'z'; }
constexpr char32_t capital_of(char32_t small) { return small - 'a' + 'A'; }

template <class Text>
size_t position_in(Text text, char32_t letter) {
    size_t position = 0;
    while (position < text.size() && static_cast<char32_t>(text[position]) != letter) ++position;
    return position;
}

}  // namespace

const Glyph* Font::find(char32_t letter) const {
    const auto all = glyphs();
    const size_t guess = letter - ' ';  // right for ASCII in a font that has all of it
    if (guess < all.size() && all[guess].letter == letter) return &all[guess];
    const auto found = std::ranges::partition_point(all, [&](const Glyph& glyph) { return glyph.letter < letter; });
    return found != all.end() && found->letter == letter ? &*found : nullptr;
}

Spelling Font::spell(char32_t letter, char32_t accent) const {
    if (accent == 0) {
        if (const Glyph* own = find(letter)) return {own, nullptr};
        // The tiny font has only capitals, and small machines cannot afford the long way for every letter.
        if (const Glyph* capital = is_small(letter) ? find(capital_of(letter)) : nullptr) return {capital, nullptr};
    }

    if (const size_t rare = position_in(rare_letters, letter); rare < rare_letters.size()) letter = common_forms[rare];
    if (const size_t latin = letter - first_latin; latin < latin_letters.size()) {
        const size_t sign = position_in(accent_signs, static_cast<char32_t>(latin_accents[latin]));
        if (sign < accent_signs.size()) accent = static_cast<char32_t>(first_accent + sign);
        letter = static_cast<char32_t>(latin_letters[latin]);
    }

    const Glyph* const mark = find(accent);
    const bool loses_its_dot = letter == 'i' && mark != nullptr && mark->top() < 0;
    const Glyph* glyph = loses_its_dot ? find(U'ı') : nullptr;
    if (glyph == nullptr) glyph = find(letter);
    if (glyph == nullptr && is_small(letter)) glyph = find(capital_of(letter));
    return {glyph != nullptr ? glyph : find('?'), mark};
}

const Font* find_font(Pack pack, std::string_view name) {
    const Bytes bytes = pack.find(AssetKind::font, name);
    return bytes.empty() ? nullptr : record_at<Font>(bytes.data(), 0);
}

}  // namespace fixie
