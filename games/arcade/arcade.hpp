// The launcher and all the games, as the one plain value that a host drives.
//
//     arcade.open(platform, launch);
//     60 times a second:  output = arcade.tick(platform, controls);  perform(mixer, platform, output);
//     for each frame:     arcade.prepare(scene, platform, request);  then draw(scene, canvas) for each strip
//     at the end:         arcade.close(platform);
#pragma once

#include <cstdint>
#include <type_traits>

#include "engine/runtime/controls.hpp"
#include "engine/runtime/platform.hpp"
#include "games/arcade/games.hpp"
#include "games/shooter/game/game.hpp"

namespace fixie::arcade {

/// All that a frame is drawn from. It remembers where a level's art is, so a new pack needs a new scene.
struct Scene {
    shooter::GameScene shooter;
    bool is_launcher = false;
};

class Arcade {
public:
    /// Opens the launcher. The pack has a level of every game, and every later call has the same pack.
    void open(const Platform& platform, uint32_t seed = 0);
    /// Goes straight to the game.
    void open(const Platform& platform, const Launch& launch);

    Output tick(const Platform& platform, const Controls& controls);
    /// For when the player has looked away.
    void pause(const Platform& platform);
    /// Saves a game that is under way.
    void close(const Platform& platform);
    /// Shows a host's own trouble to the player.
    void announce(News news);

    /// The request needs only its size, blend and pending look: the rest comes from the settings.
    void prepare(Scene& scene, const Platform& platform, FrameRequest request) const;

    [[nodiscard]] const shooter::Game& shooter() const { return shooter_; }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("shooter", self.shooter_);
        visit("launcher", self.launcher_);
    }

private:
    void describe(Page& page, const Platform& platform) const;
    void tick_launcher(const Platform& platform, const Controls& controls, Output& output);

    shooter::Game shooter_;  // at its title while the launcher is open
    Menu launcher_;
};

static_assert(std::is_trivially_copyable_v<Arcade>);

void draw(const Scene& scene, const Canvas& canvas);

}  // namespace fixie::arcade
