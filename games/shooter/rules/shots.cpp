// A shot sweeps the next few ticks of its way against walls, monsters and props, and then flies the part that is free
// without looking again. Players move faster, so they are looked for in every tick.
#include "games/shooter/rules/shots.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/world/measure.hpp"
#include "engine/world/trace.hpp"
#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/harm.hpp"
#include "games/shooter/rules/monsters.hpp"
#include "games/shooter/rules/nearby.hpp"

namespace fixie::shooter {
namespace {

constexpr int32_t slots_kept_for_players = 4;
/// Blockers overlap a little, so that no shot slips between two.
constexpr Height blocker_radius = height_ratio(9, 16);

Vec2 travel_of(const Shot& shot) { return {from_height(shot.step_x), from_height(shot.step_y)}; }

int16_t within_limit(int32_t speed) { return static_cast<int16_t>(std::clamp(speed, -fastest_shot, fastest_shot)); }

void set_travel(Shot& shot, Vec2 travel) {
    constexpr int32_t half = from_height(1).raw / 2;
    shot.step_x = within_limit(to_height({travel.x.raw + half}));
    shot.step_y = within_limit(to_height({travel.y.raw + half}));
}

/// The first body or prop that some ticks of a shot's flight would meet. Lengths are in `Height` units, so that
/// their products fit 32 bits.
class Sweep {
public:
    Sweep(const Shot& shot, int32_t ticks)
        : shot_{&shot},
          x_{shot.step_x * ticks},
          y_{shot.step_y * ticks},
          rise_{shot.rise * ticks},
          length_{std::max<int32_t>(rough_length({{x_}, {y_}}).raw, 1)} {}

    [[nodiscard]] Vec2 travel() const { return {from_height(x_), from_height(y_)}; }

    void meet_monsters_and_props(Play& play) {
        const Area area = Area::around(shot_->position.point, from_height(blocker_radius), travel());
        for (MonstersIn monsters{play.state, area}; Monster* candidate = monsters.next();) {
            if (candidate->is_alive() && is_first(play.actor_of(*candidate), figure_of(*candidate)))
                monster = candidate;
        }
        for (ThingsIn things{play, area}; const Thing* candidate = things.next();) {
            const ThingKind kind = kind_of(*candidate);
            if (!is_solid(kind) && (kind != ThingKind::lever || shot_->owner >= 0)) continue;
            const auto radius =
                static_cast<Height>(kind == ThingKind::blocker ? blocker_radius : to_height(half_width_of(kind)));
            if (is_first({position_of(play.world, *candidate), radius, prop_height})) thing = candidate;
        }
    }

    [[nodiscard]] bool has_met_something() const { return monster != nullptr || thing != nullptr; }
    /// The part of the sweep before it is touched.
    [[nodiscard]] Unit reached() const { return fraction(entry_, length_); }

    // At most one is set.
    Monster* monster = nullptr;
    const Thing* thing = nullptr;

    bool is_first(Actor actor, const Figure& figure) { return actor != shot_->owner && is_first(figure); }

    bool is_first(const Figure& figure) {
        const int32_t x = to_height(figure.feet.point.x - shot_->position.point.x);
        const int32_t y = to_height(figure.feet.point.y - shot_->position.point.y);
        const int32_t radius = figure.radius;
        if (std::abs(x) > length_ + radius || std::abs(y) > length_ + radius) return false;
        const int32_t ahead = x * x_ + y * y_;
        const int32_t aside = std::abs(x * y_ - y * x_);
        // A monster may have walked onto the shot since its last sweep.
        const int32_t behind = rules_of(shot_->kind).pierces ? 0 : radius * length_ * 3 / 4;
        if (ahead < -behind || aside > radius * length_) return false;

        const int32_t centre = ahead / length_;
        const int32_t miss = aside / length_;
        const int32_t half_chord = radius - miss * miss / radius;  // a parabola that lies just inside the circle
        const int32_t entry = std::max<int32_t>(centre - half_chord, 0);
        if (entry > length_ || centre >= nearest_centre_) return false;

        const int32_t z_in = z_at(entry);
        const int32_t z_out = z_at(std::min(centre + half_chord, length_));
        if (std::max(z_in, z_out) < figure.feet.z || std::min(z_in, z_out) > figure.feet.z + figure.height)
            return false;
        nearest_centre_ = centre;
        entry_ = entry;
        monster = nullptr;
        thing = nullptr;
        return true;
    }

private:
    [[nodiscard]] int32_t z_at(int32_t distance) const { return shot_->position.z + rise_ * distance / length_; }

