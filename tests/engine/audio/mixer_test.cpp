#include <gtest/gtest.h>

#include <array>
#include <string>

#include "engine/audio/validate.hpp"
#include "engine/math/random.hpp"
#include "tests/engine/audio/studio.hpp"

namespace fixie {
namespace {

constexpr std::array rates{8000, 11025, 22050, 44100, 48000};

constexpr std::string_view hum = "layer sine pitch a2 level 100% length 5s";
constexpr std::string_view drone = R"(instrument i sine level 100%
pattern p a2:64
section s bars 4
    i p
order s)";
constexpr std::string_view band = R"(tempo 200
swing 20%
instrument pad saw pitch g3 lowpass 900Hz resonance 60% open 20 sweep 90ms chorus 50% echo 1steps 40%
instrument bell sine decay 300ms fm 3.5 4 vibrato 1 6Hz
instrument drum noise pitch c7 decay 90ms highpass 2000Hz drive 40%
pattern stabs chord:3 5, 1+10!:2
pattern tune c5:2 g2 e7+g7:5 .:1
pattern beat x.oX
section a
    chords Am F,G7
    pad stabs
    bell tune tune+5
    drum beat
order a loop a-3)";

Take sound_of(const std::string& layer, int32_t rate = 48000, double seconds = 1) {
    Studio studio{{effect("a", "layer " + layer)}, rate};
    studio.play("a");
    return studio.record(seconds);
}

TEST(Synthesizer, IsInTuneAtEveryRate) {
    for (const int32_t rate : rates) {
        for (const std::string wave : {"sine", "triangle", "saw", "pulse"}) {
            for (const auto& [note, hertz] : {std::pair{"a1", 55.0}, {"c4", 261.626}, {"f#5", 739.989}}) {
                const Take take = sound_of(wave + " length 1s pitch " + note, rate).part(0.2, 0.9);
                EXPECT_NEAR(cents_between(take.hertz(), hertz), 0, 1.5) << wave << ' ' << note << ' ' << rate;
            }
        }
    }
}

TEST(Synthesizer, SlidesBendsAndStepsToTheWrittenPitch) {
    EXPECT_NEAR(sound_of("sine pitch a4 length 2s slide 12", 8000, 2).part(0.98, 1.02).hertz(), 880, 5);
    const Take bent = sound_of("sine pitch a4 length 1s bend 12 sweep 500ms");
    EXPECT_NEAR(bent.part(0, 0.008).hertz(), 880, 15);
    EXPECT_NEAR(bent.part(0.5, 0.9).hertz(), 440, 1);
    const Take stepped = sound_of("sine pitch a4 length 1s arpeggio 200ms 12 -12");
    EXPECT_NEAR(stepped.part(0.21, 0.39).hertz(), 880, 1);
    EXPECT_NEAR(stepped.part(0.41, 0.9).hertz(), 220, 1);
    const Take wavering = sound_of("sine pitch a5 length 1s vibrato 1 1Hz");
    EXPECT_NEAR(cents_between(wavering.part(0.23, 0.27).hertz(), 880), 100, 3);
    EXPECT_NEAR(cents_between(wavering.part(0.73, 0.77).hertz(), 880), -100, 3);
}

TEST(Synthesizer, FollowsTheEnvelope) {
    const Take take = sound_of(
        "sine pitch a5 level 100% delay 100ms attack 100ms decay 200ms sustain 50% length 500ms release 100ms");
    EXPECT_EQ(take.part(0, 0.1).peak(), 0);
    EXPECT_NEAR(take.part(0.14, 0.15).peak(), 8100, 500);
    EXPECT_NEAR(take.part(0.19, 0.21).peak(), 16200, 500);
    EXPECT_NEAR(take.part(0.45, 0.6).peak(), 8100, 200);
    EXPECT_EQ(take.part(0.75, 1).peak(), 0);
}

