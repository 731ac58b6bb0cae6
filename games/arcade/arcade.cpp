#include "games/arcade/arcade.hpp"

#include "engine/ui/inset.hpp"
#include "engine/ui/options.hpp"
#include "engine/ui/texts.hpp"

namespace fixie::arcade {
namespace {

constexpr PageId launcher_page = first_own_page;

// A game's row has its index among `games` as its id.
constexpr uint8_t options_row = games.size();
constexpr uint8_t quit_row = options_row + 1;

/// A host that does not keep the settings has them in the shooter's progress record, whichever game changed them.
void remember_settings(Platform platform, Notice& notice) {
    platform.keeps_settings = true;
    shooter::store_campaign(shooter::load_campaign(platform, notice), platform, notice);
}

}  // namespace

const MenuScene& Scene::menu() const {
    const MenuScene* shown = &launcher;
    if (!launcher.is_open) game.visit([&](const auto& own) { shown = &own.menu; });
    return *shown;
}

void Scene::reword_notice(std::string_view words) {
    launcher.notice = words;
    if (!launcher.is_open) game.visit([&](auto& own) { own.menu.notice = words; });
}

void Arcade::open(const Platform& platform, uint32_t seed) {
    open(platform, Launch{.seed = seed});
    launcher_.open(launcher_page);
}

void Arcade::open(const Platform& platform, const Launch& launch, size_t game) {
    launcher_ = {};
    seed_ = launch.seed;
    if (Notice told_by_the_game; !platform.keeps_settings) shooter::load_campaign(platform, told_by_the_game);
    switch_to(platform, game, launch);
}

void Arcade::switch_to(const Platform& platform, size_t game, const Launch& launch) {
    if (is_roomy && platform.recorder != nullptr && !platform.recorder->has_begun()) {
        recorded_game_ = static_cast<uint8_t>(game);
    }
    game_.become(game);
    game_.visit([&](auto& own) { own.open(platform_for_game(platform), launch); });
}

Platform Arcade::platform_for_game(const Platform& platform) const {
    Platform own = platform;
    own.keeps_settings = true;
    if (game_.index() != recorded_game_) own.recorder = nullptr;
    return own;
}

const Menu& Arcade::front_menu() const {
    const Menu* front = &launcher_;
    if (!launcher_.is_open()) game_.visit([&](const auto& own) { front = &own.menu(); });
    return *front;
}

bool Arcade::is_in_options() const {
    const Menu& menu = front_menu();
    return menu.is_open() && menu.page_id() < first_own_page;
}

Output Arcade::tick(const Platform& platform, const Controls& controls) {
    const bool was_in_options = is_in_options();
    Output output{.music = "title"};
    if (launcher_.is_open()) {
        tick_launcher(platform, controls, output);
    } else {
        game_.visit([&](auto& own) { output = own.tick(platform_for_game(platform), controls); });
    }
    if (output.wants_to_go_back) launcher_.open(launcher_page, static_cast<int32_t>(game_.index()));
    if (was_in_options && !is_in_options() && !platform.keeps_settings) {
        Notice trouble;
        remember_settings(platform, trouble);
        if (trouble.news != News::none) announce(trouble.news);
    }
    return output;
}

void Arcade::pause(const Platform& platform) {
    game_.visit([&](auto& own) { own.pause(platform_for_game(platform)); });
}

void Arcade::close(const Platform& platform) {
    game_.visit([&](auto& own) { own.close(platform_for_game(platform)); });
}

void Arcade::announce(News news) {
    if (launcher_.is_open()) {
        launcher_.notice.show(news);
    } else {
        game_.visit([&](auto& own) { own.announce(news); });
    }
}

Scheme Arcade::scheme() const {
    return game_.ask<Scheme>([](const auto& own) { return own.scheme(); });
}

void Arcade::prepare(Scene& scene, const Platform& platform, FrameRequest request) const {
    scene.launcher.is_open = false;
    if (launcher_.is_open()) {
        scene.launcher.prepare(launcher_, platform.pack, request.size, [&](Page& page) { describe(page, platform); });
        const Box picture = picture_box(scene.launcher.layout, request.size);
        request.size = {picture.right - picture.left, picture.bottom - picture.top};
    }
    game_.visit([&]<class Game>(const Game& own) {
        auto& own_scene = scene.game.as<typename Game::Scene>();
        launcher_.is_open() ? own.prepare_scenery(own_scene.play, platform, request)
                            : own.prepare(own_scene, platform, request);
    });
}

void Arcade::describe(Page& page, const Platform& platform) const {
    if (launcher_.page_id() != launcher_page) {
        describe_options(page, launcher_, platform);
        return;
    }
    const Pack pack = platform.pack;
    const GameInfo& shown = games[game_.index()];
    page.look = Look::launcher;
    page.heading = menu_text(pack, "arcade");
    page.body = find_text(pack, shown.texts, "blurb");
    page.logo = shown.logo;
    uint8_t id = 0;
    for (const GameInfo& game : games) page.add({find_text(pack, game.texts, "name"), id++});
    page.add({menu_text(pack, "options"), options_row});
    if (platform.can_quit) page.add({menu_text(pack, "quit"), quit_row});
}

void Arcade::tick_launcher(const Platform& platform, const Controls& controls, Output& output) {
    game_.visit([&](auto& own) { own.tick_scenery(platform); });
    launcher_.notice.tick();
    if (launcher_.page_id() != launcher_page) {
        tick_options(launcher_, platform, controls, output.sounds);
        return;
    }
    Page page;
    launcher_.begin(page);
    describe(page, platform);
    const Choice choice = launcher_.tick(page, platform.pack, controls, output.sounds);
    launcher_.begin(page);
    const auto selected = static_cast<size_t>(page.selected);
    if (selected < games.size() && selected != game_.index()) switch_to(platform, selected, {.seed = ++seed_});
    if (choice.kind != Choice::Kind::accept) return;
    if (choice.id == quit_row) {
        output.wants_to_quit = true;
    } else if (choice.id == options_row) {
        launcher_.open(options_page);
    } else {
        launcher_ = {};
    }
}

void draw(const Scene& scene, const Canvas& canvas) {
    const MenuScene& menu = scene.launcher;
    if (!menu.is_open) {
        scene.game.visit([&](const auto& own) { draw(own, canvas); });
        return;
    }
    draw_inset(canvas, picture_box(menu.layout, menu.screen),
               [&](const Canvas& inset) { scene.game.visit([&](const auto& own) { draw(own.play, inset); }); });
    draw(menu, canvas);
}

}  // namespace fixie::arcade
