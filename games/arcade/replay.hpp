// Plays back a recording of any game, for a host to show or to check.
#pragma once

#include <cstdint>

#include "games/arcade/arcade.hpp"

namespace fixie::arcade {

class Replay {
public:
    /// `file` is aligned to 4 and outlives the replay. If it fails here, there is no state to show.
    bool open(Pack pack, Bytes file);

    /// False once the recording has ended or failed; `verdict` then says which.
    bool tick(Output& output);
    void prepare(Scene& scene, const FrameRequest& request) const;

    [[nodiscard]] Verdict verdict() const { return reader().verdict(); }
    [[nodiscard]] const RecordingReader& reader() const { return playhead().reader(); }
    /// Played so far, through all levels.
    [[nodiscard]] uint32_t ticks() const { return playhead().ticks(); }
    /// The latest tick at which the recording's hash was the state's.
    [[nodiscard]] uint32_t agreed_ticks() const { return playhead().agreed_ticks(); }
    [[nodiscard]] uint32_t hash() const;
    [[nodiscard]] bool is_won() const;
    void dump(ByteSink sink) const;

private:
    [[nodiscard]] const Playhead& playhead() const;

    Games::AnyReplay replay_;
};

}  // namespace fixie::arcade
