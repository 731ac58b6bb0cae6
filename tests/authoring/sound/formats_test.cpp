#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/sound/wav.hpp"
#include "engine/audio/score.hpp"
#include "engine/audio/validate.hpp"
#include "tests/engine/audio/studio.hpp"

namespace fixie {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// The notes that the first steps of a piece start, as "step:pitch/length", with '!' or '?' if loud or soft.
std::string notes_of(const std::string& text, int steps) {
    const Blob bytes = parse_music("instrument i sine pitch c3\n" + text, "song");
    EXPECT_TRUE(is_valid_music(bytes));
    std::string heard;
    uint8_t place = 0;
    uint16_t section_step = 0;
    for (int step = 0; step < steps; ++step) {
        Notes notes;
        Score{bytes.data()}.play_step(place, section_step, notes);
        for (const Note& note : notes) {
            heard += std::to_string(step) + ':' + std::to_string(note.pitch) + '/' + std::to_string(note.steps);
            if (note.volume != 191) heard += note.volume > 191 ? '!' : '?';
            heard += ' ';
        }
    }
    return heard;
}

std::string pattern_of(const std::string& words, int steps, const std::string& chords = "C") {
    return notes_of("pattern p " + words + "\nsection s\n chords " + chords + "\n i p\norder s", steps);
}

TEST(Pattern, KeepsALengthUntilTheNext) {
    EXPECT_EQ(pattern_of("c4:2 d#4 . Bb3:4 - b3:2", 16), "0:60/2 2:63/2 6:58/8 14:59/2 ");
}
TEST(Pattern, LeapsAnyDistance) { EXPECT_EQ(pattern_of("c0 b8 c4! c1?", 4), "0:12/1 1:119/1 2:60/1! 3:24/1? "); }
TEST(Pattern, StacksNotes) { EXPECT_EQ(pattern_of("c2+g6:5 -:2 e4", 8), "0:36/7 0:91/7 7:64/2 "); }
TEST(Pattern, RepeatsUntilTheSectionEnds) { EXPECT_EQ(pattern_of("c4:7", 17), "0:60/7 7:60/7 14:60/7 16:60/7 "); }
TEST(Pattern, TakesRowsOfDrumHits) { EXPECT_EQ(pattern_of(".x.. oX", 6), "1:48/3 4:48/1? 5:48/1! "); }

TEST(Pattern, FollowsTheChords) {
    EXPECT_EQ(pattern_of("1:4 3 5, 10", 32, "C Am"), "0:48/4 4:52/4 8:43/4 12:64/4 16:57/4 20:60/4 24:52/4 28:72/4 ");
    EXPECT_EQ(pattern_of("chord:8", 16, "F,G7"), "0:57/8 0:48/8 0:53/8 8:59/8 8:50/8 8:53/8 ");
}

TEST(Piece, TransposesRepeatsAndLoops) {
    const std::string parts = "bar 2\npattern p c4:2\nsection a bars 3\n i p*2 p+2\nsection b like a\n bars 1\n";
    EXPECT_EQ(notes_of(parts + "order a loop b-12 b", 12), "0:60/2 2:60/2 4:62/2 6:48/2 8:60/2 10:48/2 ");
    EXPECT_EQ(notes_of(parts + "section c like b\n i off\norder c b", 6), "2:60/2 ");
}

TEST(Piece, SwingsEverySecondStep) {
    Studio studio{{piece("a",
                         "tempo 60\nswing 40%\ninstrument i noise pitch c7 decay 20ms\npattern p x\nsection s bars 1\n "
                         "i p\norder s")},
                  8000};
    studio.play_music("a");
    const Take take = studio.record(0.6);
    EXPECT_LT(take.part(0.1, 0.34).peak(), 10);
    EXPECT_GT(take.part(0.34, 0.36).peak(), 1000);
    EXPECT_GT(take.part(0.49, 0.51).peak(), 1000);
}

TEST(Script, ReadsTheSameAsPeopleSaveIt) {
    EXPECT_EQ(
        parse_sound(
            "\xEF\xBB\xBF# caf\xC3\xA9\r\n\r\n  layer\tsaw  pitch C#4 # sharp \r  decay 0.2s lowpass 880hz \r\n", "a"),
        parse_sound("layer saw pitch c#4 decay 200ms lowpass a5", "a"));
}

struct Mistake {
    const char* text;
    const char* message;
};

TEST(Script, NamesTheLineAndCauseOfAMistakeInAnEffect) {
    for (const Mistake& mistake : std::initializer_list<Mistake>{
             {"", "a:1: an effect needs at least one 'layer'"},
             {"\r\nlayr saw", "a:2: unknown statement 'layr'; did you mean 'layer'?"},
             {"layer sawe", "did you mean 'saw'?"},
             {"layer saw\n decai 1s", "a:2: unknown setting 'decai'; did you mean 'decay'?"},
             {"layer saw decay 200", "from 0ms to 8600ms, not '200'"},
             {"layer saw decay nanms", "not 'nanms'"},
             {"layer saw level 101%", "from 0% to 100%"},
             {"layer saw pitch h2", "expected a note"},
             {"layer saw decay", "expected a time after 'decay'"},
             {"layer saw decay 1s", "needs a 'pitch'"},
             {"layer saw pitch c4", "needs a 'length'"},
             {"layer saw fm 2 2", "'fm' needs a sine wave"},
             {"layer saw bend 2", "'bend' needs a 'sweep' time"},
             {"layer saw lowpass c4 highpass c2", "there is a second filter"},
             {"layer saw decay 1s repeat 1s 20", "more than 8.6 seconds"},
             {"layer \x1b[2J", "'\\x1b[2J'"},
         }) {
        EXPECT_THAT([&] { parse_sound(mistake.text, "a"); }, ThrowsMessage<InputError>(HasSubstr(mistake.message)));
    }
}

TEST(Script, NamesTheLineAndCauseOfAMistakeInMusic) {
    const std::string start = "instrument lead saw\npattern tune c4\nsection verse bars 1\n";
    for (const Mistake& mistake : std::initializer_list<Mistake>{
             {"", "needs an 'order'"},
             {"order vers", "a:4: unknown section 'vers'; did you mean 'verse'?"},
             {" leed tune", "did you mean 'lead'?"},
             {" lead tuen", "did you mean 'tune'?"},
             {" lead tune\n lead tune", "a:5: this section has a second 'lead'"},
             {" lead tune*64 tune", "too long"},
             {" chords CM7", "not 'CM7'"},
             {" chords C G", "more 'chords' than 'bars'"},
             {" lead beat\npattern beat x", "'lead' needs a 'pitch' to play 'beat'"},
             {" bass up\npattern up 1\ninstrument bass saw pitch c2", "need 'chords'"},
             {"pattern b c4:16 |\n c4:15 |", "a:5: this bar line comes 15 steps into a bar of 16"},
             {"pattern b -", "no note before '-'"},
             {"pattern tune c4", "a second pattern named 'tune'"},
             {"tempo 90\ntempo 90", "a:5: there is a second 'tempo'"},
             {"tempo 90 bpm", "unexpected 'bpm'"},
             {"order verse loop", "expected a section after 'loop'"},
         }) {
        EXPECT_THAT([&] { parse_music(start + mistake.text, "a"); },
                    ThrowsMessage<InputError>(HasSubstr(mistake.message)));
    }
}

class Wav : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(file); }

    /// Writes a 440 Hz sine at half of full scale.
    void write_tone(uint32_t rate, uint16_t bits, uint16_t channels, double seconds = 0.5,
                    bool is_float = false) const {
        Blob data;
        for (int frame = 0; frame < rate * seconds; ++frame) {
            const double level = std::sin(2 * std::numbers::pi * 440 * frame / rate) / 2;
            auto code = static_cast<uint32_t>(std::lround(level * 0x7FFFFFFF));
            if (bits == 8) code ^= 0x80000000;
            if (is_float) code = std::bit_cast<uint32_t>(static_cast<float>(level));
            for (int channel = 0; channel < channels; ++channel) {
                for (int shift = 32 - bits; shift < 32; shift += 8) data.push_back(static_cast<uint8_t>(code >> shift));
            }
        }
        const auto size = static_cast<uint32_t>(data.size());
        const uint32_t frame_size = channels * bits / 8;
        Blob bytes;
        // "RIFF", "WAVE", "fmt " and "data" are the numbers in hexadecimal.
        for (const uint32_t word :
             {0x46464952U, size + 36, 0x45564157U, 0x20746D66U, 16U, (is_float ? 3U : 1U) | (uint32_t{channels} << 16),
              rate, rate * frame_size, frame_size | (uint32_t{bits} << 16), 0x61746164U, size}) {
            append(bytes, Little{word});
        }
        bytes.insert(bytes.end(), data.begin(), data.end());
        write_file(file, bytes);
    }

    void expect_the_tone() const {
        for (const Profile* machine : {&tiny_profile, &desktop_profile}) {
            const auto assets = bake_recording({file, "tone", machine});
            ASSERT_TRUE(is_valid_sound(assets[0].bytes));
            Studio studio{assets, 44100};
            studio.play("tone");
            const Take take = studio.record(0.7);
            EXPECT_NEAR(cents_between(take.part(0.05, 0.45).hertz(), 440), 0, 2);
            EXPECT_NEAR(take.part(0.45, 0.49).peak(), 15300, 400);
            EXPECT_LT(take.part(0.55, 0.7).peak(), 10);
            EXPECT_TRUE(studio.mixer.is_idle());
        }
    }

    void expect_refusal(const char* message) const {
        EXPECT_THAT([&] { bake_recording({file, "tone", &tiny_profile}); },
                    ThrowsMessage<InputError>(HasSubstr(message)));
    }

    std::filesystem::path file =
        testing::TempDir() + "fixie-" + testing::UnitTest::GetInstance()->current_test_info()->name() + ".wav";
};

