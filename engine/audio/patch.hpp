// A patch says how a voice sounds. It is one layer of an effect, or an instrument of a piece of music.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace fixie {

enum class Wave : uint8_t { sine, triangle, saw, pulse, noise, sample };
enum class Filter : uint8_t { none, lowpass, bandpass, highpass };

/// A time in one byte: exact to the pulse up to half a second, then in steps of 16 pulses up to 8.6 seconds.
struct Duration {
    uint8_t code = 0;

    [[nodiscard]] constexpr int32_t pulses() const { return code < 128 ? code : 128 + ((code - 128) * 16); }
};

/// Pitches are MIDI notes, intervals are semitones, and shares run from 0 to 255. Zero means "not used".
struct Patch {
    Wave wave{};
    uint8_t pitch = 0;  // of an effect or a drum; for chords, the lowest note allowed
    uint8_t level = 0;
    int8_t pan = 0;

    Duration delay;
    Duration attack;
    Duration decay;  // to the sustain level
    uint8_t sustain = 0;
    Duration length;  // overrides that of the note
    Duration release;

    uint8_t shape = 0;     // of a pulse, its width; of a sine, the modulator's frequency ratio in 16ths
    uint8_t fm_depth = 0;  // 16ths of a radian
    Duration sweep;        // the time in which `bend`, `open` and most of `fm_depth` die away
    int8_t bend = 0;       // added to the pitch at the start
    int8_t slide = 0;      // pairs of semitones a second

    Filter filter{};
    uint8_t cutoff = 0;
    uint8_t resonance = 0;
    int8_t open = 0;  // added to the cutoff at the start
    uint8_t drive = 0;

    uint8_t vibrato = 0;       // 16ths of a semitone
    uint8_t vibrato_rate = 0;  // quarters of a hertz
    Duration vibrato_onset;

    uint8_t repeats = 0;  // how many more times the note is struck
    Duration repeat_time;
    std::array<int8_t, 3> arpeggio{};  // intervals of the second, third and fourth strike

    // These take more voices, and are left out where voices are few.
    Duration echo;
    uint8_t echo_level = 0;
    uint8_t chorus = 0;  // how far the two voices stand to each side
};

/// Most settings are zero, so a pack stores a bit for each, and then the bytes of those that are not.
inline constexpr size_t patch_mask_size = 4;
static_assert(sizeof(Patch) <= patch_mask_size * 8);

/// Reads a stored patch, and moves `stored` past it.
Patch read_patch(const uint8_t*& stored);

/// A sound asset is a count of layers (one byte) and their patches. A recording is a single layer with `Wave::sample`,
/// followed by this header and by signed 16-bit frames, little-endian.
struct SampleHeader {
    static constexpr size_t size = 5;
    static constexpr uint32_t most_frames = uint32_t{1} << 19;

    const uint8_t* bytes;

    [[nodiscard]] constexpr uint32_t rate() const { return bytes[0] | (uint32_t{bytes[1]} << 8); }
    [[nodiscard]] constexpr uint32_t frames() const {
        return bytes[2] | (uint32_t{bytes[3]} << 8) | (uint32_t{bytes[4]} << 16);
    }
};

inline constexpr int32_t most_layers = 8;

}  // namespace fixie
