#include "games/shooter/game/game.hpp"

#include "games/shooter/game/saves.hpp"

namespace fixie::shooter {
namespace {

/// Behind the title the view sways from side to side once in this time, and the level then begins again.
constexpr uint16_t scenery_ticks = 2048;
constexpr int32_t fastest_sway = 20;  // `Angle` units a tick

Recorder* recorder_of(const Platform& platform) { return is_roomy ? platform.recorder : nullptr; }

bool has_standard_keys(const Platform& platform) {
    return is_roomy && platform.bindings != nullptr && *platform.bindings == Bindings{} &&
           (platform.key_label == nullptr || platform.key_label(Control::w) == name_of(Control::w));
}

}  // namespace

void Game::open(const Platform& platform, const Launch& launch) {
    menu_ = {};
    seed_ = launch.seed;
    tells_story_ = launch.tells_story;
    campaign_ = load_campaign(platform, menu_.notice);
    if (launch.level_number == 0) {
        show_title(platform);
    } else {
        start_level(platform, launch.level_number, {.seed = seed_, .difficulty = campaign_.difficulty});
        stale_buttons_ = 0;
    }
}

Output Game::tick(const Platform& platform, const Controls& controls) {
    Output output;
    const Menu before = menu_;
    menu_.notice.tick();
    const bool takes_shortcuts = platform.has_save_slots() && menu_.listening_ticks == 0;
    if (takes_shortcuts && controls.command == Command::quick_save) save(platform, Slot::quick);
    if (takes_shortcuts && controls.command == Command::quick_load) {
        load(platform, Slot::quick);
    } else if (menu_.is_open()) {
        tick_menu(platform, controls, output);
    } else {
        tick_play(platform, controls, output);
    }
    if (is_scenery_) tick_scenery(platform);

    output.music = music(platform);
    output.is_playing = !menu_.is_open();
    output.is_still = !output.is_playing && !is_scenery_ && controls.command == Command::none &&
                      !controls.pointer.held && menu_ == before;
    return output;
}

void Game::pause(const Platform& platform) {
    if (menu_.is_open()) return;
    if (Recorder* recorder = recorder_of(platform)) recorder->check(state());
    go_to(Screen::pause);
}

void Game::close(const Platform& platform) {
    pause(platform);
    const bool is_worth_saving = !is_scenery_ && state().outcome != Outcome::dead && !is_at(Screen::ending);
    if (platform.has_save_slots() && is_worth_saving) save(platform, Slot::automatic);
}

void Game::prepare(GameScene& scene, const Platform& platform, FrameRequest request) const {
    scene.menu.prepare(menu_, platform.pack, request.size, [&](Page& page) { describe(page, platform); });
    if (is_scenery_) {
        prepare_scenery(scene.play, platform, request);
        return;
    }
    if (menu_.is_open()) request = {.size = request.size, .scenery_only = true};
    platform.settings->apply_to(request);
    play_.prepare(scene.play, platform.pack, level(platform), request);
}

void Game::tick_scenery(const Platform& platform) {
    if (screen_ticks_ == scenery_ticks || state().outcome != Outcome::playing) start_scenery(platform);
    Input input;
    const Angle phase = Angle::wrap(screen_ticks_++ * (65536 / scenery_ticks));
    input.players[0].turn = static_cast<int16_t>((cos(phase) * fastest_sway).round());
    SoundEvents unheard;
    play_.tick(level(platform), input, unheard);
}

void Game::prepare_scenery(PlayScene& scene, const Platform& platform, FrameRequest request) const {
    request.pending_turn = request.pending_look = 0;
    request.scenery_only = true;
    platform.settings->apply_to(request);
    request.comfort.shake = 0;
    play_.prepare(scene, platform.pack, level(platform), request);
}

void Game::remember_settings(const Platform& platform) {
    if (!platform.keeps_settings) store_campaign(campaign_, platform, menu_.notice);
}

Level Game::level(const Platform& platform) const { return Level{levels_in(platform.pack).bytes(level_number_)}; }

bool Game::is_at(Screen screen) const { return menu_.is_open() && menu_.page_id() == static_cast<PageId>(screen); }

std::string_view Game::music(const Platform& platform) const {
    if (is_at(Screen::ending)) return "ending";
    if (is_scenery_ || is_at(Screen::tally)) return "title";
    return level(platform).text(LevelText::music);
}

void Game::show_title(const Platform& platform) {
    if (platform.has_save_slots()) saves_ = list_saves(platform);
    level_number_ = std::max<uint8_t>(campaign_.level, 1);
    start_scenery(platform);
    menu_.close();
    go_to(Screen::title);
}

void Game::start_scenery(const Platform& platform) {
    is_scenery_ = true;
    screen_ticks_ = 0;
    play_.start(level(platform), {.invulnerable = true});
}

void Game::start_level(const Platform& platform, int32_t number, const Setup& setup) {
    level_number_ = static_cast<uint8_t>(number);
    play_.start(level(platform), setup);
    enter_play(platform, false);
    if (number == 1 && has_standard_keys(platform) && menu_.notice.news == News::none) announce(News::how_to_play);
    if (platform.has_save_slots()) save(platform, Slot::automatic);
}

void Game::go_on_with_campaign(const Platform& platform) {
    start_level(platform, campaign_.level, {.seed = seed_, .difficulty = campaign_.difficulty, .kit = campaign_.kit});
}

void Game::enter_play(const Platform& platform, bool is_resumed) {
    is_scenery_ = false;
    stale_buttons_ = UINT16_MAX;
    menu_.close();
    if (Recorder* recorder = recorder_of(platform)) {
        record_opening(*recorder, levels_in(platform.pack).bytes(level_number_), level_number_, state(), is_resumed);
    }
}

void Game::tick_play(const Platform& platform, const Controls& controls, Output& output) {
    if (controls.command == Command::menu) {
        output.sounds.add({"menu_select"});
        pause(platform);
        return;
    }
    Input input = controls.input;
    stale_buttons_ &= input.players[0].buttons;
    input.players[0].buttons &= static_cast<uint16_t>(~stale_buttons_);
    play_.tick(level(platform), input, output.sounds);
    if (Recorder* recorder = recorder_of(platform)) recorder->tick(input, state());
    if (state().outcome == Outcome::won) finish_level(platform);
}

void Game::finish_level(const Platform& platform) {
    pause(platform);
    menu_.close();
    go_to(Screen::tally);
    screen_ticks_ = 0;

    const bool is_last = level_number_ == levels_in(platform.pack).count();
    campaign_.level = is_last ? 0 : static_cast<uint8_t>(level_number_ + 1);
    campaign_.furthest_level = std::max({campaign_.furthest_level, campaign_.level, level_number_});
    campaign_.difficulty = state().setup.difficulty;
    campaign_.kit = state().players[0].kit;
    store_campaign(campaign_, platform, menu_.notice);
}

void Game::save(const Platform& platform, Slot slot) {
    if (is_scenery_ || state().outcome == Outcome::dead) {
        announce(News::cannot_save_now);
        return;
    }
    const Written written = store_save(platform, slot, state(), level_number_);
    if (slot != Slot::automatic) announce(News::saved);
    menu_.notice.show_trouble(written);
}

void Game::load(const Platform& platform, Slot slot) {
    if (Recorder* recorder = recorder_of(platform)) recorder->check(state());
    const SaveList::Entry save = load_save(platform, slot, &play_);
    announce(news_of(save.verdict));
    if (save.verdict != Verdict::good) return;
    level_number_ = save.label.level_number;
    enter_play(platform, true);
}

void draw(const GameScene& scene, const Canvas& canvas) {
    draw(scene.play.scene, canvas);
    draw(scene.menu, canvas);
}

}  // namespace fixie::shooter
