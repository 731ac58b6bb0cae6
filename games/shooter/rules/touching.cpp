#include "games/shooter/rules/touching.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/world/measure.hpp"
#include "engine/world/trace.hpp"
#include "games/shooter/rules/nearby.hpp"

namespace fixie::shooter {
namespace {

constexpr Fixed lever_reach = Fixed::ratio(3, 4);
constexpr Fixed terminal_reach = Fixed::ratio(5, 4);
constexpr Fixed using_reach = Fixed::whole(2);

int32_t rank_from(ThingKind first, ThingKind kind) { return static_cast<int32_t>(kind) - static_cast<int32_t>(first); }

/// False if it was full already.
bool top_up(uint8_t& amount, int32_t more, int32_t most) {
    if (amount >= most) return false;
    amount = static_cast<uint8_t>(std::min(amount + more, most));
    return true;
}

bool give_ammo(const Play& play, Kit& kit, Ammo ammo) {
    if (ammo == Ammo::none) return false;
    const auto kind = static_cast<size_t>(ammo);
    return top_up(kit.rounds(ammo), rounds_in_box[kind] * play.difficulty().ammo / 8, most_ammo[kind]);
}

/// A new weapon is taken in hand.
bool give_weapon(Player& player, Weapon weapon) {
    if (player.kit.has(weapon)) return false;
    player.kit.add(weapon);
    player.wanted_weapon = weapon;
    return true;
}

Weapon first_weapon_for(Ammo ammo) {
    return static_cast<Weapon>(std::ranges::find(weapon_rules, ammo, &WeaponRules::ammo) - weapon_rules.begin());
}

/// `kind` becomes the weapon, if the box has brought one along.
bool give_box(const Play& play, Player& player, const Thing& box, ThingKind& kind) {
    const auto ammo = static_cast<Ammo>(rank_from(ThingKind::rivets, kind));
    const Weapon weapon = first_weapon_for(ammo);
    const bool brings_weapon = (box.flags & thing_flags::with_weapon) != 0 && give_weapon(player, weapon);
    if (brings_weapon) kind = thing_of(weapon);
    const bool had_run_dry = player.wanted_weapon == Weapon::wrench && player.kit.rounds(ammo) == 0;
    if (had_run_dry && player.kit.has(weapon)) player.wanted_weapon = weapon;
    return give_ammo(play, player.kit, ammo) || brings_weapon;
}

bool give(const Play& play, Player& player, const Thing& thing, ThingKind& kind) {
    Kit& kit = player.kit;
    if (is_weapon(kind)) {
        const auto weapon = static_cast<Weapon>(rank_from(ThingKind::wrench, kind));
        const bool is_new = give_weapon(player, weapon);
        return give_ammo(play, kit, rules_of(weapon).ammo) || is_new;
    }
    if (kind <= ThingKind::cells) return give_box(play, player, thing, kind);
    if (kind == ThingKind::medkit) return top_up(kit.health, medkit_health, most_health);
    if (kind == ThingKind::big_medkit) return top_up(kit.health, big_medkit_health, most_health);
    if (kind == ThingKind::armour) return top_up(kit.armour, armour_plate, most_armour);
    player.cards |= static_cast<uint8_t>(1 << rank_from(ThingKind::red_card, kind));
    return true;
}

Sound pickup_sound(ThingKind kind) {
    if (is_weapon(kind)) return Sound::pickup_weapon;
    if (kind <= ThingKind::cells) return Sound::pickup;
    return kind <= ThingKind::armour ? Sound::pickup_health : Sound::pickup_card;
}

void teleport(Play& play, Player& player, const Thing& from) {
    const Thing* destination = nullptr;
    int32_t candidates = 0;
    for (const Thing& thing : play.level().things()) {
        if (!leads_to(from, thing) || !play.state.present[play.index_of(thing)]) continue;
        if (play.state.random.one_in(++candidates)) destination = &thing;
    }
    if (destination == nullptr) return;
    show_effect(play, EffectKind::teleport, figure_of(player).middle());
    player.position = position_of(play.world, *destination);
    player.velocity = {};
    player.rise = 0;
    player.teleported = true;
    player.pickup_flash = flash_ticks;
    sound(play, Sound::teleport);
}

void read_terminal(Play& play, Player& player, const Thing& terminal) {
    play.state.triggered.set(play.index_of(terminal));
    send(play.state, terminal.sends);
    if (terminal.detail == 0) return;
    if (player.message == Message::level_text && player.message_detail == terminal.detail) {
        player.message_ticks = std::max<uint16_t>(player.message_ticks, ticks_per_second);
        return;
    }
    sound(play, Sound::terminal);
    tell(play, player, Message::level_text, terminal.detail);
}

bool is_in_sight(const Play& play, const Player& player, const Position& foot) {
    return can_see(play.world, player.eye_position(), foot.raised(prop_height / 2));
}

/// Walking up to it is enough, because seven buttons leave none for `use`.
void operate(Play& play, Player& player, const Thing& thing, const Position& foot, bool uses) {
    const bool is_lever = kind_of(thing) == ThingKind::lever;
    const Vec2 offset = foot.point - player.position.point;
    const Fixed distance = rough_length(offset);
    const Fixed walking_reach = is_lever ? lever_reach : terminal_reach;
    if (distance > (uses ? using_reach : walking_reach) || std::abs(foot.z - player.position.z) > prop_height) return;
    const bool is_faced = dot(offset, direction_of(player.angle)) >= distance / 2;
    const bool is_brushed = is_lever && distance <= lever_reach;
    if (!(is_faced || is_brushed) || !is_in_sight(play, player, foot)) return;
    (is_lever ? pull_lever : read_terminal)(play, player, thing);
}

}  // namespace

bool pick_up(Play& play, Player& player, const Thing& thing) {
    ThingKind kind = kind_of(thing);
    // A pickup that the level is waiting for can always be taken.
    if (!give(play, player, thing, kind) && thing.sends == 0) return false;
    play.state.present.clear(play.index_of(thing));
    play.state.triggered.set(play.index_of(thing));
    send(play.state, thing.sends);
    sound(play, pickup_sound(kind));
    tell(play, player, Message::took, static_cast<uint8_t>(kind));
    player.pickup_flash = flash_ticks / 2;
    return true;
}

void pull_lever(Play& play, Player& player, const Thing& lever) {
    if (play.state.triggered[play.index_of(lever)]) return;
    play.state.triggered.set(play.index_of(lever));
    send(play.state, lever.sends);
    sound_at(play, Sound::lever, lever.point.position());
    tell(play, player, lever.detail != 0 ? Message::level_text : Message::lever_pulled, lever.detail);
}

void touch_things(Play& play, Player& player, bool uses) {
    const Thing* teleporter = nullptr;
    ThingsIn things{play, Area::around(player.position.point, uses ? using_reach : from_height(touching_reach))};
    while (const Thing* thing = things.next()) {
        const ThingKind kind = kind_of(*thing);
        if (!is_pickup(kind) && kind < ThingKind::terminal) continue;
        const Position foot = position_of(play.world, *thing);
        if (kind == ThingKind::lever || kind == ThingKind::terminal) {
            operate(play, player, *thing, foot, uses);
            continue;
        }
        // A grid's walls are too thick to reach through.
        if (!is_in_reach(player.position, foot)) continue;
        if (!play.level().is_grid() && !is_in_sight(play, player, foot)) continue;
        if (is_pickup(kind)) pick_up(play, player, *thing);
        if (kind == ThingKind::teleporter) teleporter = thing;
        if (kind == ThingKind::exit) {
            play.state.outcome = Outcome::won;
            sound(play, Sound::exit);
        }
    }
    if (teleporter != nullptr && !player.on_teleporter) teleport(play, player, *teleporter);
    player.on_teleporter = teleporter != nullptr;
}

}  // namespace fixie::shooter
