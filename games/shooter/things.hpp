// What can be placed in a shooter level.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace fixie::shooter {

/// The values of `Thing::kind`.
enum class ThingKind : uint8_t {
    // clang-format off
    crawler, guard, skater, surveyor, turret, bomber, drone, bulwark, mender, loader, furnace, foreman,
    wrench, riveter, scattergun, nailer, lobber, launcher, welder, lance,
    rivets, shells, rockets, cells, medkit, big_medkit, armour, red_card, yellow_card, blue_card,
    barrel, lamp, tree, pillar, crate, wreck, blocker,
    terminal, lever, teleporter, exit,
    // clang-format on
};

/// As level files spell them. Each but `blocker`, which is unseen, also names a sprite.
inline constexpr auto thing_names = std::to_array<std::string_view>({
    // clang-format off
    "crawler", "guard", "skater", "surveyor", "turret", "bomber", "drone", "bulwark", "mender", "loader", "furnace",
    "foreman",
    "wrench", "riveter", "scattergun", "nailer", "lobber", "launcher", "welder", "lance",
    "rivets", "shells", "rockets", "cells", "medkit", "big_medkit", "armour", "red_card", "yellow_card", "blue_card",
    "barrel", "lamp", "tree", "pillar", "crate", "wreck", "blocker",
    "terminal", "lever", "teleporter", "exit",
    // clang-format on
});
static_assert(thing_names.size() == static_cast<size_t>(ThingKind::exit) + 1);

constexpr std::string_view name_of(ThingKind kind) { return thing_names[static_cast<size_t>(kind)]; }
constexpr bool is_monster(ThingKind kind) { return kind <= ThingKind::foreman; }
constexpr bool is_weapon(ThingKind kind) { return kind >= ThingKind::wrench && kind <= ThingKind::lance; }
constexpr bool is_pickup(ThingKind kind) { return kind >= ThingKind::wrench && kind <= ThingKind::blue_card; }

// `Thing::sends` goes out when a pickup is taken, a lever pulled, a terminal read or a barrel burst, or when the
// last monster that has this signal is destroyed.
// `Thing::detail` is a terminal's or lever's index among the level's texts (0 for none), or a teleporter's group:
// it leads to another of its group, drawn at random.
// `Mover::lock` 1, 2 and 3 open to the red, yellow and blue card.

/// The bits of `Thing::flags`.
namespace thing_flags {
inline constexpr uint8_t lowest_difficulty = 0x07;  // absent on easier ones; 0 to 4
inline constexpr uint8_t carried = 0x08;            // a pickup that is handed over: at the start, or on `waits_for`
inline constexpr uint8_t deaf = 0x10;               // a monster that only sight or pain wakes
inline constexpr uint8_t with_weapon = 0x20;        // ammunition that also gives the first weapon that fires it
}  // namespace thing_flags

}  // namespace fixie::shooter
