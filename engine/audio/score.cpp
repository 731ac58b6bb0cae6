#include "engine/audio/score.hpp"

#include <algorithm>

#include "engine/audio/patch.hpp"

namespace fixie {
namespace {

/// Moves `entry` past the transposition in a playlist, if there is one.
int32_t read_transposition(const uint8_t*& entry) {
    return *entry >= first_transposition ? *entry++ - no_transposition : 0;
}

/// Finds the notes that one part starts on one step.
struct PartReader {
    Notes& notes;
    const uint8_t* score;
    uint8_t chord;
    int32_t wanted_step = 0;
    int32_t step = 0;
    int32_t transposition = 0;
    const uint8_t* instrument = nullptr;

    void add(int32_t pitch, int32_t steps, int32_t loudness) {
        notes.add({.patch = static_cast<uint32_t>(instrument - score),
                   .steps = static_cast<uint16_t>(steps),
                   .pitch = static_cast<uint8_t>(std::clamp<int32_t>(pitch, 0, 127)),
                   .volume = static_cast<uint8_t>((loudness * 32) + 31)});
    }

    void add_tone(int32_t tone, int32_t steps, int32_t loudness) {
        const uint8_t* stored = instrument;
        const int32_t lowest = read_patch(stored).pitch;
        if (tone <= tone::drum) {
            add(tone == tone::drum ? lowest : tone + transposition, steps, loudness);
            return;
        }

        const ChordScale& scale = chord_kinds[(chord >> 4) & 7];
        const int32_t root = (chord & 15) + transposition + (12 * 36);  // never below `lowest`
        if (tone == tone::chord) {
            // The bass has the root, so a seventh can take its place.
            for (size_t degree = 2; degree < scale.size(); degree += 2) {
                add(lowest + ((root + scale[degree] - lowest) % 12), steps, loudness);
            }
            return;
        }
        const int32_t degree = tone - (tone::root - 7);
        add(lowest + ((root - lowest) % 12) + (((degree / 7) - 1) * 12) + scale[degree % 7], steps, loudness);
    }

    void read_pattern(Bytes pattern) {
        const int32_t first_note = notes.size();
        int32_t base = tone::drum;
        int32_t loudness = pattern_event::usual_loudness;
        bool is_together = false;
        for (size_t index = 0; index < pattern.size(); ++index) {
            const int32_t code = pattern[index] & 31;
            const int32_t steps = pattern_event::lengths[pattern[index] >> 5];
            if (code == pattern_event::base) {
                base = pattern[++index];
            } else if (code == pattern_event::loudness) {
                loudness = pattern[index] >> 5;
            } else if (code == pattern_event::together) {
                is_together = true;
            } else if (code == pattern_event::hold) {
                for (int32_t note = first_note; note < notes.size(); ++note) {
                    notes[note].steps = static_cast<uint16_t>(notes[note].steps + steps);
                }
                step += steps;
            } else if (step > wanted_step) {
                return;
            } else {
                if (step == wanted_step && code != pattern_event::rest) add_tone(base + code, steps, loudness);
                if (!is_together) step += steps;
                is_together = false;
            }
        }
    }

    void read_part(Bytes part, int32_t section_step, int32_t section_transposition) {
        const Score blocks{score};
        instrument = blocks.block(part[0]).data();
        // A first reading that falls short of the step gives the playlist's length, by which to wrap the step.
        for (wanted_step = section_step;; wanted_step %= step) {
            step = 0;
            for (const uint8_t* entry = &part[1]; entry != part.data() + part.size(); ++entry) {
                transposition = section_transposition + read_transposition(entry);
                read_pattern(blocks.block(*entry));
                if (step > wanted_step) return;
            }
            if (step == 0) return;
        }
    }
};

}  // namespace

Bytes Score::block(int32_t number) const {
    const uint8_t* length = bytes_ + sizeof(ScoreHeader);
    for (; number > 0; --number) length += 1 + *length;
    return {length + 1, *length};
}

void Score::play_step(uint8_t& place, uint16_t& step, Notes& notes) const {
    const Bytes order = block(0);
    const uint8_t* entry = &order[place];
    const int32_t transposition = read_transposition(entry);
    const Bytes section = block(*entry);
    const int32_t chord_steps = section[0];
    const Bytes chords = block(section[2]);

    PartReader reader{.notes = notes, .score = bytes_, .chord = chords[(step / chord_steps) % chords.size()]};
    for (const uint8_t part : section.subspan(section_header_size)) reader.read_part(block(part), step, transposition);

    if (++step < chord_steps * section[1]) return;
    step = 0;
    place = entry == &order.back() ? header().loop_place : static_cast<uint8_t>(entry + 1 - order.data());
}

}  // namespace fixie
