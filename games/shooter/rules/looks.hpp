// What a view needs to know to show a state.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/shooter/rules/abilities.hpp"
#include "games/shooter/rules/state.hpp"

namespace fixie::shooter {

/// The poses of a monster's sprite.
enum class MonsterPose : uint8_t { walk, walk_on, wind_up, attack, flinch, dying, falling, wreck };
MonsterPose pose_of(const State& state, const Monster& monster);

/// The poses of a `hand/` sprite.
enum class HandPose : uint8_t { ready, firing, recoil, recovering };
HandPose hand_pose(const Player& player);

/// What the weapon uses, or `Ammo::none`.
Ammo ammo_of(Weapon weapon);

enum class ShotSprite : uint8_t { rivet, pellet, bolt, slug, fireball, charge, rocket, arc, beam, unseen };
inline constexpr auto shot_sprite_names =
    std::to_array<std::string_view>({"shot/rivet", "shot/pellet", "shot/bolt", "shot/slug", "shot/fireball",
                                     "shot/charge", "shot/rocket", "shot/arc", "shot/beam"});
/// `unseen` for an empty slot or a blow.
ShotSprite sprite_of(const Shot& shot);

/// By `EffectKind`.
inline constexpr auto effect_sprite_names = std::to_array<std::string_view>(
    {"effect/explosion", "effect/spark", "effect/smoke", "effect/teleport", "effect/repair"});

/// How long a message stays, given the letters in it if it is one of the level's texts.
constexpr uint16_t reading_ticks(size_t letters) {
    constexpr int32_t ticks_to_notice = 150;
    constexpr int32_t ticks_per_letter = 4;
    return static_cast<uint16_t>(ticks_to_notice + ticks_per_letter * std::min<size_t>(letters, 400));
}

/// The key of the player's message in the text asset `shooter`. Empty for `none` and `level_text`.
std::string_view message_key(const Player& player);

/// Where in `State::seen` a cell is remembered.
inline int32_t map_index(Level level, Cell cell) {
    if (!level.is_grid()) return cell;
    return (square_y(cell) >> 1) * ((level.header().width + 1) >> 1) + (square_x(cell) >> 1);
}
inline int32_t map_size(Level level) {
    if (!level.is_grid()) return static_cast<int32_t>(level.sectors().size());
    return ((level.header().height + 1) >> 1) * ((level.header().width + 1) >> 1);
}

/// For the automap. Only open cells count as seen: draw their edges.
inline bool has_seen(const State& state, Level level, Cell cell) { return state.seen[map_index(level, cell)]; }

}  // namespace fixie::shooter