    const Shot* shot_;
    int32_t x_, y_, rise_, length_;
    int32_t nearest_centre_ = INT32_MAX;
    int32_t entry_ = 0;
};

/// Unless a surface is in the way.
bool advance(const Play& play, Shot& shot, Vec2 travel, int32_t rise) {
    const Trace way = trace(play.world, shot.position, travel, rise);
    if (way.surface != Surface::none) return false;
    shot.position = {shot.position.point + travel, static_cast<uint16_t>(way.cell), shot.position.raised(rise).z};
    return true;
}

/// To further past its centre than it can move in a tick, so that it is not hit twice.
bool pass_through(const Play& play, Shot& shot, const Monster& monster, Direction direction) {
    const Fixed distance = dot(monster.position.point - shot.position.point, direction) + Fixed::ratio(1, 4);
    return advance(play, shot, direction * distance, shot.rise * to_height(distance) / rules_of(shot.kind).speed);
}

/// Takes the shot along `part` of its step, less a little, so that it stays on this side of what it has met.
void stop_short(const Play& play, Shot& shot, Unit part) {
    constexpr int32_t margin = height_per_square / 16;
    const auto speed = std::max<int32_t>({std::abs(shot.step_x), std::abs(shot.step_y), std::abs(shot.rise)});
    const Unit shorter{static_cast<int16_t>(part.raw - fraction(margin, speed).raw)};
    if (shorter.raw > 0) advance(play, shot, travel_of(shot) * shorter, scaled(shot.rise, shorter));
}

void end_flight(Play& play, Shot& shot) {
    const Blast blast = rules_of(shot.kind).blast;
    shot.kind = ShotKind::none;
    if (blast.damage > 0) explode(play, shot.position, blast, shot.owner);
}

Blow blow_of(const Shot& shot) {
    const ShotRules& rules = rules_of(shot.kind);
    const Vec2 travel = travel_of(shot);
    return {rules.damage, direction_along(travel, rough_length(travel)), rules.knock, shot.owner, rules.stuns};
}

void hit_figure(Play& play, Shot& shot, const Sweep& sweep, Unit reached) {
    const ShotRules& rules = rules_of(shot.kind);
    const Blow blow = blow_of(shot);
    stop_short(play, shot, reached);
    show_effect(play, EffectKind::spark, shot.position);
    if (sweep.thing != nullptr) {
        strike(play, *sweep.thing);
    } else if (!rules.pierces && !rules.stuns && is_shielded(*sweep.monster, blow.direction)) {
        sound_at(play, Sound::shield, shot.position.point);
        wake(play, *sweep.monster);
    } else {
        strike(play, *sweep.monster, blow);
        if (rules.pierces && pass_through(play, shot, *sweep.monster, blow.direction)) return;
    }
    end_flight(play, shot);
}

void bounce(Play& play, Shot& shot, const Trace& way) {
    Vec2 travel = travel_of(shot);
    int32_t impact = std::abs(shot.rise);
    if (way.surface == Surface::wall) {
        const Fixed into_wall = -dot(travel, way.normal);
        travel += way.normal * (into_wall * 2);
        impact = to_height(into_wall);
    } else {
        shot.rise = static_cast<int16_t>(way.surface == Surface::floor ? impact / 2 : -impact / 2);
        const Gap gap = play.world.gap(shot.position.cell);  // it may lie on a lift
        shot.position.z = static_cast<Height>(std::max(gap.floor, std::min<int32_t>(shot.position.z, gap.ceiling)));
    }
    set_travel(shot, travel * Unit::ratio(3, 4));
    if (impact > pace(3, 2)) sound_at(play, Sound::bounce, shot.position.point);
}

void hit_surface(Play& play, Shot& shot, const Trace& way) {
    if (way.is_sky) {
        shot.kind = ShotKind::none;
        return;
    }
    stop_short(play, shot, way.reached);
    if (rules_of(shot.kind).bounces) {
        bounce(play, shot, way);
        return;
    }
    show_effect(play, EffectKind::spark, shot.position);
    if (shot.owner < 0) sound_at(play, Sound::ricochet, shot.position.point);
    end_flight(play, shot);
}

/// Turns towards the player, too slowly to follow a late sidestep.
void home_in(Play& play, Shot& shot) {
    play.effort += 1;
    const Position target = figure_of(nearest_player(play.state, shot.position.point)).middle();
    const Angle heading = angle_of(travel_of(shot));
    const int32_t limit = degrees(11).raw;
    const int32_t turn =
        std::clamp((angle_of(target.point - shot.position.point) - heading).signed_raw(), -limit, limit);
    set_travel(shot, direction_of(heading + Angle::wrap(turn)) * from_height(rules_of(shot.kind).speed));
    shot.rise = within_limit(approach(shot.rise, rise_to_hit(shot.kind, shot.position, target), 8));
}

/// No further than a few squares, and for a player's shot not so long that a monster could walk far into its way.
int32_t ticks_to_sweep(const Play& play, const Shot& shot) {
    const ShotRules& rules = rules_of(shot.kind);
    if (rules.gravity > 0 || rules.pierces) return 1;
    if (shot.owner < 0 || rules.speed > pace(20)) return std::min<int32_t>(4, rules.lifetime + 1 - shot.age);
    // Shots that were fired together fall out of step, and so share the work among ticks.
    const auto slot = static_cast<int32_t>(&shot - play.state.shots.begin());
    return shot.age == 1 ? longest_sweep_ticks - slot % 4 : longest_sweep_ticks;
}

/// Finds how many ticks of flight are free. If not even this one is, deals with the hit and returns false.
bool look_ahead(Play& play, Shot& shot) {
    play.effort += 2;
    if (rules_of(shot.kind).homes && shot.age > 1) home_in(play, shot);
    const int32_t ticks = ticks_to_sweep(play, shot);
    Sweep sweep{shot, ticks};
    sweep.meet_monsters_and_props(play);
    Trace way = trace(play.world, shot.position, sweep.travel(), shot.rise * ticks);
    const bool meets_figure = sweep.has_met_something() && sweep.reached().raw <= way.reached.raw;
    const bool is_free = !meets_figure && way.surface == Surface::none;
    const int32_t reached =
        std::min<int32_t>((meets_figure ? sweep.reached() : way.reached).raw, Unit::one - 1) * ticks;
    // A little short, lest rounding carry it into a wall.
    const int32_t free_ticks = is_free ? ticks : (reached - Unit::one / 32) / Unit::one;
    shot.clear_ticks = static_cast<uint8_t>(free_ticks);
    shot.changes_cell = !is_free || way.cell != shot.position.cell;
    if (free_ticks > 0) return true;

    play.effort += 1;
    way.reached = {static_cast<int16_t>(reached)};
    if (meets_figure) {
        hit_figure(play, shot, sweep, way.reached);
    } else {
        hit_surface(play, shot, way);
    }
    return false;
}

bool hits_player(Play& play, Shot& shot, Player& player) {
    const Fixed near = from_height(rules_of(shot.kind).speed) + player_body.radius * 2;
    if (!is_within_box(player.position.point - shot.position.point, near) || !player.is_alive()) return false;
    Sweep sweep{shot, 1};
    if (!sweep.is_first(figure_of(player))) return false;
    const bool is_sheltered =
        shot.clear_ticks == 0 && !can_see(play.world, shot.position, {player.position.point, 0, shot.position.z});
    if (is_sheltered) return false;
    play.effort += 1;
    strike(play, player, blow_of(shot));
    end_flight(play, shot);
    return true;
}

void coast(Play& play, Shot& shot) {
    const ShotRules& rules = rules_of(shot.kind);
    if (rules.sprite == ShotSprite::rocket && shot.age % 4 == 0) show_trail(play, EffectKind::smoke, shot.position);
    if (rules.pierces && shot.age > 1) show_trail(play, EffectKind::spark, shot.position);
    --shot.clear_ticks;
    shot.position.z = static_cast<Height>(shot.position.z + shot.rise);
    if (!shot.changes_cell) {
        shot.position.point += travel_of(shot);
    } else if (!shift(play.world, shot.position, travel_of(shot))) {
        end_flight(play, shot);
    }
}

void fly(Play& play, Shot& shot) {
    const ShotRules& rules = rules_of(shot.kind);
    if (shot.age++ >= rules.lifetime) {
        end_flight(play, shot);
        return;
    }
    if (rules.gravity > 0) shot.rise = within_limit(shot.rise - rules.gravity);
    if (shot.owner >= 0) {
        for (Player& player : play.state.players) {
            if (hits_player(play, shot, player)) return;
        }
    }
    if (shot.clear_ticks > 0 || look_ahead(play, shot)) coast(play, shot);
}

}  // namespace

void make_room_for_shot(Play& play) {
    const auto dispensability = [](const Shot& shot) {
        if (!shot.is_flying()) return 512;
        return shot.age + (shot.owner < 0 ? 0 : 256);
    };
    Shot& shot = *std::ranges::max_element(play.state.shots, {}, dispensability);
    while (shot.owner < 0 && shot.is_flying()) fly(play, shot);
    shot.kind = ShotKind::none;
}

bool launch(Play& play, ShotKind kind, Actor owner, const Position& from, Angle angle, int32_t rise) {
    auto& shots = play.state.shots;
    Shot* shot = shots.begin() + (owner < 0 ? 0 : slots_kept_for_players);
    while (shot != shots.end() && shot->is_flying()) ++shot;
    if (shot == shots.end()) return false;
    *shot = {.position = from, .rise = within_limit(rise), .owner = owner, .kind = kind};
    set_travel(*shot, direction_of(angle) * from_height(rules_of(kind).speed));
    return true;
}

int32_t rise_to_hit(ShotKind kind, const Position& from, const Position& to) {
    const ShotRules& rules = rules_of(kind);
    const int32_t distance = std::max<int32_t>(to_height(quick_length(to.point - from.point)), height_per_square / 2);
    const int32_t straight = (to.z - from.z) * rules.speed / distance;
    return rules.gravity == 0 ? straight : straight + rules.gravity * distance / (2 * rules.speed);
}

bool is_shielded(const Monster& monster, Direction direction) {
    if (!rules_of(monster).has_shield || monster.activity > Activity::hunting) return false;
    return dot(direction_of(monster.angle()) * Fixed::whole(1), direction) < Fixed::ratio(-2, 5);
}

void move_shots(Play& play) {
    // A whole volley is a lot to sweep at once, and nobody notices part of it pausing for a tick.
    int32_t turns = (play.effort > 0 ? 0 : 2) + play.state.shots.size() / 16;
    for (Shot& shot : play.state.shots) {
        if (!shot.is_flying()) continue;
        const bool is_of_volley = shot.kind == ShotKind::pellet || (shot.age == 0 && shot.owner >= 0);
        if (!is_of_volley || shot.clear_ticks > 0 || turns-- > 0) fly(play, shot);
    }
}

}  // namespace fixie::shooter
