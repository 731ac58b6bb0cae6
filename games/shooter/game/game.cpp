#include "games/shooter/game/game.hpp"

#include "games/shooter/game/saves.hpp"

namespace fixie::shooter {
namespace {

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
    is_visit_ = launch.is_visit;
    campaign_ = load_campaign(platform, menu_.notice);
    const Setup setup{.seed = seed_, .difficulty = campaign_.difficulty};
    if (launch.level_number == 0) {
        show_title(platform);
    } else if (is_roomy && launch.is_endless) {
        start_endless(platform, launch.level_number, setup);
    } else {
        venue_.choose(launch.level_number);
        start_level(platform, setup);
    }
    stale_buttons_ = 0;
}

Output Game::tick(const Platform& platform, const Controls& controls) {
    Output output;
    venue_.refresh(platform.pack);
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
    if (platform.has_save_slots() && is_worth_saving) save(platform, automatic_slot());
}

void Game::prepare(GameScene& scene, const Platform& platform, FrameRequest request) const {
    scene.menu.prepare(menu_, platform.pack, request.size, [&](Page& page) { describe(page, platform); });
    if (is_scenery_) {
        prepare_scenery(scene.play, platform, request);
        return;
    }
    if (menu_.is_open()) request = {.size = request.size, .scenery_only = true};
    platform.settings->apply_to(request);
    scene.play.use_art_of(platform.pack, venue_.level(platform.pack), venue_.key());
    play_.prepare(scene.play, request);
}

void Game::tick_scenery(const Platform& platform) { scenery_.tick(stage(platform)); }

void Game::prepare_scenery(PlayScene& scene, const Platform& platform, FrameRequest request) const {
    scenery_.smooth_look(request);
    request.scenery_only = true;
    platform.settings->apply_to(request);
    request.comfort.shake = 0;
    scene.use_art_of(platform.pack, venue_.level(platform.pack), venue_.key());
    play_.prepare(scene, request);
}

void Game::remember_settings(const Platform& platform) {
    if (!platform.keeps_settings) store_campaign(campaign_, platform, menu_.notice);
}

bool Game::is_at(Screen screen) const { return menu_.is_open() && menu_.page_id() == static_cast<PageId>(screen); }

std::string_view Game::music(const Platform& platform) const {
    if (is_at(Screen::ending)) return "ending";
    if (is_scenery_ || is_at(Screen::tally)) return "title";
    return play_.music(venue_.level(platform.pack));
}

void Game::end_visit(const Platform& platform) {
    if (is_visit()) campaign_ = load_campaign(platform, menu_.notice);
    is_visit_ = false;
}

void Game::show_title(const Platform& platform) {
    if (is_roomy) end_visit(platform);
    if (platform.has_save_slots()) saves_ = list_saves(platform);
    is_scenery_ = true;
    scenery_.begin(stage(platform), std::max<uint8_t>(campaign_.level, 1));
    menu_.close();
    go_to(Screen::title);
}

void Game::start_level(const Platform& platform, const Setup& setup) {
    play_.start(venue_.level(platform.pack), setup);
    enter_play(platform, false);
    if (venue_.number() == 1 && has_standard_keys(platform) && menu_.notice.news == News::none)
        announce(News::how_to_play);
    if (platform.has_save_slots()) save(platform, automatic_slot());
}

void Game::start_endless(const Platform& platform, int32_t number, const Setup& setup) {
    venue_.generate(platform.pack, setup.seed, number);
    start_level(platform, setup);
}

void Game::go_on_with_campaign(const Platform& platform) {
    venue_.choose(campaign_.level);
    start_level(platform, {.seed = seed_, .difficulty = campaign_.difficulty, .kit = campaign_.kit});
}

void Game::enter_play(const Platform& platform, bool is_resumed) {
    is_scenery_ = false;
    stale_buttons_ = UINT16_MAX;
    menu_.close();
    if (Recorder* recorder = recorder_of(platform)) {
        record_opening(*recorder, venue_.bytes(platform.pack), venue_.number(), state(), is_resumed);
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
    play_.tick(venue_.level(platform.pack), input, output.sounds);
    if (Recorder* recorder = recorder_of(platform)) recorder->tick(input, state());
    if (is_roomy && state().players[0].map_open && menu_.notice.news == News::how_to_play) menu_.notice = {};
    if (state().outcome == Outcome::won) finish_level(platform);
}

void Game::finish_level(const Platform& platform) {
    pause(platform);
    menu_.close();
    go_to(Screen::tally);
    tally_ticks_ = 0;
    if (venue_.is_endless()) return;

    const auto number = static_cast<uint8_t>(venue_.number());
    campaign_.level = venue_.is_last(platform.pack) ? 0 : static_cast<uint8_t>(number + 1);
    campaign_.furthest_level = std::max({campaign_.furthest_level, campaign_.level, number});
    campaign_.difficulty = state().setup.difficulty;
    campaign_.kit = state().players[0].kit;
    if (!is_visit()) store_campaign(campaign_, platform, menu_.notice);
}

void Game::save(const Platform& platform, Slot slot) {
    if (is_visit() && slot == automatic_slot()) return;
    if (is_scenery_ || state().outcome == Outcome::dead) {
        announce(News::cannot_save_now);
        return;
    }
    const Written written = store_save(platform, slot, venue_, state());
    if (slot != automatic_slot()) announce(News::saved);
    // A level file that is being edited outdates its automatic save on every run, which is not worth a banner.
    const bool is_routine = slot == automatic_slot() && !tells_story_ && written == Written::done_after_setting_aside;
    if (!is_routine) menu_.notice.show_trouble(written);
}

void Game::load(const Platform& platform, Slot slot) {
    if (Recorder* recorder = recorder_of(platform)) recorder->check(state());
    const Verdict verdict = load_save(platform, slot, venue_, play_);
    announce(news_of(verdict));
    if (verdict != Verdict::good) return;
    if (slot == automatic_slot()) end_visit(platform);
    enter_play(platform, true);
}

void draw(const GameScene& scene, const Canvas& canvas) {
    draw(scene.play.scene, canvas);
    draw(scene.menu, canvas);
}

}  // namespace fixie::shooter