TEST(Synthesizer, FiltersAtTheSameCutoffAtEveryRate) {
    for (const int32_t rate : rates) {
        const auto level = [&](const std::string& settings) {
            return sound_of("sine length 1s " + settings, rate, 0.3).part(0.1, 0.3).decibels();
        };
        const double open = level("pitch a4");
        EXPECT_NEAR(level("pitch a4 lowpass a4") - open, -3, 0.5) << rate;
        EXPECT_NEAR(level("pitch a4 lowpass a2") - open, -24, 1) << rate;
        EXPECT_NEAR(level("pitch a4 highpass a6") - open, -24, 4) << rate;
        EXPECT_NEAR(level("pitch a4 bandpass a4 resonance 100%") - open, 8, 0.5) << rate;
    }
}

TEST(Synthesizer, FoldsLittleBackFromAboveHalfTheRate) {
    // The 11th harmonic of 1760 Hz comes back at 2690 Hz. In a saw with sharp edges it is 21 dB under the first.
    const Take saw = sound_of("saw pitch a6 length 1s", 22050).part(0.2, 0.3);
    EXPECT_LT(saw.decibels_at(22050 - (11 * 1760)), saw.decibels_at(1760) - 50);
    // The upper sideband of this bell would come back at 8000 - 7040 Hz.
    const Take bell = sound_of("sine pitch a6 length 1s fm 3 2", 8000).part(0.2, 0.3);
    EXPECT_LT(bell.decibels_at(960), bell.decibels_at(1760) - 50);
    EXPECT_EQ(sound_of("sine pitch b8 length 1s", 8000).peak(), 0);
}

TEST(Mixer, PlacesEffectsBySideAndVolume) {
    const auto take = [](uint8_t volume, int8_t pan) {
        Studio studio{{effect("hum", hum)}, 8000};
        studio.play("hum", volume, pan);
        return studio.record(0.2);
    };
    const double middle = take(255, 0).decibels();
    EXPECT_EQ(take(255, 0).decibels(1), middle);
    EXPECT_NEAR(take(127, 0).decibels(), middle - 6, 0.1);
    EXPECT_NEAR(take(255, -127).decibels(0), middle + 2.5, 0.1);
    EXPECT_LT(take(255, -127).decibels(1), middle - 35);
    EXPECT_EQ(take(255, 60).decibels(1), take(255, -60).decibels(0));
}

TEST(Mixer, HasSeparateVolumes) {
    const auto take = [](int32_t effects, int32_t music) {
        Studio studio{{effect("beep", "layer sine pitch a5 length 1s"), piece("drone", drone)}, 8000};
        studio.mixer.set_volumes(effects, music);
        studio.play("beep");
        studio.play_music("drone");
        return studio.record(0.3);
    };
    const Take both = take(255, 255);
    EXPECT_NEAR(take(128, 255).decibels_at(880), both.decibels_at(880) - 12, 0.2);
    EXPECT_NEAR(take(128, 255).decibels_at(110), both.decibels_at(110), 0.1);
    EXPECT_NEAR(take(255, 128).decibels_at(110), both.decibels_at(110) - 12, 0.2);
    EXPECT_EQ(take(0, 0).peak(), 0);
}

TEST(Mixer, IsSilentForUnknownNames) {
    Studio studio{{effect("hum", hum)}};
    studio.play("thunder");
    studio.play_music("hum");
    EXPECT_TRUE(studio.mixer.is_idle());
    EXPECT_EQ(studio.record(0.1).peak(), 0);
}

TEST(Mixer, PlaysTheSameEffectOnceInATickAtItsLoudest) {
    Studio many{{effect("hum", hum)}};
    for (const int volume : {40, 200, 90}) many.play("hum", static_cast<uint8_t>(volume));
    Studio one{{effect("hum", hum)}};
    one.play("hum", 200);
    EXPECT_EQ(many.record(0.1).samples, one.record(0.1).samples);
}

