// From the sources of effects and music to assets. docs/sound.md has the formats. Faults are `InputError`s.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "authoring/baker/asset.hpp"

namespace fixie {

// `file` is for messages.
Blob parse_sound(std::string_view text, const std::string& file);
Blob parse_music(std::string_view text, const std::string& file);

std::vector<Asset> bake_sound(const Source& source);
std::vector<Asset> bake_music(const Source& source);
/// A WAV file as an effect: one channel, at no higher a rate than the profile's machines play.
std::vector<Asset> bake_recording(const Source& source);

}  // namespace fixie
