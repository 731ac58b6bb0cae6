// The settings of a layer or an instrument, from words to bytes.
#pragma once

#include "authoring/baker/asset.hpp"
#include "authoring/sound/script.hpp"
#include "engine/audio/patch.hpp"

namespace fixie::sound {

inline constexpr double longest_duration_ms = 8600;

/// The nearest that a patch can hold; only zero gives zero.
Duration duration_of(double milliseconds);

/// Reads a wave and its settings, to the end of the statement. Given `step_ms`, times may also be written in steps.
Patch parse_patch(Statement& words, double step_ms = 0);

/// The inverse of `read_patch`.
void append_patch(Blob& blob, const Patch& patch);

}  // namespace fixie::sound
