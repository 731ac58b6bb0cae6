#include <gtest/gtest.h>

#include <vector>

#include "engine/math/random.hpp"
#include "engine/runtime/recording.hpp"
#include "tests/engine/runtime/memory_storage.hpp"

namespace fixie {
namespace {

using Blob = std::vector<uint8_t>;
using Step = RecordingReader::Step;

constexpr Tag game{'t', 'e', 's', 't'};
constexpr Stamp stamp = recording_stamp(game, 5);

Blob record(const std::vector<Input>& inputs, Bytes level = {}) {
    Blob file;
    auto append = [&](uint8_t byte) { file.push_back(byte); };
    Recorder recorder{append, !level.empty()};
    const Random state;
    recorder.begin(stamp, {.level_hash = 7}, level, state, state);
    for (const Input& input : inputs) recorder.tick(input, state);
    recorder.check(state);
    recorder.finish();
    return file;
}

struct Playback {
    std::vector<Input> inputs;
    int32_t checks = 0;
    Bytes level;
    Verdict verdict{};
};

Playback play(Bytes file, const Stamp& expected = stamp) {
    RecordingReader reader{file, expected};
    Playback playback;
    for (Step step = reader.next(); step != Step::end; step = reader.next()) {
        if (step == Step::begin) reader.bytes().take(sizeof(Random));
        if (step == Step::tick) playback.inputs.push_back(reader.input());
        if (step == Step::check) ++playback.checks;
    }
    playback.level = reader.carried_level();
    playback.verdict = reader.verdict();
    return playback;
}

std::vector<Input> random_inputs(size_t count) {
    Random random{3};
    std::vector<Input> inputs;
    for (Input input; inputs.size() < count; inputs.push_back(input)) {
        const auto word = [&] { return static_cast<int16_t>(random.next()); };
        const auto byte = [&] { return static_cast<int8_t>(random.next()); };
        if (!random.one_in(3)) continue;
        input.players[static_cast<size_t>(random.below(2))] = {
            static_cast<uint16_t>(word()), byte(),          byte(), word(), word(), word(), word(),
            static_cast<uint8_t>(byte()),  random.one_in(2)};
    }
    return inputs;
}

TEST(Recording, GivesBackEveryInputOfBothPlayersWithAHashEachSecond) {
    const std::vector<Input> inputs = random_inputs(610);
    const Playback playback = play(record(inputs));
    EXPECT_EQ(playback.verdict, Verdict::good);
    EXPECT_TRUE(playback.inputs == inputs);
    EXPECT_EQ(playback.checks, 1 + 10 + 1);
}

TEST(Recording, TakesSixBytesASecondWhileNothingChanges) {
    EXPECT_EQ(record(std::vector<Input>(6060)).size() - record(std::vector<Input>(60)).size(), 600U);
}

TEST(Recording, CarriesItsLevelAlignedForUseInPlace) {
    const Blob level{1, 2, 3, 4, 5};
    const Blob file = record({}, level);
    const Bytes carried = play(file).level;
    EXPECT_TRUE(std::ranges::equal(carried, level));
    EXPECT_EQ((carried.data() - file.data()) % 4, 0);
}

TEST(Recording, SaysWhenItWasMadeUnderOtherRules) {
    const Blob file = record({});
    EXPECT_EQ(play(file, recording_stamp(game, 6)).verdict, Verdict::other_rules);
    EXPECT_EQ(play(file, recording_stamp(game, 4)).verdict, Verdict::newer);
    EXPECT_EQ(play(file, recording_stamp({'p', 'u', 'c', 'k'}, 5)).verdict, Verdict::other_game);
}

TEST(Recording, CutOrChangedAtAnyByteIsNeverGood) {
    const Blob file = record(random_inputs(70));
    for (size_t place = 0; place < file.size(); ++place) {
        EXPECT_NE(play(Bytes{file}.first(place)).verdict, Verdict::good) << place;
        Blob changed = file;
        changed[place] ^= 0x10;
        EXPECT_NE(play(changed).verdict, Verdict::good) << place;
    }
    EXPECT_EQ(play(Bytes{file}.first(file.size() - 9)).verdict, Verdict::cut_short);
}

Progress progress_at(uint8_t level) {
    Progress progress;
    progress.game.fill(level);
    progress.settings.set(Option::mouse_speed, level);
    return progress;
}

TEST(Progress, HoldsEveryOptionAtBothEndsOfItsRangeIn64Bytes) {
    for (size_t index = 0; index < option_count * 2; ++index) {
        MemoryStorage storage;
        Progress progress;
        progress.settings.set(static_cast<Option>(index / 2), index % 2 == 0 ? 0 : 255);
        write_progress(storage, game, progress);
        EXPECT_EQ(storage.slots[Slot::progress].size(), 64U);
        EXPECT_TRUE(read_progress(storage, game).progress == progress) << index;
    }
}

TEST(Progress, AnErasedEepromIsEmptyAndNotDamaged) {
    Eeprom eeprom;
    EXPECT_EQ(read_progress(eeprom, game).verdict, Verdict::absent);
}

TEST(Progress, TheLatestIsReadAfterAnyNumberOfWrites) {
    Eeprom eeprom;
    for (int32_t count = 0; count < 600; ++count) {
        const Progress progress = progress_at(static_cast<uint8_t>(count));
        ASSERT_EQ(write_progress(eeprom, game, progress), Written::done);
        ASSERT_TRUE(read_progress(eeprom, game).progress == progress) << count;
    }
}

TEST(Progress, PowerLossLeavesTheOldOrTheNewAndWritingGoesOn) {
    for (uint8_t old = 1; old <= 3; ++old) {
        for (size_t cell = 0; cell < progress_record_size; ++cell) {
            Eeprom eeprom;
            for (uint8_t level = 1; level <= old; ++level) write_progress(eeprom, game, progress_at(level));
            eeprom.power_fails_at = cell;
            write_progress(eeprom, game, progress_at(9));
            const Progress found = read_progress(eeprom, game).progress;
            EXPECT_TRUE(found == progress_at(old) || found == progress_at(9)) << cell;

            eeprom.power_fails_at = SIZE_MAX;
            EXPECT_EQ(write_progress(eeprom, game, progress_at(10)), Written::done);
            EXPECT_TRUE(read_progress(eeprom, game).progress == progress_at(10));
        }
    }
}

TEST(Progress, ANewerRecordIsNeverWrittenOver) {
    Eeprom eeprom;
    write_progress(eeprom, game, progress_at(1));
    ++eeprom.cells[0];
    reseal(std::span{eeprom.cells}.first(32));
    const Blob newer = eeprom.cells;
    EXPECT_EQ(read_progress(eeprom, game).verdict, Verdict::newer);
    EXPECT_EQ(write_progress(eeprom, game, progress_at(2)), Written::failed);
    EXPECT_EQ(eeprom.cells, newer);
}

TEST(Progress, ADamagedFileIsSetAside) {
    MemoryStorage storage;
    storage.slots[Slot::progress] = {1, 2, 3};
    EXPECT_EQ(read_progress(storage, game).verdict, Verdict::damaged);
    EXPECT_EQ(write_progress(storage, game, progress_at(2)), Written::done_after_setting_aside);
    EXPECT_EQ(storage.kept, (std::vector<Blob>{{1, 2, 3}}));
    EXPECT_TRUE(read_progress(storage, game).progress == progress_at(2));
}

}  // namespace
}  // namespace fixie
