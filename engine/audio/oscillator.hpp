// Wave shapes and the filter: everything that is worked out once for each sample. Levels are in 2.14.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/audio/patch.hpp"
#include "engine/math/random.hpp"

namespace fixie {

inline constexpr int32_t full_level = 1 << 14;

/// A tone's phase wraps after 16 cycles, so that a modulator at any number of 16ths of its frequency needs no phase
/// of its own. For noise and recordings the phase is a position in 20.12.
inline constexpr uint32_t phase_per_cycle = uint32_t{1} << 28;

/// Two parabolas, corrected to within 0.1%. `turn` is in 65536ths of a cycle.
constexpr int32_t sine_wave(uint32_t turn) {
    const auto within = static_cast<int32_t>(turn & 0x7FFF);
    const int32_t parabola = (within * (0x8000 - within)) >> 14;
    const int32_t size = parabola - ((((parabola * (full_level - parabola)) >> 14) * 230) >> 10);
    return (turn & 0x8000) != 0 ? -size : size;
}

struct Oscillator {
    Wave wave;
    uint32_t step;   // of phase, for each frame
    uint32_t shape;  // see `Patch`
    int32_t fm_depth = 0;
    int32_t edge_width = 1;  // one step, in 65536ths of a cycle
    int32_t edge_slope = 0;  // 2^30 / edge_width
    SampleHeader sample{};

    /// The jump is rounded off over a frame on each side ("polyBLEP"), which removes most aliasing.
    [[nodiscard]] int32_t saw(uint32_t turn) const {
        const int32_t since_jump = static_cast<int16_t>(turn);
        const int32_t distance = std::max(since_jump, -since_jump);
        int32_t size = full_level - (distance >> 1);
        if (distance < edge_width) {
            const int32_t nearness = full_level - ((distance * edge_slope) >> 16);
            size -= (nearness * nearness) >> 14;
        }
        return since_jump < 0 ? -size : size;
    }

    /// Up to twice the full level of the other waves, so a recording takes no filter.
    [[nodiscard]] int32_t recording(uint32_t phase) const {
        const uint32_t frame = phase >> 12;
        if (frame + 1 >= sample.frames()) return 0;
        const uint8_t* bytes = sample.bytes + SampleHeader::size + (size_t{frame} * 2);
        const int32_t before = static_cast<int16_t>(bytes[0] | (bytes[1] << 8));
        const int32_t after = static_cast<int16_t>(bytes[2] | (bytes[3] << 8));
        return before + (((after - before) * static_cast<int32_t>(phase & 0xFFF)) >> 12);
    }

    [[nodiscard]] int32_t at(uint32_t phase) const {
        const uint32_t turn = phase >> 12;
        switch (wave) {
            case Wave::sine:
                if (fm_depth == 0) return sine_wave(turn);
                // A 16th of a radian is 652 65536ths of a cycle, and 652 / full_level is 163 / 4096.
                return sine_wave(turn + ((sine_wave((phase * shape) >> 16) * fm_depth * 163) >> 12));
            case Wave::triangle: {
                const int32_t ramp = static_cast<int16_t>(turn + 0x4000);
                return std::max(ramp, -ramp) - full_level;
            }
            // The difference of two saws is a pulse with no offset, whatever its width.
            case Wave::saw:
            case Wave::pulse: return saw(turn) - (wave == Wave::pulse ? saw(turn + (shape << 8)) : 0);
            case Wave::noise: return static_cast<int32_t>(scramble(turn)) >> 17;
            default: return recording(phase);
        }
    }
};

/// A two-pole state-variable filter with trapezoidal integrators, which is stable at any cutoff.
/// Coefficients are in 4.12. With `tuning` up to 2 and `damping` down to 0.4, every product fits 32 bits.
struct TwoPoleFilter {
    static constexpr int32_t one = 1 << 12;

    Filter kind = Filter::none;
    int32_t tuning = 0;    // tan(pi * cutoff / rate)
    int32_t feedback = 0;  // damping + tuning
    int32_t scale = 0;     // 1 / (1 + tuning * feedback)

    int32_t run(int32_t input, int32_t& band_state, int32_t& low_state) const {
        if (kind == Filter::none) return input;
        const int32_t high = ((input - ((feedback * band_state) >> 12) - low_state) * scale) >> 12;
        const int32_t band_rise = ((tuning * high) + (one / 2)) >> 12;
        const int32_t band = band_state + band_rise;
        const int32_t low_rise = ((tuning * band) + (one / 2)) >> 12;
        const int32_t low = low_state + low_rise;
        band_state = band + band_rise;
        low_state = low + low_rise;
        if (kind == Filter::lowpass) return low;
        return kind == Filter::bandpass ? band : high;
    }
};

/// Amplifies by 1 + drive / 32, then rounds the peaks off along a cubic.
constexpr int32_t overdrive(int32_t input, int32_t drive) {
    const int32_t level = std::clamp((input * (32 + drive)) >> 5, -full_level * 3 / 2, full_level * 3 / 2);
    const int32_t cube = (((level * level) >> 14) * level) >> 14;
    return level - ((cube * 607) >> 12);  // 4/27
}

}  // namespace fixie
