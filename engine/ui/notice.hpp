// A line of news, mostly about saves, which shows for a moment over play or a menu.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/data/pack.hpp"
#include "engine/runtime/storage.hpp"

namespace fixie {

enum class News : uint8_t {
    // clang-format off
    none, saved, loaded, how_to_play, taken,
    // From here on it is bad news.
    no_save, unreadable, damaged, newer, mismatched, impossible,
    set_aside, not_saved, cannot_save_now, some_unusable, progress_unusable, settings_unusable, settings_not_saved,
    // clang-format on
};

/// Why a save was refused, or `loaded`.
News news_of(Verdict verdict);

/// Its key among the `news` texts.
std::string_view key_of(News news);

struct Notice {
    News news = News::none;
    uint16_t ticks_left = 0;

    [[nodiscard]] constexpr bool is_bad() const { return news >= News::no_save; }
    [[nodiscard]] std::string_view text(Pack pack) const;

    /// A whole sentence stays longer than a word.
    void show(News latest);
    /// Says nothing if all went well.
    void show_trouble(Written written);
    void tick();

    /// The countdown cannot be seen, so it makes no difference.
    friend constexpr bool operator==(Notice a, Notice b) { return a.news == b.news; }
    static constexpr void list_fields(auto& self, auto& visit) {
        visit("news", self.news);
        visit("ticks_left", self.ticks_left);
    }
};

}  // namespace fixie
