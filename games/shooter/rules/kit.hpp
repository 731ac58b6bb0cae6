// What a player carries, from one level to the next.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/shooter/things.hpp"

namespace fixie::shooter {

/// In the order of `ThingKind` and of the number keys.
enum class Weapon : uint8_t { wrench, riveter, scattergun, nailer, lobber, launcher, welder, lance };
inline constexpr int32_t weapon_count = 8;

/// In the order of `ThingKind`.
enum class Ammo : uint8_t { rivets, shells, rockets, cells, none };
inline constexpr size_t ammo_kinds = 4;

constexpr ThingKind thing_of(Weapon weapon) {
    return static_cast<ThingKind>(static_cast<int32_t>(ThingKind::wrench) + static_cast<int32_t>(weapon));
}
constexpr ThingKind thing_of(Ammo ammo) {
    return static_cast<ThingKind>(static_cast<int32_t>(ThingKind::rivets) + static_cast<int32_t>(ammo));
}

inline constexpr uint8_t full_health = 100;
inline constexpr uint8_t most_health = 125;
inline constexpr uint8_t most_armour = 100;
inline constexpr std::array<uint8_t, ammo_kinds> most_ammo{200, 50, 40, 200};

struct Kit {
    uint8_t health = full_health;
    uint8_t armour = 0;
    std::array<uint8_t, ammo_kinds> ammo{};
    uint8_t weapons = 1;             // a bit for each `Weapon`; the wrench is always there
    Weapon weapon = Weapon::wrench;  // in hand

    [[nodiscard]] constexpr bool has(Weapon which) const { return ((weapons >> static_cast<int32_t>(which)) & 1) != 0; }
    constexpr void add(Weapon which) { weapons |= static_cast<uint8_t>(1 << static_cast<int32_t>(which)); }
    [[nodiscard]] constexpr uint8_t rounds(Ammo kind) const { return ammo[static_cast<size_t>(kind)]; }
    constexpr uint8_t& rounds(Ammo kind) { return ammo[static_cast<size_t>(kind)]; }
    friend constexpr bool operator==(const Kit&, const Kit&) = default;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("health", self.health);
        visit("armour", self.armour);
        visit("ammo", self.ammo);
        visit("weapons", self.weapons);
        visit("weapon", self.weapon);
    }
};

/// Whether a living player can hold this.
constexpr bool is_possible(const Kit& kit) {
    for (size_t kind = 0; kind < ammo_kinds; ++kind) {
        if (kit.ammo[kind] > most_ammo[kind]) return false;
    }
    return kit.health > 0 && kit.health <= most_health && kit.armour <= most_armour && kit.weapon <= Weapon::lance &&
           kit.has(Weapon::wrench) && kit.has(kit.weapon);
}

}  // namespace fixie::shooter
