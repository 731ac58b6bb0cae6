// WAV files in and out. Every failure is an `InputError`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace fixie {

struct MonoAudio {
    int32_t rate = 0;           // frames a second
    std::vector<float> frames;  // from -1 to 1
};

/// Any rate, depth and number of channels, which are averaged. A file longer than `most_seconds` is refused unread.
MonoAudio read_wav(const std::filesystem::path& file, int32_t most_seconds);

/// 16-bit stereo: `samples` are left and right in turn. The file is replaced in one step.
void write_wav(const std::filesystem::path& file, std::span<const int16_t> samples, int32_t rate);

}  // namespace fixie
