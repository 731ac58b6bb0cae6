#include "authoring/sound/pattern_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/common/words.hpp"
#include "engine/audio/score.hpp"

namespace fixie::sound {
namespace {

constexpr int32_t silence = -1;  // in place of a tone
constexpr int32_t soft = 2;
constexpr int32_t loud = 7;
constexpr int32_t longest_step_count = 256;  // of one word

struct Sounding {
    int32_t tone;
    int32_t steps;
    int32_t loudness = pattern_event::usual_loudness;
    bool is_with_next = false;
};

int32_t tone_of(const Word& word) {
    if (word.text == ".") return silence;
    if (word.text == "x") return tone::drum;
    if (word.text == "chord") return tone::chord;
    if (word.text.find_first_of("0123456789") != 0) return word.note();
    if (!word.text.ends_with(',')) return tone::root + word.integer(1, 17) - 1;
    return tone::root - 7 + word.with_text(word.text.substr(0, word.text.size() - 1)).integer(1, 7) - 1;
}

/// Gathers the words of a pattern into notes and rests.
struct Melody {
    std::vector<Sounding> notes;
    int32_t length = 1;  // steps, for words that give none
    int32_t total = 0;

    void add(const Sounding& note) {
        if (!note.is_with_next) total += note.steps;
        // A rest costs nothing after another, or after a drum, which rings for as long as it likes.
        if (note.tone == silence && !notes.empty() &&
            (notes.back().tone == silence || notes.back().tone == tone::drum)) {
            notes.back().steps += note.steps;
        } else {
            notes.push_back(note);
        }
    }

    void hold(const Word& word) {
        if (notes.empty()) word.fail("there is no note before '-' to hold");
        notes.back().steps += length;
        total += length;
    }

    void add_drum_row(const Word& word) {
        for (const char letter : word.text) {
            Sounding hit{.tone = letter == '.' ? silence : tone::drum, .steps = length};
            if (letter == 'X') hit.loudness = loud;
            if (letter == 'o') hit.loudness = soft;
            add(hit);
        }
    }

    void add_notes(Word word) {
        int32_t loudness = pattern_event::usual_loudness;
        if (word.text.ends_with('!') || word.text.ends_with('?')) {
            loudness = word.text.back() == '!' ? loud : soft;
            word.text.remove_suffix(1);
        }
        const std::vector<Word> stack = word.split('+');
        for (const Word& note : stack) {
            const int32_t tone = tone_of(note);
            if (tone == silence && stack.size() > 1)
                word.fail("a rest cannot sound with a note: " + in_quotes(word.text));
            add({.tone = tone, .steps = length, .loudness = loudness, .is_with_next = &note != &stack.back()});
        }
    }

    void add_word(const Word& word) {
        const std::vector<Word> halves = word.split(':');
        if (halves.size() > 2) word.fail("a note has one length, not two: " + in_quotes(word.text));
        if (halves.size() == 2) length = halves[1].integer(1, longest_step_count);
        const Word& name = halves[0];
        if (name.text == "-") {
            hold(name);
        } else if (!name.text.empty() && name.text.find_first_not_of("xXo.") == std::string_view::npos) {
            add_drum_row(name);
        } else {
            add_notes(name);
        }
    }
};

/// The base that reaches the longest run of `notes`, from the first.
int32_t base_for(std::span<const Sounding> notes) {
    int32_t lowest = notes[0].tone;
    int32_t highest = lowest;
    for (const Sounding& note : notes) {
        if (note.tone == silence) continue;
        if (std::max(highest, note.tone) - std::min(lowest, note.tone) >= pattern_event::rest) break;
        lowest = std::min(lowest, note.tone);
        highest = std::max(highest, note.tone);
    }
    return lowest;
}

/// Adds one event, as long as it can be up to `steps`, and returns the steps that are left.
int32_t append_event(Blob& events, int32_t code, int32_t steps) {
    const auto index = std::ranges::upper_bound(pattern_event::lengths, steps) - pattern_event::lengths.begin() - 1;
    events.push_back(static_cast<uint8_t>((index << 5) | code));
    return steps - pattern_event::lengths[index];
}

Blob encode(std::span<const Sounding> notes) {
    Blob events;
    int32_t base = tone::drum;
    int32_t loudness = pattern_event::usual_loudness;
    for (size_t index = 0; index < notes.size(); ++index) {
        const Sounding& note = notes[index];
        const bool is_rest = note.tone == silence;
        if (!is_rest && (note.tone < base || note.tone >= base + pattern_event::rest)) {
            base = base_for(notes.subspan(index));
            events.insert(events.end(), {pattern_event::base, static_cast<uint8_t>(base)});
        }
        if (!is_rest && note.loudness != loudness) {
            loudness = note.loudness;
            events.push_back(static_cast<uint8_t>((loudness << 5) | pattern_event::loudness));
        }
        if (note.is_with_next) events.push_back(pattern_event::together);
        // Notes that sound together are as long as the last of them, whose holds lengthen them all.
        const auto last = std::ranges::find(notes.subspan(index), false, &Sounding::is_with_next);
        int32_t left = append_event(events, is_rest ? pattern_event::rest : note.tone - base, last->steps);
        while (left > 0 && !note.is_with_next) left = append_event(events, pattern_event::hold, left);
    }
    return events;
}

}  // namespace

Pattern parse_pattern(Statement& words, int32_t bar_steps) {
    Melody melody;
    do {
        const Word word = words.take("a note");
        if (word.text != "|") {
            melody.add_word(word);
        } else if (melody.total % bar_steps != 0) {
            word.fail(
                fmt::format("this bar line comes {} steps into a bar of {}", melody.total % bar_steps, bar_steps));
        }
        if (melody.notes.size() > 255) word.fail("this pattern is too long; split it in two");
    } while (!words.is_done());
    if (melody.notes.empty()) words.keyword().fail("this pattern has no notes");

    const int32_t highest = std::ranges::max(melody.notes, {}, &Sounding::tone).tone;
    return {.events = encode(melody.notes), .needs_pitch = highest >= tone::drum, .needs_chords = highest > tone::drum};
}

}  // namespace fixie::sound
