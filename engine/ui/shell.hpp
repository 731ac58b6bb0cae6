// All that stands round a game's play: title, pause, options, saves, progress and the live picture behind the title.
// It is one state machine, and play is one of its states.
//
// A game derives from `Shell<Game, Play, Record>`. engine/runtime/session.hpp describes a `Play`, and
// engine/ui/keeping.hpp a `Record`. The game makes the shell a friend, and adds:
//
//     void describe_title(Page&, const Platform&) const;  // its rows, between Continue and Options
//     void describe(Page&, const Platform&) const;        // its own pages, from `first_game_page`
//     void act(const Platform&, Choice);                  // on those rows and pages
//     void finish(const Platform&);                       // the level has ended: open a page, or start another
//     Input idle_input(const Platform&);                  // plays behind the title
//
// It may also replace the functions under "Hooks" below.
#pragma once

#include <cstdint>

#include "engine/runtime/session.hpp"
#include "engine/ui/items.hpp"
#include "engine/ui/keeping.hpp"
#include "engine/ui/menu_scene.hpp"
#include "engine/ui/options.hpp"
#include "engine/ui/texts.hpp"

namespace fixie {

inline constexpr PageId title_page = first_own_page;
inline constexpr PageId pause_page = title_page + 1;
inline constexpr PageId restart_page = title_page + 2;
inline constexpr PageId first_game_page = title_page + 3;

template <class PlayScene>
struct ShellScene {
    PlayScene play;
    MenuScene menu;
};

template <class Game, class Play, class Record>
class Shell {
public:
    using Scene = ShellScene<typename Play::Scene>;
    using Replay = SessionReplay<Play>;
    static constexpr GameInfo info = Play::info;

    /// The pack has at least one of the game's levels, and every later call has the same pack.
    void open(const Platform& platform, const Launch& launch) {
        menu_ = {};
        seed_ = launch.seed;
        is_visit_ = launch.is_visit;
        is_level_file_ = !launch.tells_story;
        record_ = load_record<Record>(platform, info.tag, menu_.notice);
        launch.level_number == 0 ? show_title(platform) : start(platform, launch.level_number);
        stale_buttons_ = 0;
    }

    Output tick(const Platform& platform, const Controls& controls) {
        Output output;
        const Menu before = menu_;
        menu_.notice.tick();
        switch (phase_for(platform, controls)) {
            case Phase::play: tick_play(platform, controls, output); break;
            case Phase::ending: --deaf_ticks_; break;
            case Phase::page: tick_page(platform, controls, output); break;
            case Phase::options:
                if (tick_options(menu_, platform, controls, output.sounds) && !platform.keeps_settings) keep(platform);
                break;
            case Phase::quick_save: save(platform, Slot::quick); break;
            case Phase::quick_load: load(platform, Slot::quick); break;
        }
        if (is_scenery_) tick_scenery(platform);

        output.music = is_scenery_ ? game().title_music(platform) : play().music(session_.level(platform.pack));
        output.is_playing = !menu_.is_open();
        output.is_still = !output.is_playing && !is_scenery_ && controls.command == Command::none &&
                          !controls.pointer.held && menu_ == before;
        return output;
    }

    /// For when the player has looked away.
    void pause(const Platform& platform) {
        if (menu_.is_open()) return;
        session_.rest(platform);
        menu_.open(pause_page);
    }

    /// Saves a level that is under way.
    void close(const Platform& platform) {
        pause(platform);
        if (platform.has_save_slots() && is_under_way()) save_automatically(platform);
    }

    void announce(News news) { menu_.notice.show(news); }

    /// The request needs only its size and blend: the rest comes from the settings.
    void prepare(Scene& scene, const Platform& platform, FrameRequest request) const {
        scene.menu.prepare(menu_, platform.pack, request.size, [&](Page& page) { describe_page(page, platform); });
        if (menu_.is_open() && !is_scenery_) request.blend = Fixed::whole(1);
        request.scenery_only = is_scenery_;
        prepare_play(scene.play, platform, request);
    }

    // The live picture behind the title, alone, for a launcher.
    void tick_scenery(const Platform& platform) {
        if (play().standing() != Standing::playing) start_scenery(platform);
        SoundEvents unheard;
        session_.tick({.pack = platform.pack}, game().idle_input(platform), unheard);
    }
    void prepare_scenery(typename Play::Scene& scene, const Platform& platform, FrameRequest request) const {
        request.scenery_only = true;
        prepare_play(scene, platform, request);
    }

