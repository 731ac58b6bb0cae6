#include "hosts/common/recording_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"

namespace fixie {
namespace {

namespace fs = std::filesystem;

constexpr size_t largest_recording = size_t{64} << 20;  // bytes: two days of play with a mouse

[[noreturn]] void fail_to_write(const fs::path& file) {
    throw InputError{file.string(), {}, "cannot write: " + std::generic_category().message(errno)};
}

std::string cause_of(const arcade::Replay& replay) {
    switch (replay.verdict()) {
        case Verdict::foreign: return "not a Fixie recording";
        case Verdict::cut_short: return fmt::format("cut short after tick {}", replay.ticks());
        case Verdict::newer: return "made by a newer Fixie, with another format or other rules";
        case Verdict::other_game: return "a recording of a game that this Fixie does not have";
        case Verdict::other_rules: return "made under older rules, so it would play differently now";
        case Verdict::other_level:
            return fmt::format("made on a level {} that this Fixie does not have; it has changed since, or needs a mod",
                               replay.reader().opening().level_number);
        case Verdict::impossible: return "begins play with a level, setup or state that is not possible";
        case Verdict::diverged:
            return fmt::format(
                "tick {}: the state's hash is {:08x}, but {:08x} was recorded; they last agreed at tick {}. "
                "It may have been made under other rules",
                replay.ticks(), replay.hash(), replay.reader().hash(), replay.agreed_ticks());
        default: return fmt::format("damaged; it is good up to tick {}", replay.agreed_ticks());
    }
}

}  // namespace

RecordingOutput::RecordingOutput(fs::path file, bool carries_levels)
    : file_{std::move(file)}, recorder_{*this, carries_levels} {
    std::error_code ignored;
    const bool is_new = fs::symlink_status(file_, ignored).type() == fs::file_type::not_found;
    if (!std::ofstream{file_, std::ios::app}) fail_to_write(file_);
    if (is_new) fs::remove(file_, ignored);
}

void RecordingOutput::operator()(uint8_t byte) {
    if (stream_.good() && !stream_.is_open()) stream_.open(file_, std::ios::binary);
    stream_.put(static_cast<char>(byte));
}

void RecordingOutput::finish() {
    if (!recorder_.has_begun()) throw InputError{file_.string(), {}, "not written, as no level was played"};
    recorder_.finish();
    stream_.close();
    if (!stream_) fail_to_write(file_);
}

RecordingInput::RecordingInput(const fs::path& file, Pack pack)
    : file_{file.string()}, bytes_{read_file(file, largest_recording)} {
    if (!replay_->open(pack, bytes_)) check();
}

void RecordingInput::check() const {
    if (replay_->verdict() == Verdict::good) return;
    const size_t position = replay_->verdict() == Verdict::foreign ? 0 : replay_->reader().position();
    throw InputError{file_, FilePlace::byte(static_cast<int64_t>(position)), cause_of(*replay_)};
}

}  // namespace fixie
