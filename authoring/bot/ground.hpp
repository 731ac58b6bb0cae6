// The level as the bot plans with it: every door that would open is open, and every machine is out of the way.
#pragma once

#include <cstdint>
#include <vector>

#include "authoring/bot/measures.hpp"
#include "authoring/levels/check/progress.hpp"

namespace fixie::bot {

/// What a walk in a straight line meets.
struct Stroll {
    Position end;
    bool arrives = false;        // without a jump or a fall
    bool is_tight = false;       // it scrapes a wall or overhangs a drop
    bool meets_machine = false;  // a lift or a crusher that is running
    double burn = 0;             // health lost to the floor
    const Thing* pad = nullptr;  // a teleporter that it touches

    [[nodiscard]] bool is_easy() const { return arrives && !is_tight && !meets_machine && burn == 0; }
};

class Ground {
public:
    enum class Barrels : uint8_t { standing, burst };

    /// What is different after an update.
    struct Changes {
        std::vector<int32_t> movers;
        std::vector<const Thing*> things;
    };

    /// `state` outlives the ground.
    Ground(const State& state, Level level);

    /// Takes in new cards and signals, and props and teleporters that have come or gone.
    Changes update();

    [[nodiscard]] const State& state() const { return *state_; }
    [[nodiscard]] Level level() const { return level_; }
    [[nodiscard]] const check::Progress& progress() const { return progress_; }
    [[nodiscard]] World at_best() const { return {level_, best_offsets_.data()}; }
    [[nodiscard]] World at_present() const { return world_of(*state_, level_); }
    [[nodiscard]] const std::vector<Height>& best_offsets() const { return best_offsets_; }
    [[nodiscard]] bool is_present(const Thing& thing) const { return state_->present[index_of(level_, thing)]; }

    /// The mover of a lift or crusher that is running, or null.
    [[nodiscard]] const Mover* machine_at(Cell cell) const;
    /// Whether the cell is at times too low to stand in.
    [[nodiscard]] bool crushes(Cell cell) const;
    /// The lowest that the cell's floor comes, and the highest that its ceiling does.
    [[nodiscard]] Gap roomiest(Cell cell) const;
    /// The highest that the cell's floor comes.
    [[nodiscard]] int32_t top_floor(Cell cell) const;
    /// Whether a signal has set this mover off, and it has not yet come to rest.
    [[nodiscard]] bool is_under_way(int32_t mover) const;

    /// The solid things within `margin` of the rectangle with these corners.
    [[nodiscard]] std::vector<const Thing*> props_near(Vec2 a, Vec2 b, Fixed margin) const;
    /// The other teleporters that this one may lead to.
    [[nodiscard]] std::vector<const Thing*> partners_of(const Thing& pad) const;
    /// The working teleporter that feet at `position` touch, or null.
    [[nodiscard]] const Thing* pad_at(const Position& position) const;

    [[nodiscard]] Stroll stroll(const World& world, const Position& from, Vec2 to,
                                Barrels barrels = Barrels::standing) const;

private:
    const State* state_;
    Level level_;
    check::Progress progress_;
    std::vector<Height> best_offsets_;
    std::vector<bool> free_movers_;       // neither locked nor waiting for a signal
    std::vector<const Thing*> fixtures_;  // props and teleporters, present or not
    std::vector<bool> were_present_;
    std::vector<const Thing*> props_, pads_;  // those that are present, from south to north
};

}  // namespace fixie::bot
