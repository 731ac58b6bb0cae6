// A WAV file as an effect.
#include <samplerate.h>

#include <algorithm>
#include <cmath>

#include "authoring/common/input_error.hpp"
#include "authoring/sound/bake.hpp"
#include "authoring/sound/patch_reader.hpp"
#include "authoring/sound/wav.hpp"
#include "engine/audio/mixer.hpp"

namespace fixie {
namespace {

constexpr int32_t longest_seconds = 8;
constexpr int32_t dos_rate = 11025;

int32_t highest_rate_of(const Profile& machine) {
    if (machine.name == tiny_profile.name) return Mixer::lowest_rate;
    return machine.name == dos_profile.name ? dos_rate : Mixer::highest_rate;
}

MonoAudio resampled(const MonoAudio& audio, int32_t rate, const Source& source) {
    const double ratio = static_cast<double>(rate) / audio.rate;
    std::vector<float> frames(static_cast<size_t>(static_cast<double>(audio.frames.size()) * ratio) + 1);
    SRC_DATA work{.data_in = audio.frames.data(),
                  .data_out = frames.data(),
                  .input_frames = std::ssize(audio.frames),
                  .output_frames = std::ssize(frames),
                  .src_ratio = ratio};
    if (const int error = src_simple(&work, SRC_SINC_MEDIUM_QUALITY, 1); error != 0) {
        throw InputError{source.file.string(), {}, src_strerror(error)};
    }
    frames.resize(work.output_frames_gen);
    return {rate, frames};
}

/// A recording that was cut in mid-swing would click, so each end gets a millisecond of fade.
void soften_ends(MonoAudio& audio) {
    const size_t count = std::min<size_t>(audio.rate / 1000, audio.frames.size() / 2);
    for (size_t index = 0; index < count; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(count);
        audio.frames[index] *= share;
        audio.frames[audio.frames.size() - 1 - index] *= share;
    }
}

}  // namespace

std::vector<Asset> bake_recording(const Source& source) {
    MonoAudio audio = read_wav(source.file, longest_seconds);
    const int32_t rate = std::clamp(audio.rate, Mixer::lowest_rate, highest_rate_of(*source.profile));
    if (rate != audio.rate) audio = resampled(audio, rate, source);
    soften_ends(audio);

    constexpr double spare_ms = 40;  // a long `Duration` may be rounded down by 32
    const auto frames = static_cast<uint32_t>(audio.frames.size());
    const Duration length = sound::duration_of((frames * 1000.0 / rate) + spare_ms);
    Blob blob{1};
    sound::append_patch(blob, {.wave = Wave::sample, .level = 240, .length = length});
    append(blob, Little{static_cast<uint16_t>(rate)});
    append(blob, Little{static_cast<uint16_t>(frames)});
    blob.push_back(static_cast<uint8_t>(frames >> 16));
    for (const float frame : audio.frames) {
        append(blob, Little{static_cast<int16_t>(std::lround(std::clamp(frame, -1.0F, 1.0F) * 32767))});
    }
    return {{AssetKind::sound, source.name, blob}};
}

}  // namespace fixie
