// A jump is followed from edge to edge by the shortest way, as a player who steers in the air would go. Walking and
// dropping are jumps of no length.
#include "authoring/levels/check/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <queue>
#include <set>
#include <utility>

#include "authoring/levels/check/leap.hpp"
#include "authoring/levels/meaning.hpp"
#include "games/shooter/rules/abilities.hpp"

namespace fixie::check {
namespace {

using shooter::player_body;

constexpr double shooting_range = 12;  // squares

Vec2 nearest_point(const Edge& edge, Vec2 to) {
    const Fixed along = dot(to - edge.start, edge.along);
    if (along.raw <= 0) return edge.start;
    return dot(to - edge.end, edge.along).raw >= 0 ? edge.end : edge.start + edge.along * along;
}

}  // namespace

/// The player over a cell, having come `travelled` squares through the air.
struct Terrain::Flight {
    Cell cell;
    Vec2 point;
    double travelled;
    int32_t peak;       // the highest that the feet can be
    double peak_until;  // how far they can put off falling

    [[nodiscard]] int32_t feet(double after) const { return peak - fall_after(after - peak_until); }
    void duck_under(int32_t ceiling) {
        if (feet(travelled) + player_body.height <= ceiling) return;
        peak = ceiling - player_body.height;
        peak_until = travelled;
    }
    bool operator<(const Flight& other) const { return travelled > other.travelled; }
};

Terrain::Terrain(Level level, int32_t difficulty) : world_{level, nullptr}, difficulty_{difficulty} {
    spots_.resize(world_.cell_count());
    for (Spot spot = 0; spot < world_.cell_count(); ++spot) {
        spots_[spot].cell = world_.cell_at_ordinal(spot);
        const CellType& type = world_.type(spots_[spot].cell);
        const Mover* mover = type.motion == Motion::none ? nullptr : &level.movers()[type.mover];
        spots_[spot].can_change = mover != nullptr && (mover->lock != 0 || mover->waits_for != 0);
    }
    for (const Thing& thing : level.things()) {
        if (is_solid(kind_of(thing))) add_prop(thing);
    }
    for (SpotData& spot : spots_) spot.stand = stand_of(spot);
    last_flight_.resize(spots_.size());
    for (const Thing& thing : level.things()) {
        if (kind_of(thing) != ThingKind::teleporter) continue;
        for (const Spot spot : spots_near(thing)) spots_[spot].teleporters.push_back(&thing);
    }
}

void Terrain::add_prop(const Thing& prop) {
    Spot spot = world_.ordinal(prop.cell);
    const bool can_change = prop.waits_for != 0 || spots_[spot].can_change;
    if (!fills_its_cell(prop)) {
        spots_[spot].tops.push_back(spot_count());
        spot = spot_count();
        spots_.push_back({.cell = prop.cell});
    }
    spots_[spot].props.push_back(&prop);
    spots_[spot].can_change = can_change;
}

/// Among sectors: whether it plugs a passage, with walls close on both sides and openings before and behind it.
bool Terrain::fills_its_cell(const Thing& prop) const {
    const Vec2 centre = prop.point.position();
    if (world_.level().is_grid()) return distance(centre, world_.centre(prop.cell)) < 0.25;
    std::vector<Edge> edges;
    edges.reserve(world_.edge_count(prop.cell));
    for (int32_t index = 0; index < world_.edge_count(prop.cell); ++index)
        edges.push_back(world_.edge(prop.cell, index));
    const auto is_close_wall = [&](const Edge& edge) {
        const double room_needed = in_squares(half_width_of(kind_of(prop)) + player_body.radius * 2);
        return edge.beyond == no_cell && distance(centre, nearest_point(edge, centre)) < room_needed;
    };
    // Going round the sector, close walls and openings must take turns at least twice.
    std::vector<int32_t> are_walls;
    for (const Edge& edge : edges) {
        if (is_close_wall(edge) || edge.beyond != no_cell) are_walls.push_back(edge.beyond == no_cell ? 1 : 0);
    }
    return std::ranges::unique(are_walls).begin() - are_walls.begin() >= 4;
}

bool Terrain::is_present(const Thing& thing) const {
    return lowest_difficulty(thing) <= difficulty_ && progress_.allows(thing.waits_for);
}

Terrain::Stand Terrain::bare_stand(Cell cell) const {
    const CellType& type = world_.type(cell);
    const Stand at_rest{type.floor, type.floor, type.ceiling};
    if (type.motion == Motion::none) return at_rest;
    const Mover& mover = world_.level().movers()[type.mover];
    if (!progress_.frees(mover)) return at_rest;
    const Gap moved = World::gap_at_offset(type, mover.travel);
    if (mover.kind == MoverKind::door) return {moved.floor, moved.floor, moved.ceiling};
    return {std::min(at_rest.low, moved.floor), std::max(at_rest.low, moved.floor),
            std::max(at_rest.ceiling, moved.ceiling)};
}

Terrain::Stand Terrain::stand_of(const SpotData& spot) const {
    const Stand bare = bare_stand(spot.cell);
    Stand stand = bare;
    for (const Thing* prop : spot.props) {
        if (!is_present(*prop)) continue;
        const bool has_room_on_top = bare.ceiling - bare.high - shooter::prop_height >= player_body.height;
        const bool can_be_burst = kind_of(*prop) == ThingKind::barrel;
        if (!can_be_burst) stand.low = bare.low + shooter::prop_height;
        if (!can_be_burst || has_room_on_top) stand.high = bare.high + shooter::prop_height;
    }
    return stand;
}

void Terrain::set_progress(const Progress& progress) {
    progress_ = progress;
    for (SpotData& spot : spots_) {
        if (spot.can_change) spot.stand = stand_of(spot);
        if (spot.moves_can_change) spot.moves.reset();
    }
}

bool Terrain::is_too_narrow(Cell cell, const Edge& edge) const {
    if (distance(edge.start, edge.end) >= 2 * in_squares(player_body.radius)) return false;
    const auto is_by_a_wall = [&](Vec2 end) {
        for (const Cell side : {cell, edge.beyond}) {
            for (int32_t index = 0; index < world_.edge_count(side); ++index) {
                const Edge wall = world_.edge(side, index);
                if (wall.beyond == no_cell && (wall.start == end || wall.end == end)) return true;
            }
        }
        return false;
    };
    return is_by_a_wall(edge.start) && is_by_a_wall(edge.end);
}

/// A jump sets off from a lift at its highest, which lifts a neighbour on the same mover just as far.
int32_t Terrain::shared_rise(Cell from, Cell to) const {
    const CellType& first = world_.type(from);
    const CellType& second = world_.type(to);
    if (first.motion != second.motion || first.mover != second.mover) return 0;
    const Stand stand = bare_stand(to);
    return stand.high - stand.low;
}

std::optional<Terrain::Flight> Terrain::cross(Spot from, const Flight& flight, const Edge& edge,
                                              std::vector<Spot>& moves) {
    if (edge.beyond == no_cell || is_too_narrow(flight.cell, edge)) return {};
    const Spot beyond = world_.ordinal(edge.beyond);
    spots_[from].moves_can_change |= spots_[beyond].can_change;
    const Stand under = spots_[world_.ordinal(flight.cell)].stand;
    const Stand next = spots_[beyond].stand;

    Flight onward = flight;
    onward.cell = edge.beyond;
    onward.point = nearest_point(edge, flight.point);
    onward.travelled += distance(flight.point, onward.point);
    const int32_t feet = onward.feet(onward.travelled);
    const int32_t sill = next.low + shared_rise(cell_of(from), edge.beyond);
    const bool has_headroom =
        std::min(under.ceiling, next.ceiling) - std::max(under.low, next.low) >= player_body.height;
    if (feet < under.low || sill > feet + player_body.step || !has_headroom) return {};
    moves.push_back(beyond);
    onward.duck_under(next.ceiling);
    land_on_props(from, onward, moves);
    // From a floor that is no lower, a fresh jump does better.
    return next.low < spots_[from].stand.high ? std::optional{onward} : std::nullopt;
}

void Terrain::land_on_props(Spot from, const Flight& flight, std::vector<Spot>& moves) {
    for (const Spot top : spots_[world_.ordinal(flight.cell)].tops) {
        const SpotData& spot = spots_[top];
        spots_[from].moves_can_change |= spot.can_change;
        const Thing& prop = *spot.props[0];
        const double away = distance(flight.point, prop.point.position()) - in_squares(half_width_of(kind_of(prop)));
        const bool is_in_range = spot.stand.low <= flight.feet(flight.travelled + away) + player_body.step;
        if (is_in_range && spot.stand.ceiling - spot.stand.low >= player_body.height) moves.push_back(top);
    }
}

void Terrain::fly(Spot from, const Flight& first, std::vector<Spot>& moves) {
    ++flights_;
    std::priority_queue<Flight> pending;
    for (pending.push(first); !pending.empty();) {
        const Flight flight = pending.top();
        pending.pop();
        if (std::exchange(last_flight_[world_.ordinal(flight.cell)], flights_) == flights_) continue;
        for (int32_t index = 0; index < world_.edge_count(flight.cell); ++index) {
            const Cell beyond = world_.neighbour(flight.cell, index);
            if (beyond == no_cell || last_flight_[world_.ordinal(beyond)] == flights_) continue;
            if (const auto onward = cross(from, flight, world_.edge(flight.cell, index), moves)) pending.push(*onward);
        }
    }
}

void Terrain::take_off(Spot from, std::vector<Spot>& moves) {
    const SpotData& spot = spots_[from];
    const auto leap_from = [&](Vec2 point, Fixed overhang) {
        Flight flight{spot.cell, point, 0, spot.stand.high + shooter::jump_height, rising_distance};
        flight.duck_under(spot.stand.ceiling);
        flight.peak_until += in_squares(overhang);
        return flight;
    };
    if (from >= world_.cell_count()) {
        const Thing& prop = *spot.props[0];
        const Flight leap = leap_from(prop.point.position(), half_width_of(kind_of(prop)) + player_body.radius);
        moves.push_back(world_.ordinal(spot.cell));
        land_on_props(from, leap, moves);
        fly(from, leap, moves);
        return;
    }
    for (int32_t index = 0; index < world_.edge_count(spot.cell); ++index) {
        const Edge edge = world_.edge(spot.cell, index);
        // About one jump for each square of the edge's length.
        const int32_t gaps = std::clamp(static_cast<int32_t>(std::ceil(distance(edge.start, edge.end))), 1, 32);
        for (int32_t sample = 0; sample <= gaps; ++sample) {
            const Vec2 point = edge.start + (edge.end - edge.start) / gaps * Fixed::whole(sample);
            const auto onward = cross(from, leap_from(point, player_body.radius), edge, moves);
            if (onward) fly(from, *onward, moves);
        }
    }
}

const std::vector<Spot>& Terrain::moves_from(Spot spot) {
    SpotData& data = spots_[spot];
    if (data.moves) return *data.moves;
    data.moves_can_change = data.can_change || !data.teleporters.empty();
    std::vector<Spot> moves;
    take_off(spot, moves);
    for (const Thing* pad : data.teleporters) {
        for (const Thing& other : world_.level().things()) {
            if (shooter::leads_to(*pad, other) && is_present(*pad) && is_present(other))
                moves.push_back(world_.ordinal(other.cell));
        }
    }
    std::ranges::sort(moves);
    data.moves.emplace(moves.begin(), std::ranges::unique(moves).begin());
    return *data.moves;
}

std::vector<Spot> Terrain::spots_near(const Thing& thing) const {
    const ThingKind kind = kind_of(thing);
    const bool is_shot = is_monster(kind) || kind == ThingKind::barrel;
    const bool is_worked = kind == ThingKind::lever || kind == ThingKind::terminal;
    const double range = is_shot ? shooting_range : 1.0 * shooter::touching_reach / height_per_square;
    const Vec2 foot = thing.point.position();
    const Stand ground = bare_stand(thing.cell);
    const auto is_close_enough = [&](Vec2 nearest, Stand stand) {
        const int32_t lift = is_worked ? 0 : shooter::eye_height;
        const int32_t apart =
            std::max({0, stand.low + lift - ground.high, ground.low - stand.high - shooter::jump_height - lift});
        if (is_shot || is_worked) return is_shot || apart <= shooter::prop_height;
        const Fixed across = abs(nearest.x - foot.x) + abs(nearest.y - foot.y) + player_body.radius;
        return to_height(across) + apart <= shooter::touching_reach;
    };

    std::vector<Spot> found{world_.ordinal(thing.cell)};
    std::vector<Cell> cells{thing.cell};
    std::set<Cell> seen{thing.cell};
    for (size_t next = 0; next < cells.size(); ++next) {
        const Stand here = bare_stand(cells[next]);
        for (int32_t index = 0; index < world_.edge_count(cells[next]); ++index) {
            const Edge edge = world_.edge(cells[next], index);
            if (edge.beyond == no_cell || seen.contains(edge.beyond)) continue;
            const Stand there = bare_stand(edge.beyond);
            const Vec2 nearest = nearest_point(edge, foot);
            if (std::min(here.ceiling, there.ceiling) <= std::max(here.low, there.low) ||
                distance(nearest, foot) > range)
                continue;
            seen.insert(edge.beyond);
            cells.push_back(edge.beyond);
            const Spot spot = world_.ordinal(edge.beyond);
            if (is_close_enough(nearest, spots_[spot].stand)) found.push_back(spot);
        }
    }
    return found;
}

}  // namespace fixie::check
