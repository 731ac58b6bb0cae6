// The notes of a pattern, from words to the events of engine/audio/score.hpp.
#pragma once

#include "authoring/baker/asset.hpp"
#include "authoring/sound/script.hpp"

namespace fixie::sound {

struct Pattern {
    Blob events;
    bool needs_pitch = false;   // it has drum hits, degrees or chords, which start from the instrument's pitch
    bool needs_chords = false;  // it has degrees or chords
};

/// Reads to the end of the statement.
Pattern parse_pattern(Statement& words, int32_t bar_steps);

}  // namespace fixie::sound
