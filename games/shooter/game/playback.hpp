// Drives a level from a recording, and checks the hashes on the way.
#pragma once

#include <cstdint>

#include "engine/runtime/platform.hpp"
#include "engine/runtime/playhead.hpp"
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

    [[nodiscard]] const Playhead& playhead() const { return playhead_; }
    /// Empty if the level is the venue's.
    [[nodiscard]] Bytes carried_level() const { return carried_level_; }
    [[nodiscard]] Level level(Pack pack, const Venue& venue) const {
        return carried_level_.empty() ? venue.level(pack) : Level{carried_level_};
    }

private:
    struct Cue;

    Verdict find_level(Stage stage, RecordingReader& reader);
    Verdict begin(Stage stage, RecordingReader& reader);

    Playhead playhead_;
    Bytes carried_level_;
    int16_t latest_turn_ = 0, latest_look_ = 0;  // `Angle` units, by which the latest tick moved the view
};

/// A playback with a stage of its own, for a host to show or to check.
class Replay {
public:
    /// `file` is aligned to 4 and outlives the replay. If it fails here, there is no state to show.
    bool open(Pack pack, Bytes file);
    /// False once the recording has ended or failed.
    bool tick(Output& output);
    void prepare(PlayScene& scene, FrameRequest request) const;

    [[nodiscard]] const Playhead& playhead() const { return playback_.playhead(); }
    [[nodiscard]] const State& state() const { return play_.state(); }
    [[nodiscard]] bool is_won() const { return state().outcome == Outcome::won; }

private:
    Pack pack_;
    Playback playback_;
    Venue venue_;
    Play play_;
};

}  // namespace fixie::shooter
