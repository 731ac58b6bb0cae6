// Baked music. A score is a header and a row of blocks, each a length byte and that many bytes:
//
//   order        a playlist of sections; it is block 0
//   section      steps to a chord, length in chords, its chords' block, then the blocks of its parts
//   part         an instrument's block, then a playlist of patterns, which repeats until the section ends
//   instrument   a stored patch
//   pattern      events, see `pattern_event`
//   chords       a root (0 is C) in each low half-byte and an index into `chord_kinds` in each high one
//
// A playlist is a row of block numbers, each of which may follow a byte that transposes it.
#pragma once

#include <array>
#include <cstdint>

#include "engine/data/bytes.hpp"
#include "engine/data/fixed_list.hpp"
#include "engine/profile.hpp"

namespace fixie {

enum class BlockKind : uint8_t { order, section, part, instrument, pattern, chords };

struct ScoreHeader {
    static constexpr int32_t whole_step = 65536;

    Little<uint16_t> speed;       // 65536ths of a step for each pulse
    uint8_t swing;                // 256ths of a step by which every second step is late
    uint8_t loop_place;           // where in the order it goes on after the end
    std::array<uint8_t, 6> ends;  // for each kind, the number after its last block
};

inline constexpr uint8_t first_transposition = 128;  // in a playlist; smaller bytes are blocks
inline constexpr uint8_t no_transposition = 192;
inline constexpr size_t section_header_size = 3;
inline constexpr size_t most_parts = 16;        // in a section
inline constexpr size_t longest_playlist = 64;  // bytes, in a part

/// An event is a byte: an index into `lengths` in the top three bits, and a code in the other five.
namespace pattern_event {
inline constexpr std::array<uint8_t, 8> lengths{1, 2, 3, 4, 6, 8, 12, 16};  // steps
inline constexpr uint8_t rest = 27;      // codes below this play the tone that is so far above the base
inline constexpr uint8_t hold = 28;      // lengthens the notes before it
inline constexpr uint8_t base = 29;      // the next byte is the base from here on; it starts as `tone::drum`
inline constexpr uint8_t loudness = 30;  // the top bits, plus one, are eighths of full volume from here on
inline constexpr uint8_t together = 31;  // the next note starts with the one after it
inline constexpr uint8_t usual_loudness = 5;
}  // namespace pattern_event

/// Tones below 128 are MIDI notes. The others depend on the instrument's pitch and on the section's chord.
namespace tone {
inline constexpr int32_t drum = 128;   // the instrument's pitch itself
inline constexpr int32_t chord = 129;  // three notes, in the octave above the instrument's pitch
inline constexpr int32_t root = 137;   // from an octave below this, each tone is one degree up the chord's scale
}  // namespace tone

/// Semitones from the root to degrees 1 to 7. A chord with no seventh has the octave there.
using ChordScale = std::array<uint8_t, 7>;
inline constexpr std::array<ChordScale, 8> chord_kinds{{
    {0, 2, 4, 5, 7, 9, 12},   // major
    {0, 2, 3, 5, 7, 8, 12},   // minor
    {0, 2, 4, 5, 7, 9, 10},   // seventh
    {0, 2, 3, 5, 7, 9, 10},   // minor seventh
    {0, 2, 4, 6, 7, 9, 11},   // major seventh
    {0, 2, 5, 5, 7, 9, 12},   // suspended fourth
    {0, 1, 3, 5, 6, 9, 12},   // diminished
    {0, 2, 4, 6, 8, 10, 12},  // augmented
}};

struct Note {
    uint32_t patch;  // offset in the score
    uint16_t steps;
    uint8_t pitch;
    uint8_t volume;
};
using Notes = FixedList<Note, profile.voices>;

/// A view of valid baked music. It has no state: what sounds on a step is found by reading up to it.
class Score {
public:
    explicit Score(const uint8_t* bytes) : bytes_{bytes} {}

    [[nodiscard]] const ScoreHeader& header() const { return *record_at<ScoreHeader>(bytes_, 0); }
    [[nodiscard]] Bytes block(int32_t number) const;

    /// Adds the notes that start on a step of the section at `place` in the order, and moves both on by one step.
    void play_step(uint8_t& place, uint16_t& step, Notes& notes) const;

private:
    const uint8_t* bytes_;
};

}  // namespace fixie
