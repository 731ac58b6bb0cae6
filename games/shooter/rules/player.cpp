#include "games/shooter/rules/player.hpp"

#include <algorithm>

#include "engine/world/measure.hpp"
#include "engine/world/trace.hpp"
#include "games/shooter/rules/harm.hpp"
#include "games/shooter/rules/nearby.hpp"

namespace fixie::shooter {
namespace {

// A jump still counts this long after leaving a ledge, or this long before landing.
constexpr uint8_t ledge_grace_ticks = 6;
constexpr uint8_t jump_buffer_ticks = 6;

/// A floor that moves less than this in a tick is a lift, and carries the feet and the eye along.
constexpr int32_t lift_speed = 96;
constexpr int32_t lowest_eye = height_per_square / 8;
constexpr int32_t crushing_damage = 4;  // a tick

void look(Player& player, const PlayerInput& input) {
    player.angle = player.angle + Angle::wrap(input.turn);
    const int32_t limit = steepest_pitch.raw;
    int32_t pitch = std::clamp(player.pitch.signed_raw() + input.look, -limit, limit);
    if (input.holds(Button::centre_view)) pitch = 0;
    player.pitch = Angle::wrap(pitch);
}

/// A quarter of the way to the wished speed each tick, on the ground or in the air.
void accelerate(Player& player, const PlayerInput& input) {
    Vec2 wish;
    if (input.forward != 0 || input.right != 0) {
        constexpr Fixed per_unit = running_speed / 127;
        const Vec2 stick = at_most({per_unit * input.forward, per_unit * -input.right}, running_speed);
        const Direction ahead = direction_of(player.angle);
        wish = ahead * stick.x + ahead.left() * stick.y;
    }
    const Vec2 change = wish - player.velocity;
    constexpr Fixed unnoticeable = running_speed / 128;
    player.velocity = is_within_box(change, unnoticeable) ? wish : player.velocity + change / 4;
}

Footing run(Play& play, Player& player) {
    const Vec2 before = player.position.point;
    Footing footing = move_among_things(play, play.actor_of(player), player_body, player.position, player.velocity);
    const Vec2 moved = player.position.point - before;
    const Fixed speed = rough_length(moved);
    // What a wall has taken from the speed is gone, but being pushed adds none.
    if (speed < rough_length(player.velocity)) player.velocity = moved;

    const int32_t effort = std::min<int32_t>((speed.raw * (255 * 1024 / running_speed.raw)) >> 10, 255);
    player.bob_strength = static_cast<uint8_t>(approach(player.bob_strength, player.footing > 0 ? effort : 0, 20));
    player.bob_phase = player.bob_phase + Angle::wrap(effort * 7);
    return footing;
}

void jump(Play& play, Player& player, const PlayerInput& input) {
    count_down(player.jump_wish);
    if (input.holds(Button::jump)) player.jump_wish = jump_buffer_ticks;
    if (player.jump_wish == 0 || player.footing == 0) return;
    player.rise = jump_speed;
    player.footing = player.jump_wish = 0;
    sound(play, Sound::jump);
}

void lower_eye(Player& player, int32_t by) {
    player.eye = static_cast<Height>(std::max(player.eye - by, std::min<int32_t>(player.eye, lowest_eye)));
}

void rise_and_fall(Play& play, Player& player, Gap gap) {
    const int32_t before = player.position.z;
    const bool was_standing = player.footing == ledge_grace_ticks;
    int32_t z = before + player.rise;
    if (z + player_body.height > gap.ceiling) {
        z = std::min(z, std::max(gap.ceiling - player_body.height, gap.floor));
        player.rise = std::min<int16_t>(player.rise, 0);
    }
    if (z > gap.floor + (was_standing ? lift_speed : 0)) {
        count_down(player.footing);
        player.rise = static_cast<int16_t>(std::max(player.rise - gravity, -fastest_fall));
    } else {
        z = gap.floor;
        if (z - before > lift_speed) lower_eye(player, z - before);
        if (player.rise < -jump_speed * 3 / 4) {
            lower_eye(player, -player.rise * 3 / 4);
            sound(play, Sound::land);
        }
        player.rise = 0;
        player.footing = ledge_grace_ticks;
    }
    player.position.z = static_cast<Height>(z);
}

void settle_eye(Player& player, Gap gap) {
    const int32_t eye = player.is_alive() ? approach(player.eye, eye_height, (eye_height - player.eye) / 4 + 6)
                                          : approach(player.eye, lowest_eye, 20);
    constexpr int32_t brow = height_per_square / 16;
    player.eye = static_cast<Height>(std::clamp<int32_t>(gap.ceiling - brow - player.position.z, 0, eye));
}

void open_near_doors(Play& play, const Player& player) {
    // A quarter of the movers in each tick.
    const std::span<const Mover> movers = play.level().movers();
    for (size_t index = play.state.tally.ticks % 4; index < movers.size(); index += 4) {
        const Mover& door = movers[index];
        if (door.kind != MoverKind::door || door.waits_for != 0 || !is_near(door, player.position)) continue;
        if (door.lock == 0 || player.has_card(door.lock)) play.state.movers.hold_open(static_cast<int32_t>(index));
    }
}

void try_door(Play& play, Player& player, DoorContact contact, bool asks) {
    const Mover& door = play.level().movers()[contact.mover];
    if (contact.is_inside) {
        if (play.state.movers.offsets[contact.mover] > 0) play.state.movers.hold_open(contact.mover);
    } else if (door.waits_for != 0) {
        // Unasked, this would give away hidden doors.
        if (!asks || play.state.signals[door.waits_for]) return;
        sound(play, Sound::locked);
        tell(play, player, Message::opens_elsewhere);
    } else if (door.lock != 0 && !player.has_card(door.lock)) {
        if (asks || player.message != Message::needs_card) sound(play, Sound::locked);
        tell(play, player, Message::needs_card, door.lock);
    }
}

void feel_cell(Play& play, Player& player) {
    State& state = play.state;
    const CellType& type = play.world.type(player.position.cell);
    const Gap gap = play.world.gap(type);
    send(state, type.sends);
    if (type.secret != 0 && !state.secrets_found[type.secret]) {
        state.secrets_found.set(type.secret);
        ++state.tally.secrets_found;
        sound(play, Sound::secret);
        tell(play, player, Message::secret_found);
    }
    if (type.motion != Motion::none && gap.ceiling - gap.floor < player_body.height) {
        lose_health(play, player, crushing_damage);
    }
    constexpr uint32_t quarter_second = ticks_per_second / 4;
    if (type.damage != 0 && player.position.z <= gap.floor && state.tally.ticks % quarter_second == 0) {
        const auto quarter = static_cast<int32_t>(state.tally.ticks / quarter_second % 4);
        lose_health(play, player, (type.damage + quarter) / 4);  // four of these add up to the damage
    }
}

}  // namespace

void move_player(Play& play, Player& player, const PlayerInput& input) {
    look(player, input);
    accelerate(player, input);
    jump(play, player, input);
    const Footing footing = run(play, player);
    rise_and_fall(play, player, footing.gap);
    settle_eye(player, footing.gap);
    for (const DoorContact door : footing.doors) try_door(play, player, door, presses(player, input, Button::use));
    if (!player.is_alive()) return;
    open_near_doors(play, player);
    feel_cell(play, player);
}

void map_surroundings(Play& play, const Player& player) {
    // Steps of the golden ratio cover the view evenly, however few of them there are.
    constexpr uint32_t golden_step = 40503;
    const auto across_view = static_cast<int32_t>((play.state.tally.ticks * golden_step) & 0xFFFF) - 0x8000;
    const Angle angle = player.angle + Angle::wrap(across_view * 5 / 16);
    const Position eye = player.eye_position();
    Walk walk{play.world, eye, eye.point + direction_of(angle) * Fixed::whole(14)};
    while (true) {
        play.state.seen.set(map_index(play.level(), walk.cell()));
        if (!walk.finds_edge() || walk.beyond() == no_cell) return;
        const Gap gap = play.world.gap(walk.beyond());
        if (gap.floor >= gap.ceiling || gap.floor > eye.z || gap.ceiling < player.position.z) return;
        walk.cross();
    }
}

}  // namespace fixie::shooter
