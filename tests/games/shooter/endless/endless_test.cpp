#include "games/shooter/endless/endless.hpp"

#include <gmock/gmock.h>

#include <set>

#include "authoring/levels/check/report.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/world/validate.hpp"
#include "games/shooter/endless/layout.hpp"
#include "games/shooter/things.hpp"

namespace fixie::shooter {
namespace {

LoadedLevel generated(uint32_t seed, int32_t number, uint8_t old_memory = 0) {
    std::vector<uint8_t> memory(endless_memory, old_memory);
    const Bytes bytes = generate_level(seed, number, "Overtime", memory);
    return {.file = "endless", .bytes = {bytes.begin(), bytes.end()}};
}

class Seeds : public ::testing::TestWithParam<uint32_t> {};
INSTANTIATE_TEST_SUITE_P(Endless, Seeds, ::testing::Range(0U, 1000U, 250U));

TEST_P(Seeds, PassTheCheckWithoutAWarning) {
    const AssetNames known = asset_names(default_pack());
    for (uint32_t seed = GetParam(); seed < GetParam() + 250; ++seed) {
        const int32_t number = seed % 50 == 49 ? 255 : static_cast<int32_t>(seed % 16) + 1;
        SCOPED_TRACE(::testing::Message{} << "seed " << seed << ", level " << number);
        const LoadedLevel level = generated(seed, number);
        ASSERT_STREQ(find_level_fault(level.bytes).cause, nullptr);
        const LevelReport report = check_level(level, known);
        ASSERT_TRUE(report.finishable);
        ASSERT_THAT(report.errors, ::testing::IsEmpty());
        ASSERT_THAT(report.warnings, ::testing::IsEmpty());
        ASSERT_THAT(report.profiles, ::testing::Contains("dos"));
        ASSERT_EQ(report.secrets, 2);
    }
}

TEST(Endless, ALevelDependsOnItsSeedAndNumberAlone) {
    EXPECT_EQ(generated(7, 3).bytes, generated(7, 3, 0xA5).bytes);
    EXPECT_NE(generated(7, 3).bytes, generated(8, 3).bytes);
    const LoadedLevel level = generated(7, 12);
    EXPECT_EQ(level.level().text(LevelText::title), "Overtime 12");
}

TEST(Endless, LaterLevelsHaveMoreMonstersOfMoreKinds) {
    int fewer = 0;
    size_t fewer_kinds = 0;
    for (const int32_t number : {1, 3, 9}) {
        int monsters = 0;
        std::set<uint8_t> kinds;
        for (uint32_t seed = 0; seed < 10; ++seed) {
            const LoadedLevel level = generated(seed, number);
            for (const Thing& thing : level.level().things()) {
                if (!is_monster(static_cast<ThingKind>(thing.kind))) continue;
                ++monsters;
                kinds.insert(thing.kind);
            }
        }
        EXPECT_GT(monsters, fewer);
        EXPECT_GT(kinds.size(), fewer_kinds);
        fewer = monsters;
        fewer_kinds = kinds.size();
    }
}

TEST(Endless, EveryLevelHasALockAndALoop) {
    for (uint32_t seed = 0; seed < 200; ++seed) {
        Random random{seed};
        const endless::Layout layout = endless::plan_layout(1, random);
        int spare_links = 1;  // a tree has one link fewer than it has rooms
        int locks = 0;
        for (const endless::Room& room : layout.rooms) {
            spare_links -= room.role != endless::Role::none ? 1 : 0;
            for (const endless::Link& link : room.links) {
                spare_links += link.way != endless::Way::none && link.way != endless::Way::window ? 1 : 0;
                locks += link.way == endless::Way::door ? link.lock : 0;
            }
        }
        EXPECT_GT(locks, 0);
        EXPECT_GT(spare_links, 0);
    }
}

}  // namespace
}  // namespace fixie::shooter
