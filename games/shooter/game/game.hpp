// The whole shooter, from its title to its ending, as one plain value. A host may drive this, or the arcade.
#pragma once

#include <cstdint>
#include <type_traits>

#include "engine/runtime/controls.hpp"
#include "engine/runtime/game_info.hpp"
#include "engine/runtime/platform.hpp"
#include "engine/ui/menu_scene.hpp"
#include "engine/ui/save_list.hpp"
#include "games/shooter/game/campaign.hpp"
#include "games/shooter/game/scenery.hpp"

namespace fixie::shooter {

struct GameScene {
    PlayScene play;
    MenuScene menu;
};

enum class Screen : PageId {
    // clang-format off
    title = first_own_page, difficulty, endless, levels, opening, pause, restart, load, save, overwrite, tally, ending,
    replace_game, replace_run,
    // clang-format on
};

class Game {
public:
    using Scene = GameScene;
    using Replay = shooter::Replay;
    static constexpr GameInfo info{game_id, own_texts, logo_sprite, game_tag, rules_version, level_prefix};
    static constexpr Scheme scheme() { return Scheme::first_person; }

    /// The pack has at least one of the shooter's levels, and every later call has the same pack.
    void open(const Platform& platform, const Launch& launch);
    Output tick(const Platform& platform, const Controls& controls);
    /// For when the player has looked away.
    void pause(const Platform& platform);
    /// Saves a level that is under way.
    void close(const Platform& platform);

    /// The request needs only its size, blend and pending look: the rest comes from the settings.
    void prepare(GameScene& scene, const Platform& platform, FrameRequest request) const;

    // The live picture behind the title, alone, for a launcher.
    void tick_scenery(const Platform& platform);
    void prepare_scenery(PlayScene& scene, const Platform& platform, FrameRequest request) const;

    [[nodiscard]] const State& state() const { return play_.state(); }
    [[nodiscard]] int32_t level_number() const { return venue_.number(); }
    [[nodiscard]] const Menu& menu() const { return menu_; }
    void announce(News news) { menu_.notice.show(news); }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("venue", self.venue_);
        visit("play", self.play_);
        visit("scenery", self.scenery_);
        visit("campaign", self.campaign_);
        visit("menu", self.menu_);
        visit("saves", self.saves_);
        visit("seed", self.seed_);
        visit("stale_buttons", self.stale_buttons_);
        visit("tally_ticks", self.tally_ticks_);
        visit("chosen", self.chosen_);
        visit("is_scenery", self.is_scenery_);
        visit("tells_story", self.tells_story_);
        visit("is_visit", self.is_visit_);
    }

private:
    Playback::Stage stage(const Platform& platform) { return {platform.pack, &venue_, &play_}; }
    [[nodiscard]] Slot automatic_slot() const { return venue_.is_endless() ? Slot::endless : Slot::automatic; }
    [[nodiscard]] bool is_visit() const { return is_roomy && is_visit_; }
    [[nodiscard]] bool is_at(Screen screen) const;
    [[nodiscard]] std::string_view music(const Platform& platform) const;

    // game.cpp: play, and the ways into it and out of it.
    void show_title(const Platform& platform);
    void end_visit(const Platform& platform);
    void start_level(const Platform& platform, const Setup& setup);
    void start_endless(const Platform& platform, int32_t number, const Setup& setup);
    void go_on_with_campaign(const Platform& platform);
    void enter_play(const Platform& platform, bool is_resumed);
    void tick_play(const Platform& platform, const Controls& controls, Output& output);
    void finish_level(const Platform& platform);
    void save(const Platform& platform, Slot slot);
    void load(const Platform& platform, Slot slot);
    /// For a host that doesn't keep them itself.
    void remember_settings(const Platform& platform);

    // pages.cpp: what the menus show.
    void describe(Page& page, const Platform& platform) const;
    void describe_title(Page& page, const Platform& platform) const;
    void describe_pause(Page& page, const Platform& platform) const;
    void describe_levels(Page& page, const Platform& platform) const;
    void describe_saves(Page& page, const Platform& platform) const;

    // choices.cpp: what the menus do.
    void tick_menu(const Platform& platform, const Controls& controls, Output& output);
    Choice take_choice(const Platform& platform, const Controls& controls, SoundEvents& sounds);
    void go_to(Screen screen, int32_t selected = 0);
    void go_back(Output& output);
    void accept(const Platform& platform, uint8_t id, Output& output);
    void accept_item(const Platform& platform, uint8_t id, Output& output);
    void offer_campaign(const Platform& platform);
    void begin_campaign(const Platform& platform, uint8_t difficulty);
    void leave_tally(const Platform& platform);

    Venue venue_;
    Play play_;
    Scenery scenery_;
    Campaign campaign_;
    Menu menu_;
    SaveList saves_;
    uint32_t seed_ = 0;
    uint16_t stale_buttons_ = 0;  // held since a menu closed: they were meant for the menu
    uint8_t tally_ticks_ = 0;     // since the level was won
    uint8_t chosen_ = 0;          // the level or slot that the page in front is asking about
    bool is_scenery_ = true;      // `play_` is only a picture behind the title
    bool tells_story_ = true;
    bool is_visit_ = false;  // see `Launch`
};

static_assert(std::is_trivially_copyable_v<Game>);

void draw(const GameScene& scene, const Canvas& canvas);

}  // namespace fixie::shooter
