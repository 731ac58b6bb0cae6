// The bot as a proof of the campaign, the endless levels and the Anarch importer.
#include <gtest/gtest.h>

#include <algorithm>

#include "authoring/bot/gaze.hpp"
#include "engine/data/default_pack.hpp"
#include "games/shooter/endless/endless.hpp"
#include "games/shooter/identity.hpp"
#include "tests/authoring/bot/game.hpp"
#include "tests/support/outside.hpp"

namespace fixie::bot {
namespace {

const LevelList campaign = shooter::levels_in(default_pack());

class CampaignLevel : public testing::TestWithParam<int32_t> {};
INSTANTIATE_TEST_SUITE_P(Bot, CampaignLevel, testing::Range(1, campaign.count() + 1),
                         testing::PrintToStringParamName());

TEST_P(CampaignLevel, IsWonFromItsOwnKitOnTheMiddleDifficulty) {
    EXPECT_EQ(Game{Level{campaign.bytes(GetParam())}}.failure, "");
}

TEST_P(CampaignLevel, IsPlayedWithASteadyHand) {
    const Game game{Level{campaign.bytes(GetParam())}, {.seed = 1}};
    int32_t last_turn = 0;
    int32_t last_swing = 0;
    int32_t reversals = 0;
    for (const PlayerInput& input : game.inputs) {
        ASSERT_LE(std::abs(input.turn), fastest_turn);
        ASSERT_LE(std::abs(input.turn - last_turn), sharpest_jerk);
        last_turn = input.turn;
        if (std::abs(input.turn) < degrees(1).raw / 2) continue;
        if (input.turn * last_swing < 0) ++reversals;
        last_swing = input.turn;
    }
    EXPECT_LT(reversals, 2 * game.tally().ticks / ticks_per_second);
}

class AnarchLevel : public testing::TestWithParam<int32_t> {};
INSTANTIATE_TEST_SUITE_P(Bot, AnarchLevel, testing::Range(0, 10), testing::PrintToStringParamName());

TEST_P(AnarchLevel, IsWonInvulnerable) {
    const std::filesystem::path file = outside("anarch/level" + std::to_string(GetParam()) + ".gif");
    if (!std::filesystem::exists(file)) GTEST_SKIP() << file << " is absent";
    const LoadedLevel loaded = load_level(file);
    EXPECT_EQ((Game{loaded.level(), {.invulnerable = true}}.failure), "");
}

TEST(Bot, WinsAHundredEndlessSeedsInvulnerable) {
    std::vector<uint8_t> memory(shooter::endless_memory);
    for (uint32_t seed = 1; seed <= 100; ++seed) {
        const auto number = static_cast<int32_t>(1 + seed % 10);
        const Level level{shooter::generate_level(seed, number, "Endless", memory)};
        EXPECT_EQ((Game{level, {.seed = seed, .invulnerable = true}}.failure), "")
            << "seed " << seed << ", level " << number;
    }
}

TEST(Bot, PlaysTheSameWayEachTime) {
    const Level level{campaign.bytes(1)};
    EXPECT_TRUE((Game{level, {.seed = 5}}.inputs == Game{level, {.seed = 5}}.inputs));
}

TEST(Bot, ActsThroughItsInputsAlone) {
    const Level level{campaign.bytes(2)};
    const Game game{level};
    const auto again = std::make_unique<shooter::State>();
    start(*again, level, {});
    for (const PlayerInput& input : game.inputs) {
        SoundEvents unheard;
        tick(*again, level, {{input}}, unheard);
    }
    EXPECT_EQ(again->outcome, shooter::Outcome::won);
    EXPECT_EQ(hash_fields(*again), hash_fields(*game.state));
}

}  // namespace
}  // namespace fixie::bot