TEST_F(Wav, PlaysTheSameFromAnyRateDepthAndChannels) {
    for (const auto& [rate, bits, channels] :
         {std::array<uint32_t, 3>{4000, 8, 1}, {22050, 16, 2}, {96000, 24, 6}, {48000, 32, 1}}) {
        SCOPED_TRACE(rate);
        write_tone(rate, static_cast<uint16_t>(bits), static_cast<uint16_t>(channels));
        expect_the_tone();
    }
    write_tone(44100, 32, 2, 0.5, true);
    expect_the_tone();
}

TEST_F(Wav, RefusesWhatItCannotPlayWhole) {
    expect_refusal("cannot be read as a WAV file");
    write_file(file, "not a sound at all");
    expect_refusal("cannot be read as a WAV file");
    write_tone(8000, 8, 1, 9);
    expect_refusal("lasts 9.0 seconds, and the limit is 8");
    write_tone(8000, 16, 1, 0);
    expect_refusal("has no sound in it");
    write_tone(8000, 16, 1);
    const Blob whole = read_file(file);
    write_file(file, Bytes{whole}.first(3000));
    expect_refusal("byte 3000: the file ends before its sound does");
}

TEST_F(Wav, ReadsBackWhatItWrote) {
    write_wav(file, std::array<int16_t, 4>{16384, 0, -32768, -32768}, 11025);
    const MonoAudio audio = read_wav(file, 1);
    EXPECT_EQ(audio.rate, 11025);
    EXPECT_THAT(audio.frames, testing::ElementsAre(0.25F, -1.0F));
}

}  // namespace
}  // namespace fixie
