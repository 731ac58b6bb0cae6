#include "authoring/bot/bot.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/shooter/rules/arsenal.hpp"

namespace fixie::bot {
namespace {

using Status = Navigator::Status;

constexpr int32_t ticks_between_plans = seconds(1.5);
constexpr int32_t ticks_to_linger = seconds(0.45);  // with an eye on where a foe has gone
constexpr int32_t ticks_until_stuck = seconds(1.5);
constexpr int32_t ticks_without_errand = seconds(6);
constexpr int32_t ticks_without_progress = seconds(180);

}  // namespace

Bot::Bot(const State& state, Level level)
    : ground_{state, level},
      links_{ground_},
      errands_{links_},
      navigator_{links_},
      lookout_{ground_},
      footwork_{ground_},
      random_{state.setup.seed} {}

PlayerInput Bot::play() {
    PlayerInput input;
    is_plan_stale_ |= links_.update() || (errand_ && errands_.is_done(*errand_));
    if (player().teleported) {
        const bool was_meant = navigator_.status() == Status::lost || navigator_.route().pad != nullptr;
        was_meant ? navigator_.forget_route() : navigator_.give_up_link();
    }
    if (needs_plan()) plan();

    const std::optional<Mark> foe = lookout_.watch(errand_ ? errand_->monster : -1);
    const std::optional<Mark> mark = foe ? foe : find_obstacle();
    if (mark) {
        last_mark_ = mark;
        saw_mark_at_ = now(state());
    }
    if (now(state()) > saw_mark_at_ + ticks_to_linger) last_mark_.reset();

    Stride stride;
    if (last_mark_ && is_free_to_fight()) {
        const bool is_armed = choose_weapon(player(), *last_mark_).has_value();
        const Weapon weapon = is_armed ? player().wanted_weapon : Weapon::wrench;
        stride.velocity = footwork_.circle(*last_mark_, favourite_range(weapon, *last_mark_));
        navigator_.forget_route();
        moved_at_ = had_errand_at_ = now(state());
    } else {
        stride = travel(input);
    }
    if (last_mark_) {
        const Aim aim = aim_at(player(), *last_mark_);
        input.turn = turning_.track(player().angle, aim.angle);
        input.look = pitching_.track(player().pitch, aim.pitch);
        if (mark) shoot(input, *mark);
    } else {
        look_ahead(input, stride);
    }
    press(input, stride, player().angle + Angle::wrap(input.turn));
    watch_progress();
    return input;
}

bool Bot::is_level_changing() const {
    for (int32_t mover = 0; mover < state().movers.offsets.size(); ++mover) {
        if (ground_.is_under_way(mover)) return true;
    }
    return false;
}

/// Otherwise it shoots as it goes.
bool Bot::is_free_to_fight() const {
    const Cell cell = player().position.cell;
    if (navigator_.status() == Status::in_stunt || ground_.machine_at(cell) != nullptr) return false;
    return ground_.at_best().type(cell).damage == 0 && !(errand_ && errand_->is_urgent);
}

bool Bot::needs_plan() const {
    const Status status = navigator_.status();
    if (status == Status::in_stunt || !is_standing(player()) || now(state()) < wriggles_until_) return false;
    const int32_t age = now(state()) - planned_at_;
    if (last_mark_ && is_free_to_fight()) return age >= ticks_between_plans / 2;
    if (!errand_ && age < ticks_between_plans / 4) return is_plan_stale_;
    return is_plan_stale_ || status == Status::lost || (status == Status::walking && age >= ticks_between_plans);
}

void Bot::plan() {
    planned_at_ = now(state());
    is_plan_stale_ = false;
    ticks_finishing_ = 0;
    errand_.reset();
    navigator_.forget_route();
    const WaypointId here = links_.locate(player());
    if (here == no_waypoint) {
        moved_at_ = -ticks_until_stuck;
        return;
    }
    // The way that a level's maker meant is seldom a daring one.
    for (const Nerve nerve : {Nerve::modest, Nerve::daring}) {
        const Routes routes{links_, here, nerve};
        errand_ = errands_.choose(routes);
        if (!errand_) continue;
        navigator_.follow(routes.route_to(errand_->place));
        return;
    }
    errands_.forget_failures();
}

/// A barrel in the way, or something that the errand is to shoot.
std::optional<Mark> Bot::find_obstacle() const {
    const Thing* thing = navigator_.barrel_ahead();
    if (thing == nullptr && errand_ && errand_->kind == Errand::Kind::shoot) thing = errand_->thing;
    if (thing == nullptr || state().triggered[index_of(ground_.level(), *thing)]) return {};
    const std::optional<Mark> mark = mark_on(ground_, *thing);
    return mark && choose_weapon(player(), *mark) ? mark : std::nullopt;
}

Stride Bot::travel(PlayerInput& input) {
    Stride stride = navigator_.advance();
    const Status status = navigator_.status();
    outlook_.reset();
    if (status != Status::lost) outlook_ = navigator_.outlook();
    if (status == Status::arrived) stride = finish_errand(input);
    if (status == Status::in_stunt) {
        moved_at_ = now(state());
        return stride;
    }
    stride = get_unstuck(stride);
    const Cell cell = player().position.cell;
    if (ground_.machine_at(cell) == nullptr && ground_.at_best().type(cell).damage == 0)
        stride.velocity = footwork_.dodge(stride.velocity);
    return stride;
}

/// At the end of the route: leans towards the thing, and jumps for it or works it if need be.
Stride Bot::finish_errand(PlayerInput& input) {
    if (!errand_) return {};
    const Thing* pad = navigator_.route().pad;
    const Thing* thing = pad != nullptr ? pad : errand_->thing;
    const Waypoint& place = links_.waypoints()[navigator_.route().links.back().to];
    int32_t patience = seconds(1.5);
    for (const Cell cell : {Cell{place.cell}, thing != nullptr ? Cell{thing->cell} : Cell{place.cell}}) {
        if (const Mover* machine = ground_.machine_at(cell)) patience += machine->ticks;
    }
    const bool is_hunt = pad == nullptr && errand_->kind == Errand::Kind::hunt;
    if (++ticks_finishing_ > (is_hunt ? seconds(0.5) : patience)) {
        if (pad == nullptr) errands_.note_failure(*errand_);
        navigator_.forget_route();
    }
    if (thing == nullptr || (pad == nullptr && errand_->kind != Errand::Kind::touch))
        return {velocity_to_reach(player(), place.point)};
    const Position foot = position_of(ground_.at_present(), *thing);
    outlook_ = foot;
    if (ticks_finishing_ % 8 == 0) input.press(Button::use);
    const Vec2 leaning = place.point + at_most(foot.point - place.point, Fixed::ratio(9, 20));
    const bool is_overhead = foot.z > player().position.z + player_body.step;
    return {velocity_to_reach(player(), leaning), is_overhead && ticks_finishing_ > 8};
}

Stride Bot::get_unstuck(Stride stride) {
    const int32_t tick = now(state());
    if (tick < wriggles_until_) return {footwork_.safest(wriggle_)};
    const bool is_trying = navigator_.status() == Status::walking || moved_at_ < 0;
    if (!is_trying || distance(player().position.point, moved_to_) > 0.75) {
        moved_to_ = player().position.point;
        moved_at_ = tick;
    }
    if (tick - moved_at_ < ticks_until_stuck) return stride;
    if (navigator_.status() == Status::walking) navigator_.give_up_link();
    wriggle_ = direction_of(Angle::wrap(random_.below(256) * 256)) * running_speed;
    wriggles_until_ = tick + seconds(0.25);
    moved_at_ = wriggles_until_;
    return {wriggle_, true};
}

void Bot::shoot(PlayerInput& input, const Mark& mark) {
    const std::optional<Weapon> weapon = choose_weapon(player(), mark);
    const bool may_change =
        now(state()) > changed_weapon_at_ + seconds(1) || !can_fire(player().kit, player().wanted_weapon);
    if (weapon && *weapon != player().wanted_weapon && may_change) {
        input.slot = static_cast<uint8_t>(static_cast<int32_t>(*weapon) + 1);
        changed_weapon_at_ = now(state());
    }
    if (should_fire(ground_, mark)) input.press(Button::fire);
}

/// Faces the way it is going, and slows down until it does.
void Bot::look_ahead(PlayerInput& input, Stride& stride) {
    Angle angle = player().angle;
    Angle pitch;
    const Vec2 offset = outlook_ ? outlook_->point - player().position.point : Vec2{};
    if (outlook_ && size_of(offset) > 0.4) {
        angle = angle_of(offset);
        const double slope = height_in_squares(outlook_->z - player().position.z) / (size_of(offset) + 4);
        pitch = atan2(squares(std::clamp(slope, -0.25, 0.25)), Fixed::whole(1));
    }
    input.turn = turning_.drift_to(player().angle, angle);
    input.look = pitching_.drift_to(player().pitch, pitch);
    const bool is_burning = ground_.at_best().type(player().position.cell).damage != 0;
    if (navigator_.status() != Status::walking || is_burning || ground_.crushes(player().position.cell)) return;
    const double pace = std::clamp(1.35 - degrees_between(angle, player().angle) / 100, 0.25, 1.0);
    stride.velocity = at_most(stride.velocity, running_speed * squares(pace));
}

void Bot::watch_progress() {
    const int32_t tick = now(state());
    if (errand_ || is_level_changing()) had_errand_at_ = tick;
    if (tick % ticks_per_second != 0) return;
    int64_t achievements = state().tally.kills;
    for (size_t thing = 0; thing < ground_.level().things().size(); ++thing)
        achievements += state().triggered[static_cast<int32_t>(thing)] ? 1 : 0;
    for (int32_t signal = 0; signal < 256; ++signal) achievements += state().signals[signal] ? 1 : 0;
    if (achievements > achievements_) progressed_at_ = tick;
    achievements_ = std::max(achievements, achievements_);
    if (tick - had_errand_at_ > ticks_without_errand)
        complaint_ = "sees no way to an exit, or to anything that opens one";
    if (tick - progressed_at_ > ticks_without_progress) complaint_ = "is getting nowhere";
}

std::string Bot::purpose() const {
    if (last_mark_ && last_mark_->monster != nullptr && is_free_to_fight())
        return fmt::format("fighting a {}", name_of(last_mark_->monster->kind));
    if (!errand_) return "with nowhere to go";
    const char* doing = navigator_.status() == Status::waiting ? "waiting on the way" : "on the way";
    const Vec2 place = errand_->thing != nullptr && errand_->monster < 0 ? errand_->thing->point.position()
                                                                         : links_.waypoints()[errand_->place].point;
    const std::string_view goal = errand_->thing != nullptr ? name_of(kind_of(*errand_->thing)) : "trigger";
    return fmt::format("{} to the {} at ({:.1f}, {:.1f})", doing, goal, in_squares(place.x), in_squares(place.y));
}

}  // namespace fixie::bot
