#include "authoring/bot/navigator.hpp"

#include <algorithm>
#include <utility>

namespace fixie::bot {
namespace {

// In squares.
constexpr double longest_short_cut = 6;
constexpr double passing_distance = 0.3;
constexpr double run_up = 1.2;

constexpr int32_t ticks_between_tries = 3;
constexpr size_t links_looked_ahead = 7;

}  // namespace

Navigator::Navigator(Links& links) : links_{&links}, rehearsal_{links.ground().level()}, finder_{links.ground()} {}

void Navigator::follow(Route route) {
    route_ = std::move(route);
    step_ = 0;
    ticks_waited_ = 0;
    stunts_.clear();
    status_ = Status::walking;
    // There is no need to go back to the nearest waypoint.
    if (is_walk(1)) {
        const Stroll stroll = stroll_to(1);
        if (stroll.arrives && !stroll.meets_machine && stroll.pad == nullptr) step_ = 1;
    }
}

void Navigator::give_up_link() {
    const bool is_leaving = status_ != Status::walking || step_ == 0;
    const size_t blamed = is_leaving ? step_ + 1 : step_;
    if (blamed < route_.links.size()) links_->distrust(route_.links[blamed - 1].to, route_.links[blamed].to);
    forget_route();
}

double Navigator::distance_to(size_t step) const { return distance(player().position.point, waypoint(step).point); }

bool Navigator::is_walk(size_t step) const {
    if (step >= route_.links.size()) return false;
    return route_.links[step].kind == Link::Kind::walk && route_.links[step].barrel == nullptr;
}

bool Navigator::is_being_moved(size_t step) const {
    if (step >= route_.links.size()) return false;
    const CellType& type = ground().at_best().type(waypoint(step).cell);
    return type.motion != Motion::none && ground().is_under_way(type.mover);
}

Stroll Navigator::stroll_to(size_t step) const {
    const World world = ground().at_best();
    Position feet = player().position;
    // Going down stairs at a run is mostly flying, and a door's floor may still be on its way down.
    const CellType& type = world.type(feet.cell);
    if (!is_standing(player()) || type.motion != Motion::none) feet.z = static_cast<Height>(world.gap(type).floor);
    Stroll stroll = ground().stroll(world, feet, waypoint(step).point);
    stroll.arrives &= stroll.end.cell == waypoint(step).cell && waypoint(step).is_level_with(world, stroll.end.z);
    return stroll;
}

bool Navigator::can_cut_to(size_t step) const {
    if (distance_to(step) > longest_short_cut) return false;
    // A route that steps off a teleporter and on again means it.
    const bool is_at_pad = links_->pad_at(route_.links[step].to) != nullptr;
    if (is_at_pad && player().on_teleporter && links_->pad_at(route_.links[step - 1].to) == nullptr) return false;
    const Stroll stroll = stroll_to(step);
    return stroll.is_easy() && (stroll.pad == nullptr || is_at_pad);
}

Stride Navigator::advance() {
    if (status_ == Status::lost) return {};
    if (status_ == Status::in_stunt) return do_stunt();
    status_ = Status::walking;
    while (is_walk(step_ + 1) && !is_being_moved(step_ + 1) &&
           (distance_to(step_) < passing_distance || can_cut_to(step_ + 1)))
        ++step_;
    if (is_being_moved(step_) || is_being_moved(step_ + 1)) {
        status_ = Status::waiting;
        return {is_being_moved(step_) ? Vec2{} : velocity_to_reach(player(), waypoint(step_).point)};
    }
    const bool stunt_is_next = step_ + 1 < route_.links.size() && route_.links[step_ + 1].kind != Link::Kind::walk;
    return stunt_is_next && distance_to(step_) < run_up ? prepare_stunts() : walk();
}

Stride Navigator::walk() {
    const Vec2 goal = waypoint(step_).point;
    const bool is_there = distance_to(step_) < passing_distance;
    if (is_there) status_ = step_ + 1 == route_.links.size() ? Status::arrived : Status::waiting;
    const bool is_time_to_check = now(ground().state()) % 8 == 0 && is_standing(player());
    const bool is_on_machine = ground().machine_at(player().position.cell) != nullptr;
    if (is_time_to_check && !is_on_machine && !stroll_to(step_).arrives && step_ > 0) forget_route();
    // Aiming a little short of the slide keeps the turns tight without slowing down for each waypoint.
    if (is_walk(step_ + 1))
        return {resized(goal - player().position.point - player().velocity, in_squares(running_speed))};
    return {velocity_to_reach(player(), goal)};
}

/// Walks on to where the stunts begin, and sets off as soon as a rehearsal works.
Stride Navigator::prepare_stunts() {
    const Link& link = route_.links[step_ + 1];
    const bool is_there = distance_to(step_) < passing_distance;
    if (is_there) {
        status_ = Status::waiting;
        ++ticks_waited_;
    }
    // A door may need a moment, and a machine a whole cycle. After that, it gets less fussy.
    const int32_t cycle = seconds(1) + (link.machine != nullptr ? int32_t{link.machine->ticks} : 0);
    const bool is_in_danger = ground().crushes(player().position.cell);
    const bool is_burning = ground().at_best().type(player().position.cell).damage != 0;
    const Allowance allowance{
        .jump = link.kind == Link::Kind::jump || link.machine == nullptr || is_burning || ticks_waited_ > cycle,
        .crushing = is_in_danger || (ticks_waited_ > 2 * cycle && ground().state().setup.invulnerable)};
    if (now(ground().state()) % ticks_between_tries == 0 && find_stunts(allowance)) {
        status_ = Status::in_stunt;
        return do_stunt();
    }
    if (ticks_waited_ > (link.machine != nullptr ? 3 * cycle : cycle)) give_up_link();
    return {velocity_to_reach(player(), waypoint(step_).point)};
}

bool Navigator::find_stunts(Allowance allowance) {
    stunts_.clear();
    rehearsal_.begin(ground().state());
    for (size_t step = step_ + 1; step < route_.links.size(); ++step) {
        const std::optional<Stunt> stunt = finder_.find(rehearsal_, waypoint(step - 1), waypoint(step), allowance);
        if (!stunt) return false;
        stunts_.push_back(*stunt);
        if (!ground().crushes(waypoint(step).cell)) break;
        allowance.jump = true;
    }
    return true;
}

Stride Navigator::do_stunt() {
    const World world = ground().at_present();
    if (stunts_.front().has_landed(world, player())) {
        stunts_.pop_front();
        ++step_;
        ticks_waited_ = 0;
        if (stunts_.empty()) {
            status_ = Status::walking;
            return advance();
        }
    }
    const Stride stride = stunts_.front().stride(player());
    if (stunts_.front().has_failed(world, player())) give_up_link();
    return stride;
}

Position Navigator::outlook() const {
    size_t step = step_;
    while (step + 1 < route_.links.size() && distance_to(step) < (step == step_ ? 1.5 : 0.75)) ++step;
    return waypoint(step).in(ground().at_present());
}

const Thing* Navigator::barrel_ahead() const {
    if (status_ == Status::lost) return nullptr;
    for (size_t step = step_; step < std::min(route_.links.size(), step_ + links_looked_ahead); ++step) {
        if (route_.links[step].barrel != nullptr) return route_.links[step].barrel;
    }
    return nullptr;
}

}  // namespace fixie::bot
