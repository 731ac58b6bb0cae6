// Effects and music in, stereo samples out.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/audio/sound_event.hpp"
#include "engine/audio/voice.hpp"
#include "engine/data/pack.hpp"
#include "engine/profile.hpp"

namespace fixie {

struct Patch;

/// A plain value. It holds offsets into the pack, so every call takes the same pack; for another, make a new mixer.
class Mixer {
public:
    static constexpr int32_t lowest_rate = 8000;
    static constexpr int32_t highest_rate = 48000;
    static constexpr int32_t full_volume = 255;

    /// `rate` is in frames a second; pitch and tempo do not depend on it. A slow host may ask for fewer voices.
    explicit Mixer(int32_t rate = highest_rate, int32_t voices = profile.voices);

    /// Heard within 4 ms. A name that the pack lacks is silence.
    void play(const Pack& pack, const SoundEvent& event);

    /// Fades out what is playing, then starts the piece, which loops. An empty or unknown name only fades out.
    /// Asking for the piece that is playing changes nothing, so this may be called on every tick.
    void play_music(const Pack& pack, std::string_view name, int32_t fade_ms = 500);
    void stop_music(int32_t fade_ms = 500);

    /// Each from 0 to `full_volume`, in steps that sound even. Both start full.
    void set_volumes(int32_t effects, int32_t music);

    /// Fills `samples` with whole frames, left then right. Any cut into calls gives the same samples.
    void render(const Pack& pack, std::span<int16_t> samples);

    /// Whether no music plays and every effect has ended.
    [[nodiscard]] bool is_idle() const;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("voices", self.voices_);
        visit("offsets", self.offsets_);
        visit("limiter_gain", self.limiter_gain_);
        visit("music", self.music_);
        visit("wanted_music", self.wanted_music_);
        visit("step_clock", self.step_clock_);
        visit("noise_seed", self.noise_seed_);
        visit("clock", self.clock_);
        visit("step", self.step_);
        visit("fade", self.fade_);
        visit("fade_speed", self.fade_speed_);
        visit("gains", self.gains_);
        visit("volumes", self.volumes_);
        visit("order_place", self.order_place_);
        visit("voice_count", self.voice_count_);
    }

private:
    std::span<Voice> voices() { return {voices_.data(), voice_count_}; }
    void start_note(const Patch& patch, Voice& voice);
    void start_ornaments(const Patch& patch, Voice& voice);
    void start_voice(const Voice& voice);
    void cut(Voice& voice);
    void begin_pulse(const uint8_t* pack);
    void fade_music();
    void advance_music(const uint8_t* pack);
    size_t render_some(const uint8_t* pack, std::span<int16_t> samples);
    void master(std::span<int32_t> mix, int16_t* samples);

    std::array<Voice, profile.voices> voices_{};
    std::array<int32_t, 2> offsets_{};  // each side's running mean, in 24.8
    int32_t limiter_gain_;
    uint32_t music_ = 0;  // offsets in the pack; 0 for none
    uint32_t wanted_music_ = 0;
    int32_t step_clock_ = 0;  // until the music's next step, in 65536ths of a step
    uint16_t noise_seed_ = 0;
    SampleClock clock_;
    uint16_t step_ = 0;  // within the section
    int16_t fade_ = 0;   // 2.14
    int16_t fade_speed_ = 0;
    std::array<int16_t, 2> gains_{};  // of effects and of music during this pulse, in 2.14
    std::array<uint8_t, 2> volumes_{full_volume, full_volume};
    uint8_t order_place_ = 0;
    uint8_t voice_count_;
};

}  // namespace fixie
