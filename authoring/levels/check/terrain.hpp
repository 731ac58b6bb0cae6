// Where the player can get in one move, by walking, dropping, riding or jumping, with given cards and signals.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "authoring/levels/check/progress.hpp"
#include "engine/world/world.hpp"

namespace fixie::check {

/// Somewhere to stand: a cell's ordinal or, after those, the top of a prop that leaves room round it.
using Spot = int32_t;

class Terrain {
public:
    Terrain(Level level, int32_t difficulty);

    void set_progress(const Progress& progress);
    [[nodiscard]] bool is_present(const Thing& thing) const;

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] int32_t spot_count() const { return static_cast<int32_t>(spots_.size()); }
    [[nodiscard]] Cell cell_of(Spot spot) const { return spots_[spot].cell; }

    /// Teleporters included.
    const std::vector<Spot>& moves_from(Spot spot);

    /// Those from which a thing can be taken or worked or, if it is a monster or a barrel, shot.
    [[nodiscard]] std::vector<Spot> spots_near(const Thing& thing) const;

private:
    /// The heights between which a floor can be met, and the ceiling at its highest.
    struct Stand {
        int32_t low = 0, high = 0, ceiling = 0;
    };

    struct SpotData {
        Cell cell = 0;
        std::vector<const Thing*> props;  // those that fill the cell, or the one that the spot is the top of
        std::vector<Spot> tops;           // of the other props in the cell
        std::vector<const Thing*> teleporters;
        bool can_change = false;  // with progress
        Stand stand;
        std::optional<std::vector<Spot>> moves;
        bool moves_can_change = false;
    };

    struct Flight;

    void add_prop(const Thing& prop);
    [[nodiscard]] bool fills_its_cell(const Thing& prop) const;
    [[nodiscard]] Stand bare_stand(Cell cell) const;
    [[nodiscard]] Stand stand_of(const SpotData& spot) const;
    [[nodiscard]] bool is_too_narrow(Cell cell, const Edge& edge) const;
    [[nodiscard]] int32_t shared_rise(Cell from, Cell to) const;

    void take_off(Spot from, std::vector<Spot>& moves);
    void fly(Spot from, const Flight& first, std::vector<Spot>& moves);
    std::optional<Flight> cross(Spot from, const Flight& flight, const Edge& edge, std::vector<Spot>& moves);
    void land_on_props(Spot from, const Flight& flight, std::vector<Spot>& moves);

    World world_;
    int32_t difficulty_;
    Progress progress_;
    std::vector<SpotData> spots_;
    std::vector<uint32_t> last_flight_;  // by spot: the number of the last flight that passed over it
    uint32_t flights_ = 0;
};

}  // namespace fixie::check
