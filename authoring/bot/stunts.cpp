#include "authoring/bot/stunts.hpp"

namespace fixie::bot {
namespace {

constexpr double landing_radius = 0.5;
constexpr double step_length = 0.3;

}  // namespace

Stunt::Stunt(const Waypoint& from, const Waypoint& to, Takeoff takeoff)
    : to_{to}, length_{distance(from.point, to.point)}, takeoff_{takeoff} {}

bool Stunt::is_time_to_jump(const Player& player) const {
    const double gone = length_ - distance(player.position.point, to_.point);
    const bool is_falling = player.rise < 0 && gone > 0;
    switch (takeoff_) {
        case Takeoff::never: return false;
        case Takeoff::at_the_brink: return is_falling;
        case Takeoff::after_two_steps: return gone >= 2 * step_length;
        case Takeoff::after_a_step: return gone >= step_length;
        case Takeoff::at_once: return gone >= -step_length;
        case Takeoff::past_the_brink: return is_falling && player.footing <= 2;
    }
    return false;
}

Stride Stunt::stride(const Player& player) {
    ++ticks_;
    ticks_at_rest_ = is_standing(player) && size_of(player.velocity) < 0.01 ? ticks_at_rest_ + 1 : 0;
    const bool jumps = !has_jumped_ && is_time_to_jump(player);
    has_jumped_ |= jumps;
    return {velocity_to_reach(player, to_.point), jumps};
}

bool Stunt::has_landed(const World& world, const Player& player) const {
    return is_standing(player) && player.position.cell == to_.cell && to_.is_level_with(world, player.position.z) &&
           distance(player.position.point, to_.point) < landing_radius;
}

bool Stunt::has_failed(const World& world, const Player& player) const {
    // A crusher that is down is worth waiting at.
    const Gap gap = world.gap(to_.cell);
    const int32_t patience = gap.ceiling - gap.floor < player_body.height ? seconds(2) : 3;
    const bool has_fallen_short = player.rise < 0 && player.position.z < to_.in(world).z - 2 * height_per_square;
    return ticks_ > seconds(3) || ticks_at_rest_ > patience || has_fallen_short;
}

std::optional<Stunt> StuntFinder::find(Rehearsal& rehearsal, const Waypoint& from, const Waypoint& to,
                                       Allowance allowance) {
    const Takeoff last = allowance.jump ? Takeoff::past_the_brink : Takeoff::never;
    for (int32_t takeoff = 0; takeoff <= static_cast<int32_t>(last); ++takeoff) {
        const Stunt stunt{from, to, static_cast<Takeoff>(takeoff)};
        trial_.begin(rehearsal);
        if (!works(stunt, from, to, allowance)) continue;
        rehearsal.begin(trial_);
        return stunt;
    }
    return {};
}

bool StuntFinder::works(Stunt stunt, const Waypoint& from, const Waypoint& to, Allowance allowance) {
    const World world = trial_.world();
    const Player& player = trial_.player();
    const bool must_burn = world.type(from.cell).damage != 0 || world.type(to.cell).damage != 0;
    const bool must_touch_pad = ground_->pad_at(from.in(world)) != nullptr || ground_->pad_at(to.in(world)) != nullptr;
    while (!stunt.has_landed(world, player)) {
        trial_.step(stunt.stride(player));
        if (stunt.has_failed(world, player)) return false;
        if ((trial_.is_crushed() && !allowance.crushing) || (trial_.is_burning() && !must_burn)) return false;
        if (!must_touch_pad && ground_->pad_at(player.position) != nullptr) return false;
    }
    return true;
}

}  // namespace fixie::bot
