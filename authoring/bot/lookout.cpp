#include "authoring/bot/lookout.hpp"

#include <algorithm>

#include "engine/world/trace.hpp"
#include "games/shooter/rules/enemies.hpp"

namespace fixie::bot {
namespace {

constexpr int32_t ticks_between_looks = 4;
constexpr int32_t reaction_ticks = seconds(0.3);

constexpr int32_t ticks_to_reappear = seconds(0.4);

// In squares.
constexpr double range_to_sleepers = 12;
constexpr double range_to_the_awake = 25;
constexpr double range_to_brawl = 5;

/// Scales a monster's distance: the lowest is fought first.
double remoteness_factor(const Monster& monster) {
    if (!monster.is_awake()) return 2;
    if (monster.kind == ThingKind::bomber || monster.kind == ThingKind::mender) return 0.4;
    return shooter::is_boss(monster.kind) || rules_of(monster).has_shield ? 1.6 : 1;
}

}  // namespace

Lookout::Lookout(const Ground& ground) : ground_{&ground}, memories_(ground.state().monsters.size()) {}

/// A monster that can be fought from here, by shooting or by running at it with the wrench.
std::optional<Mark> Lookout::notice(int32_t index, bool is_quarry) const {
    const Player& player = player_of(ground_->state());
    const Monster& monster = ground_->state().monsters[index];
    const Vec2 offset = monster.position.point - player.position.point;
    const bool stands_out = monster.is_awake() || is_quarry;
    if (!monster.is_alive() || size_of(offset) > (stands_out ? range_to_the_awake : range_to_sleepers)) return {};
    if (!stands_out && !is_in_view(player, monster.position.point) && index != foe_) return {};
    const std::optional<Mark> mark = mark_on(*ground_, monster);
    if (!mark || choose_weapon(player, *mark)) return mark;
    if (size_of(offset) > range_to_brawl) return {};
    const Stroll charge = ground_->stroll(ground_->at_present(), player.position, monster.position.point);
    return charge.arrives && charge.burn == 0 && !charge.meets_machine && charge.pad == nullptr ? mark : std::nullopt;
}

void Lookout::choose_foe(int32_t quarry) {
    const State& state = ground_->state();
    const Player& player = player_of(state);
    int32_t best = -1;
    double least = 0;
    for (int32_t index = 0; index < state.monsters.size(); ++index) {
        Memory& memory = memories_[index];
        const Monster& monster = state.monsters[index];
        const bool is_seen = notice(index, index == quarry).has_value();
        if (is_seen) memory.seen_at = now(state);
        // One that was seen a moment ago is no surprise.
        memory.ticks_in_sight = std::clamp(memory.ticks_in_sight + (is_seen ? ticks_between_looks : -1), 0, seconds(1));
        const bool is_expected = index == foe_ && monster.is_alive() && now(state) - memory.seen_at < ticks_to_reappear;
        const bool is_noticed = is_expected || (is_seen && memory.ticks_in_sight >= reaction_ticks);
        if (!is_noticed || now(state) < memory.ignored_until) continue;

        const Vec2 offset = monster.position.point - player.position.point;
        const double turning = degrees_between(angle_of(offset), player.angle) / 30;
        double remoteness = (size_of(offset) + turning) * remoteness_factor(monster);
        if (index == foe_) remoteness /= now(state) - chosen_at_ < seconds(1) ? 6 : 2;
        if (best >= 0 && remoteness >= least) continue;
        best = index;
        least = remoteness;
    }
    if (best == foe_) return;
    foe_ = best;
    chosen_at_ = now(state);
    barrel_ = foe_ >= 0 ? barrel_beside(state.monsters[foe_]) : nullptr;
}

/// A fight that leads nowhere is broken off for a while.
void Lookout::judge_progress() {
    Memory& memory = memories_[foe_];
    const int32_t health = ground_->state().monsters[foe_].health;
    memory.ticks_unhurt = health < memory.least_health ? 0 : memory.ticks_unhurt + 1;
    memory.least_health = std::min(memory.least_health, health);
    if (memory.ticks_unhurt < seconds(6)) return;
    memory = {.ignored_until = now(ground_->state()) + seconds(4)};
}

/// One that would hurt a monster that stays put, and is too far off to hurt the player.
const Thing* Lookout::barrel_beside(const Monster& monster) const {
    const Player& player = player_of(ground_->state());
    const Vec2 point = monster.position.point;
    if (monster.is_awake() && tactic_of(monster).speed > shooter::pace(2)) return nullptr;
    for (const Thing* prop : ground_->props_near(point, point, Fixed::ratio(3, 2))) {
        if (kind_of(*prop) != ThingKind::barrel) continue;
        const std::optional<Mark> mark = mark_on(*ground_, *prop);
        if (mark && distance(mark->position.point, player.position.point) > 6 && choose_weapon(player, *mark) &&
            can_see(ground_->at_present(), mark->position, chest_of(monster)))
            return prop;
    }
    return nullptr;
}

std::optional<Mark> Lookout::watch(int32_t quarry) {
    const State& state = ground_->state();
    const bool has_won = foe_ >= 0 && !state.monsters[foe_].is_alive();
    if (has_won || now(state) % ticks_between_looks == 0) choose_foe(quarry);
    if (foe_ < 0) return {};
    judge_progress();
    if (barrel_ != nullptr && ground_->is_present(*barrel_) && now(state) - chosen_at_ < seconds(1.5)) {
        if (const std::optional<Mark> mark = mark_on(*ground_, *barrel_)) return mark;
    }
    barrel_ = nullptr;
    return mark_on(*ground_, state.monsters[foe_]);
}

}  // namespace fixie::bot
