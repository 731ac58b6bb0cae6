// The life of a monster. It notices players (senses.cpp), decides what to do and where to go once in each stride
// (tactics.cpp), and carries that out in every tick (monsters.cpp, attacks.cpp).
#pragma once

#include <cstdint>

#include "engine/world/body.hpp"
#include "games/shooter/rules/nearby.hpp"
#include "games/shooter/rules/play.hpp"

namespace fixie::shooter {

inline constexpr uint8_t stride_ticks = 8;
inline constexpr uint8_t dying_ticks = 28;
inline constexpr uint8_t full_patience = 200;
inline constexpr int32_t hovering_height = height_ratio(45, 100);

/// The ground that paths are searched for, and that every walking monster can cover.
inline constexpr Body walker_body{.radius = Fixed::ratio(1, 4),
                                  .height = height_ratio(95, 100),
                                  .step = height_ratio(1, 2),
                                  .drop = height_ratio(1, 2)};

constexpr void begin(Monster& monster, Activity activity, int32_t ticks) {
    monster.activity = activity;
    monster.timer = static_cast<uint8_t>(ticks);
}

/// Whom a monster is after.
struct Target {
    Figure figure;
    Vec2 velocity;
    Player* player = nullptr;  // one of these two
    Monster* monster = nullptr;

    [[nodiscard]] Position head() const { return figure.feet.raised(figure.height * 3 / 4); }
};

// senses.cpp
Player& nearest_player(State& state, Vec2 point);
Target target_of(Play& play, const Monster& monster);
/// Makes `other` its target, if that is near enough in the list to be remembered; null for the players.
void attend_to(const Play& play, Monster& monster, const Monster* other);
/// Where it sees and fires from.
Position head_of(const Play& play, const Monster& monster);
/// Sets `sees_target` and `has_level_way`.
void look_at(Play& play, Monster& monster, const Target& target);
void wake(Play& play, Monster& monster);
/// A few of those that are asleep look and listen.
void rouse_sleepers(Play& play);

// tactics.cpp
Body body_of(const Monster& monster);
void think(Play& play, Monster& monster);

// attacks.cpp
/// One tick of `Activity::attacking`.
void attack(Play& play, Monster& monster);
/// Another monster near this mender that needs it, drawn at random, or null.
const Monster* find_patient(Play& play, const Monster& mender);
bool needs_mending(const Monster& monster);

// monsters.cpp
void move_monsters(Play& play);
void destroy(Play& play, Monster& monster);

}  // namespace fixie::shooter
