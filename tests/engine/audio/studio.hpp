// A mixer with its pack, and measurements of what it renders.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <string_view>
#include <vector>

#include "authoring/baker/pack_writer.hpp"
#include "authoring/sound/bake.hpp"
#include "engine/audio/mixer.hpp"

namespace fixie {

inline Asset effect(const char* name, std::string_view text) {
    return {AssetKind::sound, name, parse_sound(text, name)};
}
inline Asset piece(const char* name, std::string_view text) {
    return {AssetKind::music, name, parse_music(text, name)};
}

/// Stereo frames. Measurements are of the left side unless they say otherwise.
struct Take {
    int32_t rate;
    std::vector<int16_t> samples;

    [[nodiscard]] size_t frames() const { return samples.size() / 2; }
    [[nodiscard]] double left(size_t frame) const { return samples[2 * frame]; }

    [[nodiscard]] Take part(double from_seconds, double to_seconds) const {
        const auto at = [&](double seconds) { return samples.begin() + (2 * std::lround(seconds * rate)); };
        return {rate, {at(from_seconds), at(to_seconds)}};
    }
    void add(const Take& next) { samples.insert(samples.end(), next.samples.begin(), next.samples.end()); }

    /// Of both sides.
    [[nodiscard]] int peak() const {
        int most = 0;
        for (const int16_t sample : samples) most = std::max(most, std::abs(sample));
        return most;
    }

    [[nodiscard]] double mean() const {
        double sum = 0;
        for (size_t frame = 0; frame < frames(); ++frame) sum += left(frame);
        return sum / static_cast<double>(frames());
    }

    /// Mean power against that of a full-scale square wave.
    [[nodiscard]] double decibels(size_t side = 0) const {
        double sum = 1e-12;  // so that silence has a logarithm
        for (size_t index = side; index < samples.size(); index += 2) sum += std::pow(samples[index] / 32768.0, 2);
        return 10 * std::log10(sum / static_cast<double>(frames()));
    }

    /// The largest change from one frame to the next. A click is a change that the sound's own slope cannot explain.
    [[nodiscard]] double largest_jump() const {
        double most = 0;
        for (size_t frame = 1; frame < frames(); ++frame)
            most = std::max(most, std::abs(left(frame) - left(frame - 1)));
        return most;
    }

    /// Of a plain tone, from the times at which it rises through zero.
    [[nodiscard]] double hertz() const {
        std::vector<double> rises;
        for (size_t frame = 1; frame < frames(); ++frame) {
            if (left(frame - 1) >= 0 || left(frame) < 0) continue;
            rises.push_back(static_cast<double>(frame) - (left(frame) / (left(frame) - left(frame - 1))));
        }
        return rises.size() < 2 ? 0 : static_cast<double>(rises.size() - 1) * rate / (rises.back() - rises.front());
    }

    /// The strength of one frequency, through a Hann window; 0 for a full-scale sine.
    [[nodiscard]] double decibels_at(double frequency) const {
        const auto count = static_cast<double>(frames());
        double across = 0;
        double up = 0;
        for (size_t frame = 0; frame < frames(); ++frame) {
            const double turns = 2 * std::numbers::pi * static_cast<double>(frame);
            const double level = left(frame) * (1 - std::cos(turns / count));
            across += level * std::cos(turns * frequency / rate);
            up += level * std::sin(turns * frequency / rate);
        }
        return 20 * std::log10((std::hypot(across, up) / count / 16384) + 1e-9);
    }
};

inline double cents_between(double hertz, double wanted) { return 1200 * std::log2(hertz / wanted); }

class Studio {
public:
    explicit Studio(const std::vector<Asset>& assets, int32_t rate = 48000, int32_t voices = profile.voices)
        : mixer{rate, voices}, rate_{rate}, bytes_{write_pack(assets)} {}

    [[nodiscard]] Pack pack() const { return Pack{bytes_}; }
    void play(std::string_view name, uint8_t volume = 255, int8_t pan = 0) { mixer.play(pack(), {name, volume, pan}); }
    void play_music(std::string_view name, int32_t fade_ms = 500) { mixer.play_music(pack(), name, fade_ms); }

    Take record(double seconds) {
        Take take{rate_, std::vector<int16_t>(2 * std::lround(seconds * rate_))};
        mixer.render(pack(), take.samples);
        return take;
    }

    Mixer mixer;

private:
    int32_t rate_;
    Blob bytes_;
};

}  // namespace fixie