TEST(Mixer, GivesTheSameSamplesHoweverTheCallsAreCut) {
    for (const int32_t rate : rates) {
        const auto perform = [&](int32_t longest_call) {
            Studio studio{
                {effect("hum", hum), piece("band", band), piece("drone", drone)}, rate, rate < 20000 ? 5 : 64};
            Random random;
            std::vector<int16_t> samples(size_t{2} * 20 * 997);
            for (size_t scene = 0; scene < 20; ++scene) {
                studio.play_music(scene < 15 ? "band" : "drone", 30);
                studio.play("hum");
                studio.mixer.set_volumes(255, 255 - static_cast<int32_t>(scene));
                for (auto rest = std::span{samples}.subspan(scene * 2 * 997, size_t{2} * 997); !rest.empty();) {
                    const size_t size = std::min<size_t>(rest.size(), size_t{2} * random.between(0, longest_call));
                    studio.mixer.render(studio.pack(), rest.first(size));
                    rest = rest.subspan(size);
                }
            }
            return samples;
        };
        const auto whole = perform(60000);
        EXPECT_EQ(perform(2), whole) << rate;
        EXPECT_EQ(perform(300), whole) << rate;
    }
}

TEST(Mixer, GoesOnTheSameFromACopy) {
    Studio studio{{piece("band", band)}};
    studio.play_music("band");
    studio.record(0.501);
    const Mixer saved = studio.mixer;
    const Take first = studio.record(0.5);
    studio.mixer = saved;
    EXPECT_EQ(studio.record(0.5).samples, first.samples);
}

// A full-level sine of 110 Hz changes by at most 236 from frame to frame; cutting it off would jump by up to 16384.
constexpr double smooth = 400;

TEST(Mixer, TakesAVoiceFromAnotherSoundWithoutAClick) {
    Studio studio{{effect("hum", hum)}, 48000, 1};
    Take take{48000};
    for (int theft = 0; theft < 40; ++theft) {
        studio.play("hum");
        take.add(studio.record(0.03 + (theft * 0.0007)));
    }
    EXPECT_GT(take.peak(), 15000);
    EXPECT_LT(take.largest_jump(), smooth);
}

TEST(Mixer, TakesTheQuietestVoice) {
    Studio studio{{effect("low", hum), effect("middle", "layer sine pitch a4 level 10% length 1s"),
                   effect("high", "layer sine pitch a6 length 1s")},
                  8000,
                  2};
    for (const char* name : {"low", "middle", "high"}) {
        studio.play(name);
        studio.record(0.1);
    }
    const Take take = studio.record(0.2);
    EXPECT_GT(take.decibels_at(110), -10);
    EXPECT_LT(take.decibels_at(440), -70);
    EXPECT_GT(take.decibels_at(1760), -15);
}

TEST(Mixer, StartsStopsAndChangesVolumeWithoutAClick) {
    Studio studio{{effect("hum", "layer sine pitch a2 level 60% length 70ms"), piece("drone", drone)}};
    Take take{48000};
    for (int round = 0; round < 10; ++round) {
        studio.play_music("drone");
        studio.play("hum");
        take.add(studio.record(0.0313));
        studio.mixer.set_volumes(0, 0);
        take.add(studio.record(0.0111));
        studio.mixer.set_volumes(255, 255);
        take.add(studio.record(0.0207));
        studio.mixer.stop_music(0);
        take.add(studio.record(0.05));
    }
    EXPECT_GT(take.peak(), 8000);
    EXPECT_LT(take.largest_jump(), smooth);
}

