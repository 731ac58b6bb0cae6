#include "authoring/sound/wav.hpp"

#include <fmt/core.h>
#include <sndfile.h>

#include <cmath>
#include <limits>
#include <memory>
#include <numeric>
#include <string_view>

#include "authoring/baker/asset.hpp"
#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"

namespace fixie {
namespace {

constexpr int32_t highest_file_rate = 768000;

struct Close {
    void operator()(SNDFILE* sound) const { sf_close(sound); }
};

/// The library reads what there is of a file that was cut off, and says so only in its log.
void check_whole(SNDFILE* sound, const std::filesystem::path& file) {
    SF_CHUNK_INFO data{.id = "data", .id_size = 4};
    const SF_CHUNK_ITERATOR* chunk = sf_get_chunk_iterator(sound, &data);
    if (chunk == nullptr || sf_get_chunk_size(chunk, &data) != SF_ERR_NO_ERROR) return;
    constexpr uint32_t unknown_size = 0x7FFF0000;  // or more: what programs that write to a pipe put there
    const auto size = std::filesystem::file_size(file);
    constexpr uint32_t smallest_header = 44;
    if (data.datalen < unknown_size && data.datalen + smallest_header > size) {
        throw InputError{file.string(), FilePlace::byte(static_cast<int64_t>(size)),
                         "the file ends before its sound does"};
    }
}

}  // namespace

MonoAudio read_wav(const std::filesystem::path& file, int32_t most_seconds) {
    const auto fail = [&](const std::string& cause) { throw InputError{file.string(), FilePlace::byte(0), cause}; };
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, Close> sound{sf_open(file.string().c_str(), SFM_READ, &info)};
    if (!sound) fail(fmt::format("cannot be read as a WAV file: {}", sf_strerror(nullptr)));
    check_whole(sound.get(), file);
    if (info.samplerate > highest_file_rate) fail(fmt::format("a rate of {} Hz is too high", info.samplerate));
    if (info.frames > int64_t{info.samplerate} * most_seconds) {
        const double seconds = static_cast<double>(info.frames) / info.samplerate;
        fail(fmt::format("lasts {:.1f} seconds, and the limit is {}", seconds, most_seconds));
    }

    MonoAudio audio{.rate = info.samplerate};
    std::vector<float> channels(info.channels);
    while (sf_readf_float(sound.get(), channels.data(), 1) == 1) {
        audio.frames.push_back(std::reduce(channels.begin(), channels.end()) / static_cast<float>(info.channels));
        if (!std::isfinite(audio.frames.back())) fail(fmt::format("frame {} is not a number", audio.frames.size() - 1));
    }
    if (audio.frames.empty()) fail("has no sound in it");
    return audio;
}

void write_wav(const std::filesystem::path& file, std::span<const int16_t> samples, int32_t rate) {
    struct Header {
        std::array<char, 4> riff{'R', 'I', 'F', 'F'};
        Little<uint32_t> size_after;
        std::array<char, 8> format{'W', 'A', 'V', 'E', 'f', 'm', 't', ' '};
        Little<uint32_t> format_size = 16;
        Little<uint16_t> integer_coding = 1, channels = 2;
        Little<uint32_t> frames_a_second, bytes_a_second;
        Little<uint16_t> frame_size = 4, bits = 16;
        std::array<char, 4> data{'d', 'a', 't', 'a'};
        Little<uint32_t> data_size;
    };
    if (samples.size_bytes() > std::numeric_limits<uint32_t>::max() - sizeof(Header)) {
        throw InputError{file.string(), {}, "a WAV file cannot hold more than 4 GB"};
    }
    const auto size = static_cast<uint32_t>(samples.size_bytes());
    Blob bytes;
    bytes.reserve(sizeof(Header) + size);
    append(bytes,
           Header{.size_after = size + 36, .frames_a_second = rate, .bytes_a_second = rate * 4, .data_size = size});
    for (const int16_t sample : samples) append(bytes, Little<int16_t>{sample});
    write_file(file, bytes);
}

}  // namespace fixie
