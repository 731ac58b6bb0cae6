// Drives a level from a recording, and checks the hashes on the way.
#pragma once

#include <cstdint>

#include "games/shooter/game/play.hpp"

namespace fixie::shooter {

class Playback {
public:
    /// What is played on: the same in every call.
    struct Stage {
        Pack pack;
        Venue* venue;
        Play* play;
    };

    /// `file` is aligned to 4 and outlives the playback. False if no level began.
    bool open(Stage stage, Bytes file);
    /// False once the recording has ended or failed; the reader's verdict then says which.
    bool tick(Stage stage, SoundEvents& sounds);

    /// Has the view turn evenly between ticks.
    void smooth_look(FrameRequest& request) const;

    [[nodiscard]] const RecordingReader& reader() const { return reader_; }
    /// Empty if the level is the venue's.
    [[nodiscard]] Bytes carried_level() const { return carried_level_; }
    [[nodiscard]] Level level(Pack pack, const Venue& venue) const {
        return carried_level_.empty() ? venue.level(pack) : Level{carried_level_};
    }
    /// Played so far, through all levels.
    [[nodiscard]] uint32_t ticks() const { return ticks_; }
    /// The latest tick at which the recording's hash was the state's.
    [[nodiscard]] uint32_t agreed_ticks() const { return agreed_ticks_; }

private:
    /// Acts on all that comes before the next tick.
    bool reach_tick(Stage stage);
    Verdict find_level(Stage stage);
    Verdict begin(Stage stage);

    RecordingReader reader_;
    Bytes carried_level_;
    uint32_t ticks_ = 0, agreed_ticks_ = 0;
    int16_t latest_turn_ = 0, latest_look_ = 0;  // `Angle` units, by which the latest tick moved the view
    bool has_begun_ = false;
    bool has_tick_ = false;  // the reader stands at one that has not been played
};

}  // namespace fixie::shooter
