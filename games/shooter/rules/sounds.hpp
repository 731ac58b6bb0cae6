// The sounds that the rules ask for.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace fixie::shooter {

/// The first eight are in the order of `Weapon`.
enum class Sound : uint8_t {
    // clang-format off
    wrench, riveter, scattergun, nailer, lobber, launcher, welder, lance,
    enemy_shot, enemy_snipe, enemy_bite, enemy_alert, enemy_windup, enemy_hit, enemy_die, boss_roar,
    shield, repair, fuse, ricochet, bounce, explosion, empty, switch_weapon, jump, land, hurt, die,
    pickup, pickup_health, pickup_weapon, pickup_card, door, locked, lever, terminal, teleport, secret, exit,
    // clang-format on
};

inline constexpr auto sound_names = std::to_array<std::string_view>({
    // clang-format off
    "wrench", "riveter", "scattergun", "nailer", "lobber", "launcher", "welder", "lance",
    "enemy_shot", "enemy_snipe", "enemy_bite", "enemy_alert", "enemy_windup", "enemy_hit", "enemy_die", "boss_roar",
    "shield", "repair", "fuse", "ricochet", "bounce", "explosion", "empty", "switch_weapon", "jump", "land", "hurt",
    "die",
    "pickup", "pickup_health", "pickup_weapon", "pickup_card", "door", "locked", "lever", "terminal", "teleport",
    "secret", "exit",
    // clang-format on
});
static_assert(sound_names.size() == static_cast<size_t>(Sound::exit) + 1);

}  // namespace fixie::shooter
