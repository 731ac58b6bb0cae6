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

}  // namespace

void Arcade::open(const Platform& platform, uint32_t seed) {
    open(platform, Launch{.seed = seed});
    launcher_.open(launcher_page);
}

void Arcade::open(const Platform& platform, const Launch& launch) {
    launcher_ = {};
    shooter_.open(platform, launch);
}

Output Arcade::tick(const Platform& platform, const Controls& controls) {
    Output output = launcher_.is_open() ? Output{.music = "title"} : shooter_.tick(platform, controls);
    if (launcher_.is_open()) tick_launcher(platform, controls, output);
    if (output.wants_to_go_back) launcher_.open(launcher_page);
    return output;
}

void Arcade::pause(const Platform& platform) { shooter_.pause(platform); }

void Arcade::close(const Platform& platform) { shooter_.close(platform); }

void Arcade::announce(News news) {
    if (launcher_.is_open()) {
        launcher_.notice.show(news);
    } else {
        shooter_.announce(news);
    }
}

void Arcade::prepare(Scene& scene, const Platform& platform, FrameRequest request) const {
    scene.is_launcher = launcher_.is_open();
    if (!scene.is_launcher) {
        shooter_.prepare(scene.shooter, platform, request);
        return;
    }
    MenuScene& menu = scene.shooter.menu;
    menu.prepare(launcher_, platform.pack, request.size, [&](Page& page) { describe(page, platform); });
    const Box picture = picture_box(menu.layout, request.size);
    request.size = {picture.right - picture.left, picture.bottom - picture.top};
    shooter_.prepare_scenery(scene.shooter.play, platform, request);
}

void Arcade::describe(Page& page, const Platform& platform) const {
    if (launcher_.page_id() != launcher_page) {
        describe_options(page, launcher_, platform);
        return;
    }
    const Pack pack = platform.pack;
    const GameInfo& shown = games[std::min<size_t>(static_cast<size_t>(page.selected), games.size() - 1)];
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
    shooter_.tick_scenery(platform);
    launcher_.notice.tick();
    if (launcher_.page_id() != launcher_page) {
        if (tick_options(launcher_, platform, controls, output.sounds)) shooter_.remember_settings(platform);
        return;
    }
    Page page;
    launcher_.begin(page);
    describe(page, platform);
    const Choice choice = launcher_.tick(page, platform.pack, controls, output.sounds);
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
    if (!scene.is_launcher) {
        draw(scene.shooter, canvas);
        return;
    }
    const MenuScene& menu = scene.shooter.menu;
    draw_inset(canvas, picture_box(menu.layout, menu.screen),
               [&](const Canvas& inset) { draw(scene.shooter.play.scene, inset); });
    draw(menu, canvas);
}

}  // namespace fixie::arcade
