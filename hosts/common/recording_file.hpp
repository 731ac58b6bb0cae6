// Recordings on disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>
#include <vector>

#include "engine/runtime/recording.hpp"
#include "games/arcade/replay.hpp"

namespace fixie {

/// Grows as play goes on, so that a crash leaves a recording of what led to it. Failures are `InputError`s.
class RecordingOutput {
public:
    /// Fails at once if the file cannot be written, but leaves an old one alone until play begins.
    RecordingOutput(std::filesystem::path file, bool carries_levels);
    RecordingOutput(const RecordingOutput&) = delete;
    RecordingOutput& operator=(const RecordingOutput&) = delete;
    RecordingOutput(RecordingOutput&&) = delete;
    RecordingOutput& operator=(RecordingOutput&&) = delete;
    ~RecordingOutput() = default;

    Recorder& recorder() { return recorder_; }
    void flush() { stream_.flush(); }
    void finish();

    /// The recorder's sink.
    void operator()(uint8_t byte);

private:
    std::filesystem::path file_;
    std::ofstream stream_;
    Recorder recorder_;
};

/// A replay of a file. Failures are `InputError`s.
class RecordingInput {
public:
    RecordingInput(const std::filesystem::path& file, Pack pack);

    arcade::Replay& replay() { return *replay_; }
    /// Throws unless all that has been played was sound.
    void check() const;

private:
    std::string file_;
    std::vector<uint8_t> bytes_;
    std::unique_ptr<arcade::Replay> replay_ = std::make_unique<arcade::Replay>();
};

}  // namespace fixie
