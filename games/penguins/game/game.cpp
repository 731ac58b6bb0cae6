#include "games/penguins/game/game.hpp"

namespace fixie::penguins {
namespace {

constexpr PageId levels_page = first_game_page;
constexpr PageId tally_page = first_game_page + 1;
constexpr PageId help_page = first_game_page + 2;
constexpr PageId ending_page = first_game_page + 3;

constexpr uint8_t help_row = first_own_row;

constexpr bool is_between(int32_t value, int32_t lowest, int32_t highest) {
    return value >= lowest && value <= highest;
}

/// Whether a state from a file is safe to play and to draw.
bool is_possible(const State& state, const TileMap& map) {
    const auto is_placed = [&](Vec2 place) {
        return is_between(place.x.floor(), -2, map.width() + 2) && is_between(place.y.floor(), -2, map.height() + 2);
    };
    const auto is_sane = [&](const Circle& body) {
        return is_placed(body.centre) && is_between(body.velocity.x.floor(), -2, 1) &&
               is_between(body.velocity.y.floor(), -2, 1);
    };
    const auto is_good_ship = [&](const Ship& ship) {
        return is_sane(ship.body) && is_ship(ship.kind) &&
               is_between(ship.passenger, Ship::nobody, state.penguins.size() - 1) &&
               is_between(ship.carried_ticks, 0, abduction_ticks);
    };
    const auto is_good_penguin = [&](const Penguin& one) {
        return is_placed(one.feet) && one.doing <= Penguin::Doing::gone;
    };
    const auto is_good_shot = [&](const Shot& shot) { return is_sane(shot.body) && shot.kind <= ShotKind::bomb; };
    const auto is_good_effect = [&](const Effect& one) {
        return is_placed(one.centre) && one.kind <= Effect::Kind::warp;
    };
    const auto is_count = [](int32_t count) { return is_between(count, 0, 1 << 30); };
    const Sphere& sphere = state.sphere;
    return is_sane(sphere.body) && is_between(sphere.health, 0, sphere_rules.health) && is_count(sphere.shield_ticks) &&
           is_count(sphere.spread_ticks) && is_placed(state.camera) && is_placed(state.camera_before) &&
           is_count(state.ticks) && is_count(state.wave_ticks) && is_count(state.score) &&
           is_between(state.clock, 0, State::clock_period) && state.outcome <= Outcome::penguins_lost &&
           state.used.has_room_for_exactly(map.header().placement_count) &&
           std::ranges::all_of(state.ships, is_good_ship) && std::ranges::all_of(state.penguins, is_good_penguin) &&
           std::ranges::all_of(state.shots, is_good_shot) && std::ranges::all_of(state.effects, is_good_effect);
}

}  // namespace

std::string_view Play::music(Bytes level) {
    return TileMap{level}.header().scenery == 0 ? "penguins/snow" : "penguins/lava";
}

bool Play::start(Bytes level, const Setup& setup) {
    penguins::start(state_, TileMap{level}, setup.state);
    return true;
}

bool Play::resume(Bytes level, ByteReader& reader) {
    if (read_fields(reader, state_) && is_possible(state_, TileMap{level})) return true;
    start(level, {});
    return false;
}

Standing Play::standing() const {
    if (!state_.is_over()) return Standing::playing;
    return state_.outcome == Outcome::won ? Standing::won : Standing::lost;
}

Input Play::steer(Bytes level, const Controls& controls) const {
    const PlayerInput held = flattened(controls.input).players[0];
    const bool thrusts = controls.is_down(Control::mouse_left);
    const bool fires_at_pointer = controls.is_down(Control::mouse_right);
    const bool fires_by_key = held.holds(Button::jump) || (held.holds(Button::fire) && !thrusts);
    const bool has_pointer = controls.pointer.x != 0 || controls.pointer.y != 0;

    Input input;
    PlayerInput& player = input.players[0];
    player = {.forward = held.forward,
              .right = held.right,
              .wants_aim_help = !fires_at_pointer && (fires_by_key || !has_pointer)};
    if (thrusts) player.press(Button::jump);
    if (fires_at_pointer || fires_by_key) player.press(Button::fire);
    const Lens lens = lens_for(TileMap{level}, controls.screen, state_.camera);
    if (has_pointer) point_at(player, lens.place_of({controls.pointer.x, controls.pointer.y}));
    return input;
}

void Game::describe_title(Page& page, const Platform& platform) {
    add_item(page, platform.pack, Item::new_game);
    add_item(page, platform.pack, Item::levels);
    page.add({own_text(platform.pack, "help"), help_row});
}

void Game::describe(Page& page, const Platform& platform) const {
    const PageId id = menu_.page_id();
    if (id == levels_page) {
        describe_levels(page, platform);
    } else if (id == tally_page) {
        describe_tally(page, platform.pack);
    } else {
        page.look = Look::story;
        page.heading = own_text(platform.pack, id == help_page ? "help" : "the_end");
        page.body = own_text(platform.pack, id == help_page ? "how" : "ending");
    }
}

void Game::describe_levels(Page& page, const Platform& platform) const {
    page.heading = menu_text(platform.pack, "levels");
    for (int32_t number = 1; number <= info.level_count(platform.pack); ++number) {
        const TileMap map{info.level(platform.pack, number)};
        const bool is_locked = platform.storage != nullptr && number > record_.levels_won + 1;
        Row row{map.title(), static_cast<uint8_t>(number - 1)};
        if (is_locked) row = {menu_text(platform.pack, "locked"), row.id, RowKind::disabled};
        row.value.add(number);
        page.add(row, is_locked ? hint_text(platform.pack, "locked") : map.hint());
    }
    page.add_back(platform.pack);
}

void Game::describe_tally(Page& page, Pack pack) const {
    const State& state = play().state();
    const auto add_fact = [&](std::string_view key, const Figure& value) {
        page.add({.label = own_text(pack, key), .kind = RowKind::fact, .value = value});
    };
    page.heading = headline_for(pack, state.outcome);
    add_fact("saved", Figure{}.add(state.penguins_left()).add("/").add(state.penguins.size()));
    add_fact("time", Figure{}.add_time(static_cast<uint32_t>(state.ticks)));
    add_fact("score", Figure{}.add(state.score));
    page.add({state.outcome == Outcome::won ? menu_text(pack, "continue") : own_text(pack, "again")});
}

void Game::act(const Platform& platform, Choice choice) {
    if (choice.kind != Choice::Kind::accept) return;
    const PageId page = menu_.page_id();
    if (page == title_page && choice.id == static_cast<uint8_t>(Item::new_game)) {
        start(platform, 1);
    } else if (page == title_page) {
        menu_.open(choice.id == help_row ? help_page : levels_page);
    } else if (page == levels_page) {
        start(platform, choice.id + 1);
    } else if (page == help_page) {
        menu_.back();
    } else if (page == ending_page) {
        show_title(platform);
    } else if (play().standing() == Standing::lost) {
        start(platform, level_number());
    } else if (level_number() < info.level_count(platform.pack)) {
        start(platform, level_number() + 1);
    } else {
        menu_.open_alone(ending_page);
    }
}

void Game::finish(const Platform& platform) {
    if (play().standing() == Standing::won && level_number() > record_.levels_won) {
        record_.levels_won = static_cast<uint8_t>(level_number());
        keep(platform);
    }
    menu_.open_alone(tally_page);
}

/// Sways over the first penguin, and shoots at whatever comes.
Input Game::idle_input(const Platform& /*platform*/) const {
    const State& state = play().state();
    Input input;
    if (state.penguins.empty()) return input;
    const Circle& body = state.sphere.body;
    const Vec2 sway{sin(Angle::wrap(state.clock * 120)) * 6 + Fixed::whole(5),
                    sin(Angle::wrap(state.clock * 240)) - Fixed::whole(5)};
    const Vec2 push = state.penguins[0].feet + sway - body.centre - body.velocity * Fixed::whole(20);
    PlayerInput& player = input.players[0];
    player.right = static_cast<int8_t>(std::clamp<int32_t>(push.x.raw / 1024, -127, 127));
    player.forward = static_cast<int8_t>(std::clamp<int32_t>(-push.y.raw / 1024, -127, 127));
    player.wants_aim_help = true;
    const auto is_near = [&](const Ship& ship) {
        return rough_length(ship.body.centre - body.centre) < Fixed::whole(7);
    };
    if (std::ranges::any_of(state.ships, is_near)) player.press(Button::fire);
    return input;
}

}  // namespace fixie::penguins
