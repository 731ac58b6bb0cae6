#include "engine/ui/notice.hpp"

#include <array>

#include "engine/runtime/input.hpp"
#include "engine/ui/texts.hpp"

namespace fixie {

News news_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::good: return News::loaded;
        case Verdict::absent: return News::no_save;
        case Verdict::unreadable: return News::unreadable;
        case Verdict::newer: return News::newer;
        case Verdict::other_game:
        case Verdict::other_rules:
        case Verdict::other_level: return News::mismatched;
        case Verdict::impossible: return News::impossible;
        default: return News::damaged;
    }
}

std::string_view key_of(News news) {
    static constexpr auto keys = std::to_array<std::string_view>(
        {"", "saved", "loaded", "how_to_play", "taken", "no_save", "unreadable", "damaged", "newer", "mismatched",
         "impossible", "set_aside", "not_saved", "cannot_save_now", "some_unusable", "progress_unusable",
         "settings_unusable", "settings_not_saved"});
    static_assert(keys.size() == static_cast<size_t>(News::settings_not_saved) + 1);
    return keys[static_cast<size_t>(news)];
}

std::string_view Notice::text(Pack pack) const {
    return news == News::none ? std::string_view{} : find_text(pack, "news", key_of(news));
}

void Notice::show(News latest) {
    news = latest;
    ticks_left = news > News::loaded ? 6 * ticks_per_second : 3 * ticks_per_second / 2;
}

void Notice::show_trouble(Written written) {
    if (written != Written::done) show(written == Written::failed ? News::not_saved : News::set_aside);
}

void Notice::tick() {
    if (ticks_left == 1) news = News::none;
    if (ticks_left > 0) --ticks_left;
}

}  // namespace fixie
