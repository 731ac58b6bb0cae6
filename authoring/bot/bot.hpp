// A player of the shooter. It reads the state and the level, and acts through the input record alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "authoring/bot/errands.hpp"
#include "authoring/bot/footwork.hpp"
#include "authoring/bot/gaze.hpp"
#include "authoring/bot/lookout.hpp"
#include "authoring/bot/navigator.hpp"

namespace fixie::bot {

class Bot {
public:
    /// `state` has been started on `level`, and outlives the bot.
    Bot(const State& state, Level level);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    ~Bot() = default;

    /// The input for the next tick.
    PlayerInput play();

    [[nodiscard]] const Player& player() const { return player_of(state()); }
    /// Why there is no point in playing on. Empty while there is.
    [[nodiscard]] const std::string& complaint() const { return complaint_; }
    /// As in "on the way to the red_card at (3.5, 8.5)".
    [[nodiscard]] std::string purpose() const;

private:
    [[nodiscard]] const State& state() const { return ground_.state(); }
    [[nodiscard]] bool is_level_changing() const;
    [[nodiscard]] bool is_free_to_fight() const;
    [[nodiscard]] bool needs_plan() const;
    [[nodiscard]] std::optional<Mark> find_obstacle() const;

    void plan();
    Stride travel(PlayerInput& input);
    Stride finish_errand(PlayerInput& input);
    Stride get_unstuck(Stride stride);
    void shoot(PlayerInput& input, const Mark& mark);
    void look_ahead(PlayerInput& input, Stride& stride);
    void watch_progress();

    Ground ground_;
    Links links_;
    Errands errands_;
    Navigator navigator_;
    Lookout lookout_;
    Footwork footwork_;
    Gaze turning_, pitching_;
    Random random_;

    std::optional<Errand> errand_;
    std::optional<Position> outlook_;  // what it looks at when there is nothing to shoot
    std::optional<Mark> last_mark_;
    bool is_plan_stale_ = true;

    // Ticks at which something last happened.
    int32_t planned_at_ = 0, saw_mark_at_ = 0, changed_weapon_at_ = 0, moved_at_ = 0, progressed_at_ = 0;
    int32_t had_errand_at_ = 0;
    int32_t ticks_finishing_ = 0;

    Vec2 moved_to_;
    Vec2 wriggle_;
    int32_t wriggles_until_ = 0;
    int64_t achievements_ = 0;
    std::string complaint_;
};

}  // namespace fixie::bot
