#include "games/shooter/game/campaign.hpp"

#include "engine/runtime/progress.hpp"
#include "games/shooter/identity.hpp"

namespace fixie::shooter {
namespace {

static_assert(sizeof(Campaign) <= sizeof(Progress::game));

bool unpack(const Progress& progress, Campaign& campaign) {
    ByteReader reader{progress.game};
    return read_fields(reader, campaign) && campaign.furthest_level >= std::max<uint8_t>(campaign.level, 1) &&
           campaign.difficulty < difficulty_count && is_possible(campaign.kit);
}

}  // namespace

Campaign load_campaign(const Platform& platform, Notice& notice) {
    if (platform.storage == nullptr) return {.furthest_level = UINT8_MAX};
    const StoredProgress stored = read_progress(*platform.storage, game_tag);
    Campaign campaign;
    const bool is_impossible = stored.has_progress && !unpack(stored.progress, campaign);
    if (is_impossible || stored.verdict > Verdict::absent) notice.show(News::progress_unusable);
    if (is_impossible) return {};
    if (stored.has_progress && !platform.keeps_settings) *platform.settings = stored.progress.settings;
    if (campaign.level > levels_in(platform.pack).count()) campaign.level = 0;
    return campaign;
}

void store_campaign(const Campaign& campaign, const Platform& platform, Notice& notice) {
    if (platform.storage == nullptr) return;
    StoredProgress stored = read_progress(*platform.storage, game_tag);
    Campaign old;
    const bool must_keep_old = stored.has_progress && !unpack(stored.progress, old);

    Progress& progress = stored.progress;
    progress.settings = *platform.settings;
    size_t size = 0;
    auto append = [&](uint8_t byte) { progress.game[size++] = byte; };
    write_fields(append, campaign);
    notice.show_trouble(write_progress(*platform.storage, game_tag, progress, must_keep_old));
}

}  // namespace fixie::shooter
