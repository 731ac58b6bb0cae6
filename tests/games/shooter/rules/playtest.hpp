// Plays a small level through the real `tick`. Lengths are in squares, and angles in degrees.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "authoring/levels/load.hpp"
#include "games/shooter/rules/looks.hpp"
#include "games/shooter/rules/rules.hpp"

namespace fixie::shooter {

/// Inside a test, GoogleTest hides the name `Setup`.
using Options = Setup;
inline constexpr Options invulnerable{.invulnerable = true};

inline constexpr PlayerInput forward{.forward = 127};
inline constexpr PlayerInput backward{.forward = -127};
constexpr PlayerInput with(Button button, PlayerInput input = {}) {
    input.press(button);
    return input;
}
inline constexpr PlayerInput fire = with(Button::fire);
inline constexpr PlayerInput helped_fire = with(Button::fire, {.wants_aim_help = true});

constexpr double squares(Fixed length) { return length.raw / 65536.0; }
constexpr Fixed fixed(double squares) { return {static_cast<int32_t>(squares * 65536)}; }
inline double x_of(const Position& position) { return squares(position.point.x); }
inline double y_of(const Position& position) { return squares(position.point.y); }
inline double z_of(const Position& position) { return position.z / 1024.0; }
inline double distance(const Position& a, const Position& b) { return squares(length(a.point - b.point)); }

/// The same level with a sector for each square that is not solid.
LoadedLevel as_sectors(const LoadedLevel& grid);

class Playtest {
public:
    explicit Playtest(LoadedLevel level, const Options& options = {});

    void tick(const PlayerInput& input = {});
    void hold(const PlayerInput& input, int ticks);
    void wait(int ticks) { hold({}, ticks); }
    /// For one tick, and then lets go for one.
    void tap(const PlayerInput& input);
    /// False if it has not come true after `ticks`.
    bool hold_until(const PlayerInput& input, const std::function<bool()>& condition, int ticks = 600);
    bool wait_until(const std::function<bool()>& condition, int ticks = 600) {
        return hold_until({}, condition, ticks);
    }

    void face(int angle) { player().angle = degrees(angle); }
    void face(const Position& position) { player().angle = angle_of(position.point - player().position.point); }
    void move_to(double x, double y);
    /// In hand, with all the ammunition there is room for.
    void arm(Weapon weapon);

    [[nodiscard]] Level level() const { return level_.level(); }
    [[nodiscard]] World world() const { return world_of(*state_, level()); }
    [[nodiscard]] State& state() const { return *state_; }
    [[nodiscard]] Player& player() const { return state_->players[0]; }
    [[nodiscard]] double x() const { return x_of(player().position); }
    [[nodiscard]] double y() const { return y_of(player().position); }
    [[nodiscard]] double z() const { return z_of(player().position); }
    [[nodiscard]] int health() const { return player().kit.health; }
    /// From south to north, and then from west to east.
    [[nodiscard]] Monster& monster(int index = 0) const { return state_->monsters[index]; }
    [[nodiscard]] Monster& monster(ThingKind kind) const;
    [[nodiscard]] int count_present(ThingKind kind) const;
    [[nodiscard]] int shots_flying() const;
    [[nodiscard]] Gap gap_at(double x, double y) const;
    [[nodiscard]] int times_heard(std::string_view name) { return heard_[name]; }
    /// The latest of that name.
    [[nodiscard]] SoundEvent sound(std::string_view name) { return latest_[name]; }

private:
    LoadedLevel level_;
    std::unique_ptr<State> state_ = std::make_unique<State>();
    std::map<std::string_view, int> heard_;
    std::map<std::string_view, SoundEvent> latest_;
};

/// Runs each test on a grid, and again on the same level made of sectors.
class InBothWorlds : public testing::TestWithParam<WorldKind> {
protected:
    /// `rows` are the map's, from the north and with blanks between them. Monsters are their initials, in lower case,
    /// and face west (v is the surveyor, o the bomber, w the bulwark, F the foreman); `B` is a barrel and `D` a door.
    static Playtest begin(std::string rows, const std::string& more = "", const Options& options = {});
};

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name.
#define SUITE_IN_BOTH_WORLDS(Suite)                                                         \
    using Suite = InBothWorlds;                                                             \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(WorldKind::grid, WorldKind::sectors), \
                             [](const auto& test) { return test.param == WorldKind::grid ? "Grid" : "Sectors"; })
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace fixie::shooter
