// Follows a route: cuts corners where the walking is easy, and waits for the moment at which a stunt will work.
#pragma once

#include <cstdint>
#include <deque>

#include "authoring/bot/routes.hpp"

namespace fixie::bot {

class Navigator {
public:
    enum class Status : uint8_t {
        lost,  // it needs a new route
        walking,
        waiting,
        in_stunt,
        arrived,
    };

    explicit Navigator(Links& links);

    void follow(Route route);
    void forget_route() { status_ = Status::lost; }
    /// Blames the link that it is on, and forgets the route.
    void give_up_link();
    /// Once in each tick in which the route is followed.
    Stride advance();

    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] const Route& route() const { return route_; }
    /// The point that a traveller would be looking at.
    [[nodiscard]] Position outlook() const;
    /// A barrel that is in the way a little further on, or null.
    [[nodiscard]] const Thing* barrel_ahead() const;

private:
    [[nodiscard]] const Player& player() const { return player_of(ground().state()); }
    [[nodiscard]] const Ground& ground() const { return links_->ground(); }
    [[nodiscard]] const Waypoint& waypoint(size_t step) const { return links_->waypoints()[route_.links[step].to]; }
    [[nodiscard]] double distance_to(size_t step) const;
    [[nodiscard]] bool is_walk(size_t step) const;
    [[nodiscard]] bool is_being_moved(size_t step) const;
    [[nodiscard]] Stroll stroll_to(size_t step) const;
    [[nodiscard]] bool can_cut_to(size_t step) const;

    Stride walk();
    Stride prepare_stunts();
    bool find_stunts(Allowance allowance);
    Stride do_stunt();

    Links* links_;
    Rehearsal rehearsal_;
    StuntFinder finder_;
    Route route_;
    size_t step_ = 0;           // the link whose end it is heading for, or waiting at
    std::deque<Stunt> stunts_;  // those of the next links, up to a place where it is safe to stop
    int32_t ticks_waited_ = 0;
    Status status_ = Status::lost;
};

}  // namespace fixie::bot
