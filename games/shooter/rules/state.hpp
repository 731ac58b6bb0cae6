// One level of the shooter in play, as a plain value.
#pragma once

#include <cstdint>
#include <type_traits>

#include "engine/data/fixed_list.hpp"
#include "engine/math/random.hpp"
#include "engine/profile.hpp"
#include "engine/runtime/input.hpp"
#include "engine/world/movers.hpp"
#include "engine/world/paths.hpp"
#include "engine/world/position.hpp"
#include "games/shooter/rules/kit.hpp"
#include "games/shooter/things.hpp"

namespace fixie::shooter {

inline constexpr uint8_t difficulty_count = 5;

struct Setup {
    uint32_t seed = 0;
    uint8_t difficulty = 2;  // from 0, the easiest
    Kit kit{};               // brought from the level before; the level adds its own `carried` things
    bool invulnerable = false;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("seed", self.seed);
        visit("difficulty", self.difficulty);
        visit("kit", self.kit);
        visit("invulnerable", self.invulnerable);
    }
};

enum class Outcome : uint8_t { playing, dead, won };

/// What a player is being told.
enum class Message : uint8_t {
    none,
    level_text,  // the detail is an index among the level's texts
    took,        // the detail is a `ThingKind`
    needs_card,  // the detail is the lock, from 1
    opens_elsewhere,
    lever_pulled,
    secret_found,
    dead,
};

inline constexpr Angle steepest_pitch = degrees(35);
inline constexpr uint8_t flash_ticks = 24;
inline constexpr uint8_t fully_lowered = 8;

struct Player {
    Position position;
    Vec2 velocity;       // squares a tick
    int16_t rise = 0;    // `Height` a tick
    Height eye = 0;      // above the feet: it lags behind steps, dips on landing and sinks on death
    Angle angle, pitch;  // pitch is upwards, and within `steepest_pitch` of level
    Angle bob_phase;     // one turn is two footsteps
    uint8_t bob_strength = 0;
    bool teleported = false;  // in the latest tick, or the level began: nothing leads here from the tick before

    Kit kit;
    uint8_t cards = 0;  // bit 0 opens lock 1
    Weapon wanted_weapon = Weapon::wrench;
    uint8_t lowered = 0;  // how far the weapon is out of view, up to `fully_lowered`
    uint8_t reload = 0;   // ticks until it can fire again

    uint8_t hurt_flash = 0, pickup_flash = 0, shake = 0;  // each counts down from at most `flash_ticks`
    Message message = Message::none;
    Angle hurt_from;  // in the world, from the player towards the last hit
    uint16_t message_ticks = 0;
    uint8_t message_detail = 0;
    bool map_open = false;

    uint16_t held_buttons = 0;
    uint8_t footing = 0;    // ticks for which a jump is still possible
    uint8_t jump_wish = 0;  // ticks for which a press of jump is remembered
    uint8_t dead_ticks = 0;
    bool on_teleporter = false;  // has not left the one they arrived at

    [[nodiscard]] constexpr bool is_alive() const { return kit.health > 0; }
    [[nodiscard]] constexpr Position eye_position() const { return position.raised(eye); }
    [[nodiscard]] constexpr bool has_card(int32_t lock) const { return ((cards >> (lock - 1)) & 1) != 0; }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("position", self.position);
        visit("velocity", self.velocity);
        visit("rise", self.rise);
        visit("eye", self.eye);
        visit("angle", self.angle);
        visit("pitch", self.pitch);
        visit("bob_phase", self.bob_phase);
        visit("bob_strength", self.bob_strength);
        visit("teleported", self.teleported);
        visit("kit", self.kit);
        visit("cards", self.cards);
        visit("wanted_weapon", self.wanted_weapon);
        visit("lowered", self.lowered);
        visit("reload", self.reload);
        visit("hurt_flash", self.hurt_flash);
        visit("pickup_flash", self.pickup_flash);
        visit("shake", self.shake);
        visit("message", self.message);
        visit("hurt_from", self.hurt_from);
        visit("message_ticks", self.message_ticks);
        visit("message_detail", self.message_detail);
        visit("map_open", self.map_open);
        visit("held_buttons", self.held_buttons);
        visit("footing", self.footing);
        visit("jump_wish", self.jump_wish);
        visit("dead_ticks", self.dead_ticks);
        visit("on_teleporter", self.on_teleporter);
    }
};

enum class Activity : uint8_t { absent, wreck, dying, asleep, hunting, winding_up, attacking, flinching };

/// Monster n is the level's n-th monster thing, for the whole level.
struct Monster {
    Position position;
    int16_t health = 0;
    ThingKind kind = ThingKind::crawler;
    uint8_t facing = 0;  // 1/256 of a turn
    Activity activity = Activity::absent;
    uint8_t timer = 0;              // ticks left of the activity; while hunting, until it may attack
    int8_t step_x = 0, step_y = 0;  // `Height` units a tick, along a stride that was found to be free
    uint8_t stride = 0;             // ticks left of that
    uint8_t flags = 0;
    int8_t other = 0;      // the monster that it fights, mends or is called by, counted from its own index; 0 for none
    uint8_t patience = 0;  // strides until it gives up on a target that it cannot see

    enum Flag : uint8_t {
        sees_target = 1,
        has_level_way = 2,  // to that target, in a straight line
        is_deaf = 4,
        veers_left = 8,
        is_detouring = 16,
        is_knocked = 32,    // its step is a push, which has yet to be checked against the walls
        changes_cell = 64,  // in this stride
        is_settled = 128,   // at its height, on a floor that never moves
    };
    [[nodiscard]] constexpr bool has(Flag flag) const { return (flags & flag) != 0; }
    constexpr void set(Flag flag, bool on) { flags = static_cast<uint8_t>(on ? flags | flag : flags & ~flag); }

