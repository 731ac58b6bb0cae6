#include "engine/audio/oscillator.hpp"

#include <algorithm>

#include "engine/math/random.hpp"

namespace fixie {
namespace {

/// Replaces each level by a saw less that level. The jump is rounded off over a frame on each side ("polyBLEP"), which
/// removes most aliasing.
void subtract_from_saw(uint32_t phase, uint32_t step, std::span<int32_t> levels) {
    const auto edge_width = static_cast<int32_t>(step >> 12) + 1;  // 65536ths of a cycle
    const int32_t edge_slope = (1 << 30) / edge_width;
    for (int32_t& level : levels) {
        const int32_t since_jump = static_cast<int16_t>(phase >> 12);
        const int32_t distance = since_jump < 0 ? -since_jump : since_jump;
        int32_t size = full_level - (distance >> 1);
        if (distance < edge_width) {
            const int32_t nearness = full_level - ((distance * edge_slope) >> 16);
            size -= (nearness * nearness) >> 14;
        }
        level = (since_jump < 0 ? -size : size) - level;
        phase += step;
    }
}

int32_t triangle_wave(uint32_t turn) {
    const int32_t ramp = static_cast<int16_t>(turn + 0x4000);
    return (ramp < 0 ? -ramp : ramp) - full_level;
}

int32_t recorded_wave(SampleHeader sample, uint32_t phase) {
    const uint32_t frame = phase >> 12;
    if (frame + 1 >= sample.frames()) return 0;
    const uint8_t* bytes = sample.bytes + SampleHeader::size + (size_t{frame} * 2);
    const int32_t before = static_cast<int16_t>(bytes[0] | (bytes[1] << 8));
    const int32_t after = static_cast<int16_t>(bytes[2] | (bytes[3] << 8));
    return before + (((after - before) * static_cast<int32_t>(phase & 0xFFF)) >> 12);
}

}  // namespace

/// Two parabolas, corrected to within 0.1%.
int32_t sine_wave(uint32_t turn) {
    const auto within = static_cast<int32_t>(turn & 0x7FFF);
    const int32_t parabola = (within * (0x8000 - within)) >> 14;
    const int32_t size = parabola - ((((parabola * (full_level - parabola)) >> 14) * 230) >> 10);
    return (turn & 0x8000) != 0 ? -size : size;
}

void Oscillator::run(uint32_t phase, std::span<int32_t> levels) const {
    if (wave == Wave::saw || wave == Wave::pulse) {
        for (int32_t& level : levels) level = 0;
        // The difference of two saws is a pulse with no offset, whatever its width.
        if (wave == Wave::pulse) subtract_from_saw(phase + (shape << 20), step, levels);
        subtract_from_saw(phase, step, levels);
        return;
    }
    for (int32_t& level : levels) {
        uint32_t turn = phase >> 12;
        if (wave == Wave::noise) {
            level = static_cast<int32_t>(scramble(turn)) >> 17;
        } else if (wave == Wave::sine) {
            // A 16th of a radian is 652 65536ths of a cycle, and 652 / full_level is 163 / 4096.
            if (fm_depth != 0) turn += (sine_wave((phase * shape) >> 16) * fm_depth * 163) >> 12;
            level = sine_wave(turn);
        } else {
            level = wave == Wave::triangle ? triangle_wave(turn) : recorded_wave(sample, phase);
        }
        phase += step;
    }
}

void TwoPoleFilter::run(int32_t& band_state, int32_t& low_state, std::span<int32_t> levels) const {
    int32_t band = band_state;
    int32_t low = low_state;
    for (int32_t& level : levels) {
        level = ((level - ((feedback * band) >> 12) - low) * scale) >> 12;  // the high-pass output
        const int32_t band_rise = (((tuning * level) >> 11) + 1) >> 1;
        const int32_t low_rise = (((tuning * (band + band_rise)) >> 11) + 1) >> 1;
        if (kind != Filter::highpass) level = kind == Filter::lowpass ? low + low_rise : band + band_rise;
        band += 2 * band_rise;
        low += 2 * low_rise;
    }
    band_state = band;
    low_state = low;
}

void overdrive(int32_t drive, std::span<int32_t> levels) {
    for (int32_t& level : levels) {
        const int32_t driven = std::clamp((level * (32 + drive)) >> 5, -full_level * 3 / 2, full_level * 3 / 2);
        const int32_t cube = (((driven * driven) >> 14) * driven) >> 14;
        level = driven - ((cube * 607) >> 12);  // 4/27
    }
}

}  // namespace fixie
