// Walks through a recording of any game, and checks the hashes on the way.
#pragma once

#include <cstdint>

#include "engine/runtime/recording.hpp"

namespace fixie {

/// A `stage` is what is played on. It has `Verdict begin(RecordingReader&)`, which starts the level that the reader
/// stands at, and `uint32_t hash()`.
class Playhead {
public:
    /// `file` is aligned to 4 and outlives the playhead. False if no level began.
    bool open(Bytes file, const Stamp& stamp, auto&& stage) {
        *this = {};
        reader_ = {file, stamp};
        has_tick_ = reach_tick(stage);
        if (!has_begun_ && reader_.verdict() == Verdict::good) reader_.refuse(Verdict::impossible);
        return has_begun_;
    }

    /// If true, the caller now plays the reader's input. If false, the reader's verdict says why there is no more.
    bool advance(auto&& stage) {
        if (!has_tick_ && !reach_tick(stage)) return false;
        has_tick_ = false;
        ++ticks_;
        return true;
    }

    [[nodiscard]] const RecordingReader& reader() const { return reader_; }
    /// Played so far, through all levels.
    [[nodiscard]] uint32_t ticks() const { return ticks_; }
    /// The latest tick at which the recording's hash was the state's.
    [[nodiscard]] uint32_t agreed_ticks() const { return agreed_ticks_; }

private:
    /// Acts on all that comes before the next tick.
    bool reach_tick(auto& stage) {
        using Step = RecordingReader::Step;
        for (Step step = reader_.next(); step != Step::end; step = reader_.next()) {
            if (step == Step::begin) {
                note_beginning(stage.begin(reader_));
            } else if (!has_begun_) {
                reader_.refuse(Verdict::impossible);
            } else if (step == Step::tick) {
                return true;
            } else if (reader_.hash() == stage.hash()) {
                agreed_ticks_ = ticks_;
            } else {
                reader_.refuse(Verdict::diverged);
            }
        }
        return false;
    }

    void note_beginning(Verdict verdict) {
        const bool has_run_out = verdict == Verdict::impossible && reader_.bytes().remaining() == 0;
        has_begun_ = has_begun_ || verdict == Verdict::good;
        if (verdict != Verdict::good) reader_.refuse(has_run_out ? Verdict::cut_short : verdict);
    }

    RecordingReader reader_;
    uint32_t ticks_ = 0, agreed_ticks_ = 0;
    bool has_begun_ = false;
    bool has_tick_ = false;  // the reader stands at one that has not been played
};

}  // namespace fixie