TEST(Mixer, TurnsAPileUpDownInsteadOfClippingIt) {
    std::vector<Asset> assets;
    assets.reserve(12);
    for (int index = 0; index < 12; ++index) {
        assets.push_back(effect(std::to_string(index).c_str(), "layer sine pitch a4 level 100% length 500ms"));
    }
    Studio studio{assets};
    for (const Asset& asset : assets) studio.play(asset.name);
    const Take take = studio.record(2);
    EXPECT_NEAR(take.peak(), 31000, 100);
    EXPECT_LT(take.part(0.1, 0.4).decibels_at(3 * 440), -40) << "clipping would add odd harmonics";
    studio.play("0");
    EXPECT_NEAR(studio.record(0.4).part(0.1, 0.4).peak(), 16200, 200) << "the level comes back";
}

TEST(Music, KeepsTempoAtEveryRate) {
    for (const int32_t rate : rates) {
        Studio studio{
            {piece(
                "tick",
                "tempo 131\ninstrument i noise pitch c7 decay 20ms\npattern p x...\nsection s bars 1\n i p\norder s")},
            rate};
        studio.play_music("tick");
        studio.record((64 * 60.0 / 131) - 0.1);
        const Take take = studio.record(0.2);
        EXPECT_LT(take.part(0, 0.092).peak(), 10) << rate;
        EXPECT_GT(take.part(0.092, 0.108).peak(), 1000) << rate;
    }
}

TEST(Music, FadesOutAndThenStartsTheNextPiece) {
    Studio studio{
        {piece("drone", drone), piece("high", "instrument i sine\npattern p a5:16\nsection s bars 1\n i p\norder s")},
        8000};
    studio.play_music("drone");
    const double before = studio.record(0.2).decibels();
    studio.play_music("high", 1000);
    const Take take = studio.record(1.5);
    EXPECT_NEAR(take.part(0.45, 0.55).decibels(), before - 6, 0.5);
    EXPECT_NEAR(take.part(1.1, 1.5).hertz(), 880, 1);
    studio.mixer.stop_music(100);
    EXPECT_FALSE(studio.mixer.is_idle());
    EXPECT_EQ(studio.record(0.3).part(0.2, 0.3).peak(), 0);
    EXPECT_TRUE(studio.mixer.is_idle());
}

TEST(Music, GoesOnWhenAskedForAgain) {
    Studio once{{piece("band", band)}, 8000};
    Studio often{{piece("band", band)}, 8000};
    once.play_music("band");
    for (int tick = 0; tick < 20; ++tick) {
        often.play_music("band");
        ASSERT_EQ(often.record(0.05).samples, once.record(0.05).samples);
    }
}

/// Its worth is greatest under the sanitizers, which see any read past an asset and any overflow.
TEST(Validator, RefusesCutAssetsAndPassesOnlyWhatCanBePlayed) {
    const Asset effects = effect(
        "a",
        "layer saw pitch c4 lowpass c5 resonance 90% open 30 sweep 9ms decay 1s\nlayer sine pitch c3 fm 2 3 length 1s");
    Random random;
    for (const Asset& good : {effects, piece("a", band)}) {
        const auto is_valid = good.kind == AssetKind::sound ? is_valid_sound : is_valid_music;
        ASSERT_TRUE(is_valid(good.bytes));
        for (auto end = good.bytes.begin(); end != good.bytes.end(); ++end)
            EXPECT_FALSE(is_valid(Blob(good.bytes.begin(), end)));

        int played = 0;
        for (int trial = 0; trial < 1500; ++trial) {
            Asset damaged = good;
            for (int count = random.between(1, 4); count > 0; --count) {
                damaged.bytes[random.below(static_cast<int32_t>(good.bytes.size()))] =
                    static_cast<uint8_t>(random.next());
            }
            if (!is_valid(damaged.bytes)) continue;
            ++played;
            Studio studio{{damaged}, 8000, 8};
            studio.play("a");
            studio.play_music("a");
            ASSERT_LE(studio.record(0.3).peak(), 31001);
        }
        EXPECT_GT(played, 100);
        EXPECT_LT(played, 1400);
    }
}

}  // namespace
}  // namespace fixie
