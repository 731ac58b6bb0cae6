// One level in play, with what it takes to show it. The game and its replays both build on this.
#pragma once

#include <type_traits>

#include "engine/runtime/recording.hpp"
#include "games/shooter/game/venue.hpp"
#include "games/shooter/identity.hpp"
#include "games/shooter/rules/rules.hpp"
#include "games/shooter/view/scene.hpp"

namespace fixie::shooter {

/// Begins a stretch of a recording, at a state that has just been started or, if `is_resumed`, loaded.
void record_opening(Recorder& recorder, Bytes level, int32_t level_number, const State& state, bool is_resumed);

/// A scene, and the art that it points into.
struct PlayScene {
    Art art;
    Scene scene;
    const LevelHeader* art_level = nullptr;
    Venue::Key art_key;

    /// Looks the art up only if the level is another.
    void use_art_of(Pack pack, Level level, Venue::Key key);
};

inline void draw(const PlayScene& scene, const Canvas& canvas) { draw(scene.scene, canvas); }

class Play {
public:
    [[nodiscard]] const State& state() const { return state_; }

    void start(Level level, const Setup& setup);
    /// Reads a whole state. If that fails, or the state is not possible in this level, the level is at its start.
    bool resume(Level level, ByteReader& reader);
    void tick(Level level, const Input& input, SoundEvents& sounds);
    /// The level's own, unless a boss is awake.
    [[nodiscard]] std::string_view music(Level level) const;

    /// The scene has the art of this level.
    void prepare(PlayScene& scene, const FrameRequest& request) const;

    static constexpr void list_fields(auto& self, auto& visit) { visit("state", self.state_); }

private:
    struct NoPoses {};

    State state_;
    [[no_unique_address]] std::conditional_t<profile.interpolates, Poses, NoPoses> before_;
};

}  // namespace fixie::shooter
