#include "games/shooter/rules/play.hpp"

#include <algorithm>
#include <array>

#include "engine/world/measure.hpp"
#include "games/shooter/rules/looks.hpp"

namespace fixie::shooter {
namespace {

constexpr Fixed earshot = Fixed::whole(32);

/// By `EffectKind`.
constexpr std::array<uint8_t, 5> effect_lifetimes{28, 10, 30, 24, 28};

/// Of one sound several times in a tick, the loudest is heard.
void add_sound(SoundEvents& sounds, Sound which, int32_t volume, int32_t pan) {
    const SoundEvent event{sound_names[static_cast<size_t>(which)], static_cast<uint8_t>(volume),
                           static_cast<int8_t>(pan)};
    for (SoundEvent& earlier : sounds) {
        if (earlier.name.data() != event.name.data()) continue;
        if (earlier.volume < event.volume) earlier = event;
        return;
    }
    sounds.add(event);
}

}  // namespace

void sound(Play& play, Sound which) { add_sound(play.sounds, which, 255, 0); }

void sound_at(Play& play, Sound which, Vec2 point) {
    const Player& listener = play.state.players[0];
    const Vec2 offset = point - listener.position.point;
    const Fixed distance = rough_length(offset);
    if (distance >= earshot) return;
    const int32_t nearness = (earshot - distance).raw >> 13;  // up to 256
    const Fixed rightwards = dot(offset, direction_of(listener.angle - degrees(90)));
    // Something very near is in both ears.
    const int32_t pan = scaled(120, fraction(rightwards, distance + Fixed::ratio(1, 2)));
    add_sound(play.sounds, which, std::min<int32_t>((nearness * nearness) >> 8, 255), pan);
}

void show_effect(Play& play, EffectKind kind, const Position& position) {
    auto& effects = play.state.effects;
    const int32_t lifetime = effect_lifetimes[static_cast<size_t>(kind)] + play.state.effects_random.below(4);
    const Effect effect{position, kind, 0, static_cast<uint8_t>(lifetime)};
    if (effects.add(effect) != nullptr || kind == EffectKind::spark) return;
    *std::ranges::max_element(effects, {}, &Effect::age) = effect;
}

void show_trail(Play& play, EffectKind kind, const Position& position) {
    const auto& effects = play.state.effects;
    if (effects.size() * 3 < decltype(State::effects)::capacity) show_effect(play, kind, position);
}

void age_effects(State& state) {
    for (int32_t index = state.effects.size() - 1; index >= 0; --index) {
        Effect& effect = state.effects[index];
        if (effect.kind == EffectKind::smoke) effect.position = effect.position.raised(6);
        if (++effect.age >= effect.lifetime) state.effects.remove(index);
    }
}

void tell(const Play& play, Player& player, Message message, uint8_t detail) {
    const bool is_reading = player.message == Message::level_text;
    if (is_reading && message == Message::took) return;
    const size_t letters = message == Message::level_text ? play.level().text(detail).size() : 0;
    player.message = message;
    player.message_detail = detail;
    player.message_ticks = reading_ticks(letters);
}

void send(State& state, Signal signal) {
    if (signal == 0 || state.signals[signal]) return;
    state.signals.set(signal);
    state.has_new_signal = true;
}

}  // namespace fixie::shooter