    [[nodiscard]] constexpr Angle angle() const { return Angle::wrap(facing * 256); }
    [[nodiscard]] constexpr bool is_present() const { return activity != Activity::absent; }
    [[nodiscard]] constexpr bool is_alive() const { return activity >= Activity::asleep; }
    [[nodiscard]] constexpr bool is_awake() const { return activity >= Activity::hunting; }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("position", self.position);
        visit("health", self.health);
        visit("kind", self.kind);
        visit("facing", self.facing);
        visit("activity", self.activity);
        visit("timer", self.timer);
        visit("step_x", self.step_x);
        visit("step_y", self.step_y);
        visit("stride", self.stride);
        visit("flags", self.flags);
        visit("other", self.other);
        visit("patience", self.patience);
    }
};

/// A player or a monster: monsters count up from 0, players down from -1.
using Actor = int16_t;
inline constexpr Actor first_player = -1;

enum class ShotKind : uint8_t {
    // clang-format off
    none, swing, rivet, pellet, nail, charge, rocket, arc, beam, bolt, dart, slug, fireball, mortar, missile,
    // clang-format on
};

/// Keeps its slot for as long as it flies.
struct Shot {
    Position position;
    int16_t step_x = 0, step_y = 0, rise = 0;  // `Height` units a tick
    Actor owner = 0;
    ShotKind kind = ShotKind::none;
    uint8_t age = 0;            // ticks flown; 1 or less when it is new to its slot
    uint8_t clear_ticks = 0;    // for which its way is known to be free of walls, monsters and props
    bool changes_cell = false;  // on that way

    [[nodiscard]] constexpr bool is_flying() const { return kind != ShotKind::none; }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("position", self.position);
        visit("step_x", self.step_x);
        visit("step_y", self.step_y);
        visit("rise", self.rise);
        visit("owner", self.owner);
        visit("kind", self.kind);
        visit("age", self.age);
        visit("clear_ticks", self.clear_ticks);
        visit("changes_cell", self.changes_cell);
    }
};

constexpr int32_t shot_slots(int32_t monsters) { return 16 + monsters / 16; }

enum class EffectKind : uint8_t { explosion, spark, smoke, teleport, repair };

/// Only for the eye: effects are neither saved nor hashed, and a small profile has room for fewer.
struct Effect {
    Position position;
    EffectKind kind = EffectKind::spark;
    uint8_t age = 0, lifetime = 0;  // ticks
};

struct Tally {
    uint32_t ticks = 0;  // since the level began; the clock stops at the exit
    uint16_t kills = 0, monsters = 0;
    uint16_t damage_taken = 0;
    uint8_t secrets_found = 0, secrets = 0;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("ticks", self.ticks);
        visit("kills", self.kills);
        visit("monsters", self.monsters);
        visit("damage_taken", self.damage_taken);
        visit("secrets_found", self.secrets_found);
        visit("secrets", self.secrets);
    }
};

struct State {
    using SmallIndex = std::conditional_t<profile.monsters <= 256, uint8_t, uint16_t>;
    /// A grid is remembered in blocks of 2x2 squares, which never reach behind a wall.
    static constexpr int32_t map_capacity = std::max(profile.grid_side * profile.grid_side / 4, profile.sectors);

    Setup setup;
    Tally tally;
    Random random;
    Outcome outcome = Outcome::playing;
    uint8_t noise = 0;          // ticks for which the last shot can still wake monsters
    uint16_t next_sleeper = 0;  // sleeping monsters take turns to look and listen
    uint8_t next_chore = 0;
    bool has_new_signal = false, has_lit_barrel = false;
    FixedList<Player, max_players> players;
    BitList<profile.things> present;    // for each thing; never set for a monster
    BitList<profile.things> triggered;  // a pickup taken, a lever pulled, a terminal read, a barrel lit
    Signals signals;
    BitList<256> secrets_found;
    BitList<map_capacity> seen;
    FixedList<Shot, shot_slots(profile.monsters)> shots;
    Movers movers;
    Paths paths;
    FixedList<Monster, profile.monsters> monsters;

    // What follows is not listed: it is worked out from the rest, or does not affect play.
    FixedList<SmallIndex, profile.monsters> south_to_north;  // the monsters' indices, sorted
    FixedList<Effect, profile.sprites / 4> effects;
    Random effects_random;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("setup", self.setup);
        visit("tally", self.tally);
        visit("random", self.random);
        visit("outcome", self.outcome);
        visit("noise", self.noise);
        visit("next_sleeper", self.next_sleeper);
        visit("next_chore", self.next_chore);
        visit("has_new_signal", self.has_new_signal);
        visit("has_lit_barrel", self.has_lit_barrel);
        visit("players", self.players);
        visit("present", self.present);
        visit("triggered", self.triggered);
        visit("signals", self.signals);
        visit("secrets_found", self.secrets_found);
        visit("seen", self.seen);
        visit("shots", self.shots);
        visit("movers", self.movers);
        visit("paths", self.paths);
        visit("monsters", self.monsters);
    }
};

static_assert(std::is_trivially_copyable_v<State>);
static_assert(profile.monsters > tiny_profile.monsters || sizeof(State) <= 3686, "3.6 KB on a microcontroller");

inline World world_of(const State& state, Level level) { return {level, state.movers.offsets.begin()}; }

}  // namespace fixie::shooter
