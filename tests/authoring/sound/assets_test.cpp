// Fixie's own effects and music, measured from their samples.
#include <gtest/gtest.h>

#include <array>

#include "authoring/common/files.hpp"
#include "engine/audio/score.hpp"
#include "engine/audio/validate.hpp"
#include "tests/engine/audio/studio.hpp"

namespace fixie {
namespace {

std::vector<Asset> baked(const char* folder, std::vector<Asset> (*bake)(const Source&)) {
    std::vector<Asset> assets;
    for (const auto& file : files_in(folder)) {
        const auto name = file.lexically_relative(folder).replace_extension();
        assets.push_back(bake({file, name.generic_string(), &tiny_profile})[0]);
    }
    EXPECT_FALSE(assets.empty()) << folder;
    return assets;
}
std::vector<Asset> effects() { return baked("assets/sounds", bake_sound); }
std::vector<Asset> pieces() { return baked("assets/music", bake_music); }

std::vector<Asset> everything() {
    std::vector<Asset> assets = effects();
    for (const Asset& asset : pieces()) assets.push_back(asset);
    return assets;
}

/// The level of each stretch of a take, in decibels.
std::vector<double> levels_of(const Take& take, double stretch_seconds) {
    std::vector<double> levels;
    const auto count = static_cast<int>(static_cast<double>(take.frames()) / take.rate / stretch_seconds);
    levels.reserve(count);
    for (int index = 0; index < count; ++index) {
        levels.push_back(take.part(index * stretch_seconds, (index + 1) * stretch_seconds).decibels());
    }
    return levels;
}

/// From the start of a piece to where it first goes back.
double seconds_of(const Asset& music) {
    const Score score{music.bytes.data()};
    uint8_t place = 0;
    uint16_t step = 0;
    for (int steps = 1;; ++steps) {
        const uint8_t before = place;
        Notes notes;
        score.play_step(place, step, notes);
        if (step == 0 && place <= before)
            return 1.0 * steps * ScoreHeader::whole_step / score.header().speed / pulses_per_second;
    }
}

TEST(OwnSound, FitsInTheTinyPack) {
    std::vector<Asset> assets = everything();
    std::erase_if(assets, [](const Asset& asset) { return asset.name.find(".desktop") != std::string::npos; });
    EXPECT_LE(write_pack(assets).size(), 8 * 1024);
}

TEST(OwnSound, EffectsAreAudibleAndEndCleanly) {
    for (const Asset& asset : effects()) {
        SCOPED_TRACE(asset.name);
        EXPECT_TRUE(is_valid_sound(asset.bytes));
        for (const auto& [rate, voices] : {std::pair{8000, tiny_profile.voices}, {22050, desktop_profile.voices}}) {
            Studio studio{{asset}, rate, voices};
            studio.play(asset.name);
            Take take{rate};
            for (int pulse = 0; pulse < 3 * pulses_per_second && !studio.mixer.is_idle(); ++pulse)
                take.add(studio.record(0.004));
            EXPECT_TRUE(studio.mixer.is_idle()) << "lasts more than 3 seconds";
            const Take after = studio.record(0.1);
            EXPECT_LT(after.peak(), 100) << "is cut off";
            take.add(after);
            EXPECT_GT(std::ranges::max(levels_of(take, 0.05)), -27);
            EXPECT_LT(std::abs(take.mean()), 5);
        }
    }
}

TEST(OwnSound, NoTwoEffectsAreAlike) {
    // A coarse spectrogram: 12 stretches of 40 ms, by 12 bands a fifth apart.
    const auto picture_of = [](const Asset& asset) {
        Studio studio{{asset}, 16000};
        studio.play(asset.name);
        std::vector<double> picture;
        for (int stretch = 0; stretch < 12; ++stretch) {
            const Take take = studio.record(0.04);
            for (int band = 0; band < 12; ++band)
                picture.push_back(std::max(take.decibels_at(80 * std::pow(1.5, band)), -70.0));
        }
        return picture;
    };
    const std::vector<Asset> all = effects();
    std::vector<std::vector<double>> pictures;
    for (const Asset& asset : all) {
        const std::vector<double> picture = picture_of(asset);
        for (size_t other = 0; other < pictures.size(); ++other) {
            int differences = 0;
            for (size_t cell = 0; cell < picture.size(); ++cell)
                differences += std::abs(picture[cell] - pictures[other][cell]) > 10 ? 1 : 0;
            EXPECT_GE(differences, 4) << asset.name << " and " << all[other].name;
        }
        pictures.push_back(picture);
    }
}

TEST(OwnSound, MusicIsLongEvenAndStaysBehindTheEffects) {
    for (const Asset& asset : pieces()) {
        SCOPED_TRACE(asset.name);
        EXPECT_TRUE(is_valid_music(asset.bytes));
        const double seconds = seconds_of(asset);
        EXPECT_GE(seconds, 90);
        EXPECT_LE(seconds, 180);
        Studio studio{{asset}, 8000};
        studio.play_music(asset.name);
        const Take take = studio.record(seconds + 4);
        EXPECT_NEAR(take.decibels(), -25.5, 1.5);
        EXPECT_NEAR(take.decibels(1), take.decibels(0), 1);
        EXPECT_LT(take.peak(), 20000);
        EXPECT_LT(std::abs(take.mean()), 1);
        EXPECT_GT(std::ranges::min(levels_of(take, 2)), -35) << "has a gap";
    }
}

TEST(OwnSound, EverythingAtOnceDoesNotClip) {
    Studio studio{everything()};
    studio.play_music("boss");
    for (const Asset& asset : effects()) studio.play(asset.name);
    const Take take = studio.record(1);
    EXPECT_LE(take.peak(), 31001);
    const auto near_the_top = std::ranges::count_if(take.samples, [](int sample) { return std::abs(sample) > 30000; });
    EXPECT_LT(near_the_top, std::ssize(take.samples) / 200);
}

}  // namespace
}  // namespace fixie
