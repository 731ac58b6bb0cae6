#include "authoring/bot/ground.hpp"

#include <algorithm>
#include <utility>

#include "engine/world/trace.hpp"

namespace fixie::bot {
namespace {

constexpr Fixed hop = Fixed::ratio(1, 5);

/// The end of a machine's travel at which its cells are roomiest.
Height roomiest_offset(Level level, size_t mover) {
    const auto opens_with_travel = [&](const CellType& type) {
        return type.mover == mover && (type.motion == Motion::floor_down || type.motion == Motion::ceiling_up);
    };
    return std::ranges::any_of(level.types(), opens_with_travel) ? Height{level.movers()[mover].travel} : Height{0};
}

}  // namespace

Ground::Ground(const State& state, Level level)
    : state_{&state}, level_{level}, best_offsets_(level.movers().size()), free_movers_(level.movers().size()) {
    for (const Thing& thing : level.things()) {
        if (is_solid(kind_of(thing)) || kind_of(thing) == ThingKind::teleporter) fixtures_.push_back(&thing);
    }
    were_present_.resize(fixtures_.size());
    update();
}

Ground::Changes Ground::update() {
    progress_.cards = player_of(*state_).cards;
    for (int32_t signal = 1; signal < 256; ++signal) progress_.signals[signal] = state_->signals[signal];
    Changes changes;
    for (size_t index = 0; index < free_movers_.size(); ++index) {
        const Mover& mover = level_.movers()[index];
        if (free_movers_[index] || !progress_.frees(mover)) continue;
        free_movers_[index] = true;
        best_offsets_[index] = mover.kind == MoverKind::door ? Height{mover.travel} : roomiest_offset(level_, index);
        changes.movers.push_back(static_cast<int32_t>(index));
    }
    for (size_t index = 0; index < fixtures_.size(); ++index) {
        if (were_present_[index] == is_present(*fixtures_[index])) continue;
        were_present_[index].flip();
        changes.things.push_back(fixtures_[index]);
    }
    if (changes.things.empty()) return changes;
    props_.clear();
    pads_.clear();
    for (const Thing* thing : fixtures_) {
        if (!is_present(*thing)) continue;
        if (is_solid(kind_of(*thing))) {
            props_.push_back(thing);
        } else if (!partners_of(*thing).empty()) {
            pads_.push_back(thing);
        }
    }
    return changes;
}

const Mover* Ground::machine_at(Cell cell) const {
    const CellType& type = at_best().type(cell);
    if (type.motion == Motion::none || !free_movers_[type.mover]) return nullptr;
    const Mover& mover = level_.movers()[type.mover];
    return mover.kind == MoverKind::door ? nullptr : &mover;
}

bool Ground::crushes(Cell cell) const {
    const Mover* machine = machine_at(cell);
    const auto is_low_at = [&](int32_t offset) {
        const Gap gap = World::gap_at_offset(at_best().type(cell), offset);
        return gap.ceiling - gap.floor < player_body.height;
    };
    return machine != nullptr && (is_low_at(0) || is_low_at(machine->travel));
}

Gap Ground::roomiest(Cell cell) const {
    return machine_at(cell) != nullptr ? widest_gap(level_, at_best().type(cell)) : at_best().gap(cell);
}

int32_t Ground::top_floor(Cell cell) const {
    const Mover* machine = machine_at(cell);
    if (machine == nullptr) return at_best().gap(cell).floor;
    const CellType& type = at_best().type(cell);
    return std::max<int32_t>(type.floor, World::gap_at_offset(type, machine->travel).floor);
}

bool Ground::is_under_way(int32_t mover) const {
    const Mover& door = level_.movers()[mover];
    return door.kind == MoverKind::door && door.waits_for != 0 && state_->movers.offsets[mover] != best_offsets_[mover];
}

std::vector<const Thing*> Ground::props_near(Vec2 a, Vec2 b, Fixed margin) const {
    std::vector<const Thing*> near;
    const auto y_of = [](const Thing* prop) { return prop->point.position().y; };
    auto prop = std::ranges::lower_bound(props_, std::min(a.y, b.y) - margin, {}, y_of);
    for (; prop != props_.end() && y_of(*prop) <= std::max(a.y, b.y) + margin; ++prop) {
        const Fixed x = (*prop)->point.position().x;
        if (x >= std::min(a.x, b.x) - margin && x <= std::max(a.x, b.x) + margin) near.push_back(*prop);
    }
    return near;
}

std::vector<const Thing*> Ground::partners_of(const Thing& pad) const {
    std::vector<const Thing*> partners;
    for (const Thing* other : fixtures_) {
        if (shooter::leads_to(pad, *other) && is_present(*other)) partners.push_back(other);
    }
    return partners;
}

const Thing* Ground::pad_at(const Position& position) const {
    for (const Thing* pad : pads_) {
        if (!is_within_box(pad->point.position() - position.point, from_height(shooter::touching_reach))) continue;
        const Position foot = position_of(at_best(), *pad);
        if (!shooter::is_in_reach(position, foot)) continue;
        const Position eye = position.raised(shooter::eye_height);
        if (level_.is_grid() || can_see(at_best(), eye, foot.raised(shooter::prop_height / 2))) return pad;
    }
    return nullptr;
}

Stroll Ground::stroll(const World& world, const Position& from, Vec2 to, Barrels barrels) const {
    std::vector<Obstacle> boxes;
    for (const Thing* prop : props_near(from.point, to, Fixed::whole(1))) {
        if (barrels == Barrels::standing || kind_of(*prop) != ThingKind::barrel)
            boxes.push_back(obstacle_of(world, *prop));
    }
    Stroll stroll{.end = from, .meets_machine = machine_at(from.cell) != nullptr};
    Position& feet = stroll.end;
    for (Fixed left = quick_length(to - feet.point); left > hop / 16;) {
        const Footing footing = move_body(world, player_body, feet, at_most(to - feet.point, hop), boxes);
        const Fixed before = std::exchange(left, quick_length(to - feet.point));
        const bool is_held_up = before - left < std::min(before, hop) / 3;
        if (is_held_up || feet.z - footing.gap.floor > player_body.step) return stroll;
        feet.z = static_cast<Height>(footing.gap.floor);

        const CellType& type = world.type(feet.cell);
        stroll.is_tight |= footing.bumped || feet.z - world.gap(type).floor > player_body.step;
        stroll.meets_machine |= type.motion != Motion::none && machine_at(feet.cell) != nullptr;
        stroll.burn += type.damage * in_squares(hop) / (in_squares(running_speed) * ticks_per_second);
        if (stroll.pad == nullptr) stroll.pad = pad_at(feet);
    }
    stroll.arrives = true;
    return stroll;
}

}  // namespace fixie::bot
