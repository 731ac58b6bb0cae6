// What to do next: fetch something worth the detour, open the way, or leave.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "authoring/bot/routes.hpp"

namespace fixie::bot {

struct Errand {
    enum class Kind : uint8_t {
        touch,  // a pickup, lever, terminal or exit
        shoot,  // a barrel or a lever
        hunt,
        enter,  // a cell that sends a signal
    };

    Kind kind = Kind::touch;
    const Thing* thing = nullptr;
    int32_t monster = -1;
    WaypointId place = no_waypoint;  // from where it is done
    double cost = 0;
    bool is_urgent = false;  // it comes before fighting
};

class Errands {
public:
    explicit Errands(Links& links);

    [[nodiscard]] std::optional<Errand> choose(const Routes& routes);
    [[nodiscard]] bool is_done(const Errand& errand) const;
    /// It will not be tried from that place again.
    void note_failure(const Errand& errand) { failures_.emplace(errand.thing, errand.place); }
    void forget_failures() { failures_.clear(); }

private:
    [[nodiscard]] const Ground& ground() const { return links_->ground(); }
    [[nodiscard]] const State& state() const { return ground().state(); }
    [[nodiscard]] bool opens_the_way(Signal signal) const;
    [[nodiscard]] bool is_needed(const Thing& thing) const;

    [[nodiscard]] std::optional<double> cost_of_touching(const Thing& thing, const Waypoint& from) const;
    [[nodiscard]] std::optional<Errand> touch(const Routes& routes, const Thing& thing) const;
    [[nodiscard]] std::optional<Errand> attack(const Routes& routes, Errand errand, const Position& mark) const;
    [[nodiscard]] std::vector<Errand> ways_out(const Routes& routes) const;
    [[nodiscard]] std::vector<Errand> ways_on(const Routes& routes) const;
    [[nodiscard]] std::vector<Errand> supplies(const Routes& routes) const;
    [[nodiscard]] std::optional<Errand> first_with_way_back(const Routes& routes, const std::vector<Errand>& errands);

    Links* links_;
    std::bitset<256> useful_signals_;
    std::vector<const Thing*> monsters_;
    std::set<std::pair<const Thing*, WaypointId>> failures_;
};

}  // namespace fixie::bot
