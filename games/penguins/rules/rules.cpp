#include "games/penguins/rules/rules.hpp"

#include "games/penguins/rules/turn.hpp"

namespace fixie::penguins {
namespace {

constexpr int32_t longest_lull = 2 * ticks_per_second;  // with no ship in the sky
constexpr int32_t longest_play = 1 << 30;               // ticks; counts stop here

/// A ship's parameter is the second at which it arrives.
void admit_ships(const Turn& turn) {
    State& state = turn.state;
    if (state.ships_to_come == 0) return;
    int32_t next_due = longest_play;
    int32_t index = -1;
    for (const Placement placement : turn.map.placements()) {
        if (state.used[++index] || !is_ship(kind_of(placement))) continue;
        const int32_t due = placement.parameter * ticks_per_second;
        next_due = std::min(next_due, due);
        if (due > state.wave_ticks || state.ships.full()) continue;
        turn.add_ship(kind_of(placement), centre_of(placement));
        state.used.set(index);
        --state.ships_to_come;
    }
    if (state.ships.empty()) state.wave_ticks = std::max(state.wave_ticks, next_due - longest_lull);
    state.wave_ticks = std::min(state.wave_ticks + 1, longest_play);
}

/// Whether the pellet is spent. It can shoot down a bomb.
bool strikes_foe(const Turn& turn, Vec2 pellet) {
    for (Ship& ship : turn.state.ships) {
        if (ship.health <= 0 || !are_within(pellet, ship.body.centre, rules_of_ship(ship.kind).size)) continue;
        turn.hurt_ship(ship, rules_of(ShotKind::pellet).damage);
        return true;
    }
    for (Shot& shot : turn.state.shots) {
        if (shot.kind != ShotKind::bomb || !are_within(pellet, shot.body.centre, milli(500))) continue;
        shot.ticks_left = 0;
        turn.show(Effect::Kind::explosion, shot.body.centre);
        turn.sound("penguins/hit", pellet);
        return true;
    }
    return false;
}

void burst(const Turn& turn, Vec2 place, const ShotRules& rules) {
    turn.show(Effect::Kind::explosion, place);
    turn.sound("penguins/blast", place);
    if (are_within(place, turn.state.sphere.body.centre, rules.blast)) turn.hurt_sphere(rules.damage);
    for (Penguin& penguin : turn.state.penguins) {
        if (penguin.is_free() && are_within(place, penguin.middle(), rules.blast)) turn.lose(penguin);
    }
}

/// False once it has hit something. It moves in halves, so as not to skip the tip of a slope.
bool fly(const Turn& turn, Shot& shot) {
    const ShotRules& rules = rules_of(shot.kind);
    const bool is_hostile = shot.kind != ShotKind::pellet;
    shot.body.velocity.y += rules.weight;
    for (int32_t half = 0; half < 2; ++half) {
        const Vec2 place = shot.body.centre += shot.body.velocity / 2;
        const bool hits =
            is_hostile ? are_within(place, turn.state.sphere.body.centre, milli(520)) : strikes_foe(turn, place);
        if (!hits && !is_solid(turn.map, place)) continue;
        if (rules.blast.raw > 0) {
            burst(turn, place, rules);
        } else {
            if (hits && is_hostile) turn.hurt_sphere(rules.damage);
            turn.show(Effect::Kind::spark, place);
        }
        return false;
    }
    return true;
}

void move_shots(const Turn& turn) {
    auto& shots = turn.state.shots;
    for (int32_t index = shots.size() - 1; index >= 0; --index) {
        if (shots[index].ticks_left-- == 0 || !fly(turn, shots[index])) shots.remove(index);
    }
}

void age_effects(State& state) {
    for (int32_t index = state.effects.size() - 1; index >= 0; --index) {
        Effect& effect = state.effects[index];
        effect.age = static_cast<uint8_t>(effect.age + (effect.kind == Effect::Kind::spark ? 3 : 1));
        if (effect.age >= Effect::lifetime) state.effects.remove(index);
    }
}

/// A little below the sphere, because the penguins are on the ground.
Vec2 focus_of(const State& state) { return state.sphere.body.centre + Vec2{{}, milli(1300)}; }

void judge(const Turn& turn) {
    State& state = turn.state;
    if (state.outcome != Outcome::playing) {
        if (!state.is_over()) ++state.ticks_since_outcome;
        return;
    }
    state.ticks = std::min(state.ticks + 1, longest_play);
    if (state.sphere.health <= 0) {
        state.outcome = Outcome::sphere_lost;
        turn.show(Effect::Kind::explosion, state.sphere.body.centre);
    } else if (state.penguins_left() == 0) {
        state.outcome = Outcome::penguins_lost;
    } else if (state.ships_left() == 0) {
        state.outcome = Outcome::won;
        state.score += state.penguins_left() * score_per_penguin;
    } else {
        return;
    }
    state.shots.clear();
    turn.sounds.add({state.outcome == Outcome::won ? "penguins/won" : "penguins/lost"});
}

}  // namespace

void Turn::sound(std::string_view name, Vec2 place) const {
    const Vec2 offset = place - state.sphere.body.centre;
    sounds.add({name, static_cast<uint8_t>(std::max<int32_t>(255 - rough_length(offset).floor() * 9, 60)),
                static_cast<int8_t>(std::clamp<int32_t>(offset.x.floor() * 8, -100, 100))});
}

void Turn::shoot(ShotKind kind, Vec2 from, Direction direction) const {
    state.shots.add({{from, direction * rules_of(kind).speed}, kind, rules_of(kind).ticks});
}

void Turn::hurt_sphere(int32_t damage) const {
    Sphere& sphere = state.sphere;
    if (sphere.mercy_ticks > 0 || sphere.shield_ticks > 0 || state.outcome != Outcome::playing) return;
    sphere.health = static_cast<int16_t>(std::max<int32_t>(sphere.health - damage, 0));
    sphere.mercy_ticks = sphere_rules.mercy_ticks;
    sounds.add({"penguins/hurt"});
}

Vec2 gravity_in(const TileMap& map) {
    const auto pull = [](int32_t percent) {
        return sphere_rules.gravity * std::clamp(percent, -strongest_gravity, strongest_gravity) / 100;
    };
    return {pull(map.header().gravity_x), pull(map.header().gravity_y)};
}

Vec2 lead(Vec2 from, const Circle& target) {
    return target.centre + target.velocity * (rough_length(target.centre - from) / rules_of(ShotKind::pellet).speed);
}

void start(State& state, const TileMap& map, uint32_t seed) {
    state = {};
    state.seed = seed;
    state.random = {seed};
    state.sphere.health = sphere_rules.health;
    state.used.reset(map.header().placement_count);
    for (const Placement placement : map.placements()) {
        const Thing kind = kind_of(placement);
        if (kind == Thing::start) state.sphere.body.centre = centre_of(placement);
        if (is_ship(kind)) ++state.ships_to_come;
        if (kind != Thing::penguin) continue;
        Penguin penguin{.feet = centre_of(placement), .faces_left = state.random.one_in(2)};
        if (is_solid(map, penguin.feet + Vec2{{}, milli(510)}) && !is_solid(map, penguin.feet + Vec2{{}, milli(480)})) {
            penguin.feet.y += milli(480);
            penguin.doing = Penguin::Doing::walking;
        }
        state.penguins.add(penguin);
    }
    state.camera = state.camera_before = focus_of(state);

    SoundEvents unheard;
    admit_ships({state, map, unheard});
    state.effects.clear();
}

void tick(State& state, const TileMap& map, const Input& input, SoundEvents& sounds) {
    const Turn turn{state, map, sounds};
    state.clock = (state.clock + 1) % State::clock_period;
    age_effects(state);
    admit_ships(turn);
    if (state.outcome != Outcome::sphere_lost) move_sphere(turn, input.players[0]);
    move_shots(turn);
    move_ships(turn);
    move_penguins(turn);
    judge(turn);
    state.camera_before = state.camera;
    state.camera += (focus_of(state) - state.camera) / 7;
}

}  // namespace fixie::penguins
