// Wave shapes and the filter: the work done for each sample. Levels are in 2.14.
// Each stage is a loop of its own over a few frames, which keeps it within the eight registers of a Cortex-M0.
#pragma once

#include <cstdint>
#include <span>

#include "engine/audio/patch.hpp"

namespace fixie {

inline constexpr int32_t full_level = 1 << 14;

/// A tone's phase wraps after 16 cycles, so that a modulator at any number of 16ths of its frequency needs no phase
/// of its own. For noise and recordings the phase is a position in 20.12.
inline constexpr uint32_t phase_per_cycle = uint32_t{1} << 28;

/// `turn` is in 65536ths of a cycle.
int32_t sine_wave(uint32_t turn);

struct Oscillator {
    Wave wave;
    uint32_t step;   // of phase, for each frame
    uint32_t shape;  // see `Patch`
    int32_t fm_depth = 0;
    SampleHeader sample{};  // a recording may reach twice the full level, so it takes no filter

    /// Fills `levels` from `phase` on.
    void run(uint32_t phase, std::span<int32_t> levels) const;
};

/// A two-pole state-variable filter with trapezoidal integrators, which is stable at any cutoff.
/// Coefficients are in 4.12. With `tuning` up to 2 and a damping down to 0.4, every product fits 32 bits.
struct TwoPoleFilter {
    static constexpr int32_t one = 1 << 12;

    Filter kind;
    int32_t tuning;    // tan(pi * cutoff / rate)
    int32_t feedback;  // damping + tuning
    int32_t scale;     // 1 / (1 + tuning * feedback)

    void run(int32_t& band_state, int32_t& low_state, std::span<int32_t> levels) const;
};

/// Amplifies by 1 + drive / 32, then rounds the peaks off along a cubic.
void overdrive(int32_t drive, std::span<int32_t> levels);

}  // namespace fixie
