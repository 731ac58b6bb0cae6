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

namespace fixie::arcade {

/// All that a frame is drawn from. It remembers where a level's art is, so a new pack needs a new scene.
struct Scene {
    Games::AnyScene game;
    MenuScene launcher;  // if it is open, the game's picture is an inset in it

    /// The launcher's, or else the game's.
    [[nodiscard]] const MenuScene& menu() const;
    /// Puts other words in the notice that is showing. They outlive the frame.
    void reword_notice(std::string_view words);
};

class Arcade {
public:
    /// Opens the launcher. The pack has a level of every game, and every later call has the same pack.
    void open(const Platform& platform, uint32_t seed = 0);
    /// Goes straight to the game at this place in `games`.
    void open(const Platform& platform, const Launch& launch, size_t game = 0);

    Output tick(const Platform& platform, const Controls& controls);
    /// For when the player has looked away.
    void pause(const Platform& platform);
    /// Saves a game that is under way.
    void close(const Platform& platform);
    /// Shows a host's own trouble to the player.
    void announce(News news);
    /// What is being announced.
    [[nodiscard]] News news() const { return front_menu().notice.news; }

    /// How the devices are to be read for the next tick.
    [[nodiscard]] Scheme scheme() const;
    /// The request needs only its size, blend and pending look: the rest comes from the settings.
    void prepare(Scene& scene, const Platform& platform, FrameRequest request) const;

    /// Null if another game is open, or is the one that the launcher shows.
    template <class Game>
    [[nodiscard]] const Game* game() const {
        return game_.get<Game>();
    }

    static constexpr void list_fields(auto& self, auto& visit) {
        auto index = static_cast<uint8_t>(self.game_.index());
        visit("index", index);
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(self)>>) {
            if (index != self.game_.index()) self.game_.become(index);
        }
        self.game_.visit([&](auto& game) { visit("game", game); });
        visit("launcher", self.launcher_);
        visit("seed", self.seed_);
        visit("recorded_game", self.recorded_game_);
    }

private:
    [[nodiscard]] Platform platform_for_game(const Platform& platform) const;
    [[nodiscard]] const Menu& front_menu() const;
    [[nodiscard]] bool is_in_options() const;
    void switch_to(const Platform& platform, size_t game, const Launch& launch);
    void describe(Page& page, const Platform& platform) const;
    void tick_launcher(const Platform& platform, const Controls& controls, Output& output);

    Games::AnyGame game_;  // at its title while the launcher is open
    Menu launcher_;
    uint32_t seed_ = 0;
    uint8_t recorded_game_ = 0;  // a recording holds one game: the first that is played
};

static_assert(std::is_trivially_copyable_v<Arcade>);

void draw(const Scene& scene, const Canvas& canvas);

}  // namespace fixie::arcade
