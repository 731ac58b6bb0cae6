#include "games/shooter/game/campaign.hpp"

#include "engine/ui/keeping.hpp"
#include "games/shooter/identity.hpp"

namespace fixie::shooter {

static bool is_possible(const Campaign& campaign) {  // NOLINT(misc-use-anonymous-namespace): found by its argument
    return campaign.furthest_level >= std::max<uint8_t>(campaign.level, 1) && campaign.difficulty < difficulty_count &&
           is_possible(campaign.kit);
}

Campaign load_campaign(const Platform& platform, Notice& notice) {
    auto campaign = load_record<Campaign>(platform, game_tag, notice);
    if (platform.storage == nullptr) campaign.furthest_level = UINT8_MAX;
    if (campaign.level > levels_in(platform.pack).count()) campaign.level = 0;
    return campaign;
}

void store_campaign(const Campaign& campaign, const Platform& platform, Notice& notice) {
    store_record(campaign, platform, game_tag, notice);
}

}  // namespace fixie::shooter
