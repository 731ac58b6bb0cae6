#include "engine/data/fields.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "engine/data/field_dump.hpp"
#include "engine/math/fixed.hpp"

namespace fixie {
namespace {

enum class Mood : uint8_t { calm, cross };

template <int32_t Capacity>
struct Crew {
    int16_t depth = 0;
    bool awake = false;
    std::array<Mood, 2> moods{};
    FixedList<Fixed, Capacity> heights;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("depth", self.depth);
        visit("awake", self.awake);
        visit("moods", self.moods);
        visit("heights", self.heights);
    }
};

template <int32_t Capacity = 4>
Crew<Capacity> sample() {
    Crew<Capacity> crew{.depth = -2, .awake = true, .moods = {Mood::calm, Mood::cross}};
    crew.heights.add({0x01020304});
    return crew;
}

std::vector<uint8_t> bytes_of(const auto& value) {
    std::vector<uint8_t> bytes;
    auto append = [&](uint8_t byte) { bytes.push_back(byte); };
    write_fields(append, value);
    return bytes;
}

bool loads(Bytes bytes) {
    Crew<4> crew;
    ByteReader reader{bytes};
    return read_fields(reader, crew);
}

TEST(Fields, AreWrittenLittleEndianWithLiveItemsOnly) {
    EXPECT_EQ(bytes_of(sample()), (std::vector<uint8_t>{0xFE, 0xFF, 1, 0, 1, 1, 0, 4, 3, 2, 1}));
}

TEST(Fields, ReadBackOverWhateverWasThere) {
    Crew<4> crew;
    crew.heights.resize(3);
    const auto bytes = bytes_of(sample());
    ByteReader reader{bytes};
    ASSERT_TRUE(read_fields(reader, crew));
    EXPECT_EQ(bytes_of(crew), bytes);
}

TEST(Fields, CutShortAnywhereAreRefused) {
    const auto bytes = bytes_of(sample());
    for (size_t size = 0; size < bytes.size(); ++size) EXPECT_FALSE(loads(Bytes{bytes}.first(size))) << size;
}

TEST(Fields, AnOverlongListOrAnOddBoolIsRefused) {
    Crew<9> crowd;
    crowd.heights.resize(5);
    EXPECT_FALSE(loads(bytes_of(crowd)));
    auto bytes = bytes_of(sample());
    bytes[2] = 2;
    EXPECT_FALSE(loads(bytes));
}

TEST(Fields, TheHashIgnoresCapacityAndDeadItems) {
    auto crew = sample<100>();
    crew.heights.add({7});
    EXPECT_NE(hash_fields(crew), hash_fields(sample()));
    crew.heights.remove(1);
    EXPECT_EQ(hash_fields(crew), hash_fields(sample()));
}

TEST(Fields, TheDumpGivesEachNumberItsPath) {
    std::string text;
    auto append = [&](uint8_t byte) { text += static_cast<char>(byte); };
    dump_fields(append, sample());
    EXPECT_EQ(text, "depth = -2\nawake = 1\nmoods[0] = 0\nmoods[1] = 1\nheights[0].raw = 16909060\n");
}

}  // namespace
}  // namespace fixie
