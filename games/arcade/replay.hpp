// Plays a recording back, for a host to show or to check.
#pragma once

#include <cstdint>

#include "engine/data/field_dump.hpp"
#include "games/arcade/arcade.hpp"
#include "games/shooter/game/playback.hpp"

namespace fixie::arcade {

class Replay {
public:
    /// `file` is aligned to 4 and outlives the replay. If it fails here, there is no state to show.
    bool open(Pack pack, Bytes file);

    /// False once the recording has ended or failed; `verdict` then says which.
    bool tick(Output& output);
    void prepare(Scene& scene, FrameRequest request) const;

    [[nodiscard]] Verdict verdict() const { return reader().verdict(); }
    [[nodiscard]] const RecordingReader& reader() const { return playback_.reader(); }
    /// Played so far, through all levels.
    [[nodiscard]] uint32_t ticks() const { return playback_.ticks(); }
    /// The latest tick at which the recording's hash was the state's.
    [[nodiscard]] uint32_t agreed_ticks() const { return playback_.agreed_ticks(); }
    [[nodiscard]] uint32_t hash() const { return hash_fields(play_.state()); }
    [[nodiscard]] bool is_won() const { return play_.state().outcome == shooter::Outcome::won; }
    void dump(ByteSink sink) const { dump_fields(sink, play_.state()); }

private:
    Pack pack_;
    shooter::Playback playback_;
    shooter::Venue venue_;
    shooter::Play play_;
};

}  // namespace fixie::arcade