    [[nodiscard]] Scheme scheme() const { return game().play_scheme(); }
    [[nodiscard]] const Play& play() const { return session_.play(); }
    [[nodiscard]] int32_t level_number() const { return session_.level_number(); }
    [[nodiscard]] const Menu& menu() const { return menu_; }
    [[nodiscard]] bool is_under_way() const { return !is_scenery_ && play().standing() == Standing::playing; }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("session", self.session_);
        visit("record", self.record_);
        visit("menu", self.menu_);
        visit("seed", self.seed_);
        visit("stale_buttons", self.stale_buttons_);
        visit("deaf_ticks", self.deaf_ticks_);
        visit("is_scenery", self.is_scenery_);
        visit("can_go_on", self.can_go_on_);
        visit("is_visit", self.is_visit_);
        visit("is_level_file", self.is_level_file_);
    }

private:
    friend Game;
    Shell() = default;

    // Hooks.
    /// The input that is played and recorded. A pointer is turned into the game's world units here.
    [[nodiscard]] Input steer(const Platform& /*platform*/, const Controls& controls) const {
        return flattened(controls.input);
    }
    [[nodiscard]] Scheme play_scheme() const { return Scheme::flat; }
    [[nodiscard]] typename Play::Setup setup_for(int32_t number, uint32_t seed) const {
        return Play::setup_for(number, seed);
    }
    [[nodiscard]] std::string_view title_music(const Platform& platform) const {
        return play().music(session_.level(platform.pack));
    }
    /// The level that plays next behind the title.
    [[nodiscard]] int32_t scenery_level(const Platform& /*platform*/) const { return 1; }

    // For the game to call.
    void start(const Platform& platform, int32_t number) { start(platform, number, game().setup_for(number, seed_++)); }
    void start(const Platform& platform, int32_t number, const typename Play::Setup& setup) {
        session_.start(platform, number, setup);
        enter_play();
    }
    void show_title(const Platform& platform) {
        if (is_visit_) record_ = load_record<Record>(platform, info.tag, menu_.notice);
        is_visit_ = false;
        can_go_on_ = platform.has_save_slots() && Session<Play>::can_go_on(platform, Slot::automatic);
        is_scenery_ = true;
        start_scenery(platform);
        menu_.open_alone(title_page);
    }
    /// Stores `record_`.
    void keep(const Platform& platform) {
        if (!is_visit_) store_record(record_, platform, info.tag, menu_.notice);
    }
    static std::string_view own_text(Pack pack, std::string_view key) { return find_text(pack, info.texts, key); }

    enum class Phase : uint8_t { play, ending, page, options, quick_save, quick_load };

    Game& game() { return static_cast<Game&>(*this); }
    [[nodiscard]] const Game& game() const { return static_cast<const Game&>(*this); }

    [[nodiscard]] Phase phase_for(const Platform& platform, const Controls& controls) const {
        const bool takes_shortcuts = platform.has_save_slots() && menu_.listening_ticks == 0;
        if (takes_shortcuts && controls.command == Command::quick_save) return Phase::quick_save;
        if (takes_shortcuts && controls.command == Command::quick_load) return Phase::quick_load;
        if (!menu_.is_open()) return Phase::play;
        if (deaf_ticks_ > 0) return Phase::ending;
        return menu_.page_id() < first_own_page ? Phase::options : Phase::page;
    }

    /// In a game that is played with the pointer, the mouse alone can pause and resume.
    [[nodiscard]] bool is_pause_click(const Controls& controls) const {
        return scheme() == Scheme::pointer && controls.pressed == Control::mouse_middle;
    }

    void enter_play() {
        is_scenery_ = false;
        stale_buttons_ = UINT16_MAX;
        deaf_ticks_ = 0;
        menu_.close();
    }

    void start_scenery(const Platform& platform) {
        const int32_t number = game().scenery_level(platform);
        session_.start({.pack = platform.pack}, number, Play::setup_for(number, ~seed_++));
    }

    void tick_play(const Platform& platform, const Controls& controls, Output& output) {
        if (controls.command == Command::menu || is_pause_click(controls)) {
            output.sounds.add({"menu_select"});
            pause(platform);
            return;
        }
        Input input = game().steer(platform, controls);
        stale_buttons_ &= input.players[0].buttons;
        input.players[0].buttons &= static_cast<uint16_t>(~stale_buttons_);
        session_.tick(platform, input, output.sounds);
        if (play().standing() == Standing::playing) return;

        session_.rest(platform);
        // The end is saved too, or Continue would go back to an earlier moment of this level.
        if (platform.has_save_slots()) save_automatically(platform);
        deaf_ticks_ = ticks_per_second * 2 / 3;  // the player is still pressing buttons
        game().finish(platform);
    }

