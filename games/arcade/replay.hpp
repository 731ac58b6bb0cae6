// Plays a recording back, checking its hashes on the way.
#pragma once

#include <cstdint>

#include "engine/data/field_dump.hpp"
#include "engine/runtime/platform.hpp"
#include "engine/runtime/recording.hpp"
#include "games/arcade/arcade.hpp"

namespace fixie::arcade {

class Replay {
public:
    /// `file` is aligned to 4 and outlives the replay. If it fails here, there is no state to show.
    bool open(Pack pack, Bytes file);

    /// False once the recording has ended or failed; `verdict` then says which.
    bool tick(Output& output);
    void prepare(Scene& scene, FrameRequest request) const;

    [[nodiscard]] Verdict verdict() const { return reader_.verdict(); }
    [[nodiscard]] const RecordingReader& reader() const { return reader_; }
    /// Played so far, through all levels.
    [[nodiscard]] uint32_t ticks() const { return ticks_; }
    /// The latest tick at which the recording's hash was the state's.
    [[nodiscard]] uint32_t agreed_ticks() const { return agreed_ticks_; }
    [[nodiscard]] uint32_t hash() const { return hash_fields(play_.state()); }
    [[nodiscard]] bool is_won() const { return play_.state().outcome == shooter::Outcome::won; }
    void dump(ByteSink sink) const { dump_fields(sink, play_.state()); }

private:
    /// Acts on all that comes before the next tick.
    bool reach_tick();
    Verdict begin();

    Pack pack_;
    RecordingReader reader_;
    shooter::Play play_;
    Level level_;
    uint32_t ticks_ = 0, agreed_ticks_ = 0;
    int16_t latest_turn_ = 0, latest_look_ = 0;  // `Angle` units, by which the latest tick moved the view
    bool has_begun_ = false;
    bool has_tick_ = false;  // the reader stands at one that has not been played
};

}  // namespace fixie::arcade