    void tick_page(const Platform& platform, const Controls& controls, Output& output) {
        stale_buttons_ = UINT16_MAX;
        const PageId page = menu_.page_id();
        const Choice choice = take_choice(platform, controls, output.sounds);
        const bool is_back = choice.kind == Choice::Kind::back || (page == pause_page && is_pause_click(controls));
        if (is_back) {
            go_back(platform, output);
        } else if (page >= first_game_page || choice.id >= first_own_row) {
            if (choice.kind != Choice::Kind::none) game().act(platform, choice);
        } else if (choice.kind == Choice::Kind::accept && page == restart_page) {
            start(platform, level_number(), play().setup());
        } else if (choice.kind == Choice::Kind::accept) {
            accept(platform, choice, output);
        }
    }

    // Not inlined, so that the page has left a small machine's stack before a level starts.
    [[gnu::noinline]] Choice take_choice(const Platform& platform, const Controls& controls, SoundEvents& sounds) {
        Page page;
        menu_.begin(page);
        describe_page(page, platform);
        return menu_.tick(page, platform.pack, controls, sounds);
    }

    void go_back(const Platform& platform, Output& output) {
        if (menu_.page_id() == title_page) {
            output.wants_to_go_back = true;
        } else if (menu_.is_at_root() && !is_under_way()) {
            show_title(platform);
        } else {
            menu_.back();
        }
    }

    void accept(const Platform& platform, Choice choice, Output& output) {
        switch (static_cast<Item>(choice.id)) {
            case Item::carry_on: load(platform, Slot::automatic); break;
            case Item::resume: menu_.close(); break;
            case Item::restart: menu_.open(restart_page); break;
            case Item::options: menu_.open(options_page); break;
            case Item::quit: output.wants_to_quit = true; break;
            case Item::to_title:
                close(platform);
                show_title(platform);
                break;
            default: game().act(platform, choice);
        }
    }

    void save(const Platform& platform, Slot slot) {
        if (!is_under_way()) {
            announce(News::cannot_save_now);
            return;
        }
        announce(News::saved);
        menu_.notice.show_trouble(session_.save(platform, slot));
    }

    void save_automatically(const Platform& platform) {
        if (is_visit_) return;
        const Written written = session_.save(platform, Slot::automatic);
        // Each edit of a level file outdates its automatic save, which is not worth a banner.
        if (!is_level_file_ || written == Written::failed) menu_.notice.show_trouble(written);
    }

    void load(const Platform& platform, Slot slot) {
        if (!platform.has_save_slots()) return;
        const Verdict verdict = session_.load(platform, slot);
        announce(news_of(verdict));
        if (verdict == Verdict::good) enter_play();
    }

    void describe_page(Page& page, const Platform& platform) const {
        const PageId id = menu_.page_id();
        if (id < first_own_page) describe_options(page, menu_, platform);
        if (id == title_page) describe_whole_title(page, platform);
        if (id == pause_page) describe_pause(page, platform);
        if (id == restart_page) describe_question(page, platform.pack, "restart_");
        if (id >= first_game_page) game().describe(page, platform);
    }

    void describe_whole_title(Page& page, const Platform& platform) const {
        page.look = Look::title;
        page.heading = own_text(platform.pack, "name");
        page.logo = info.logo;
        if (can_go_on_) add_item(page, platform.pack, Item::carry_on);
        game().describe_title(page, platform);
        add_item(page, platform.pack, Item::options);
        if (platform.can_quit) add_item(page, platform.pack, Item::quit);
    }

    void describe_pause(Page& page, const Platform& platform) const {
        const bool leaving_saves = platform.has_save_slots() && !is_visit_;
        page.heading = menu_text(platform.pack, "paused");
        page.body = own_text(platform.pack, "blurb");
        for (const Item item : {Item::resume, Item::options, Item::restart}) add_item(page, platform.pack, item);
        add_item(page, platform.pack, Item::to_title, leaving_saves);
        if (platform.can_quit) add_item(page, platform.pack, Item::quit, leaving_saves);
    }

    void prepare_play(typename Play::Scene& scene, const Platform& platform, FrameRequest& request) const {
        platform.settings->apply_to(request);
        if (menu_.is_open()) request.comfort.flash = request.comfort.shake = 0;
        play().prepare(scene, platform.pack, session_.level(platform.pack), request);
    }

    Session<Play> session_;
    Record record_;
    Menu menu_;
    uint32_t seed_ = 0;
    uint16_t stale_buttons_ = 0;  // held since a menu closed: they were meant for the menu
    uint8_t deaf_ticks_ = 0;
    bool is_scenery_ = true;  // the session is only a picture behind the title
    bool can_go_on_ = false;  // from the automatic save
    bool is_visit_ = false;   // see `Launch`
    bool is_level_file_ = false;
};

template <class PlayScene>
void draw(const ShellScene<PlayScene>& scene, const Canvas& canvas) {
    draw(scene.play, canvas);
    draw(scene.menu, canvas);
}

}  // namespace fixie
