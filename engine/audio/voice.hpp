// One sounding note: an oscillator, a filter and an envelope.
#pragma once

#include <cstdint>
#include <span>

#include "engine/profile.hpp"

namespace fixie {

/// Envelopes, slides and the music move on this many times a second, whatever the sample rate.
inline constexpr int32_t pulses_per_second = 250;

/// How many frames are worked on together. They lie on the stack, of which a machine with few voices has little.
inline constexpr size_t frames_at_once = profile.voices < 32 ? 32 : 192;

/// Pitch, cutoff and loudness are functions of the age, so little needs storing.
struct Voice {
    static constexpr uint8_t of_music = 1;  // else of an effect
    static constexpr uint8_t detuned = 2;   // the second voice of a chorus

    uint32_t patch = 0;  // offset in the pack; 0 when the voice is free
    uint32_t phase = 0;
    int32_t band = 0;  // the filter's two integrators
    int32_t low = 0;
    int16_t gain = 0;    // at the start of this pulse, in 2.14
    int16_t last = 0;    // the latest sample
    int16_t age = 0;     // pulses; negative while waiting to start
    int16_t length = 0;  // the age at which the note is let go
    uint8_t note = 0;    // as in MIDI: 69 is 440 Hz
    uint8_t volume = 0;
    int8_t pan = 0;
    uint8_t flags = 0;

    /// Shares of the two sides, 256 each in the middle. Their power is nearly the same wherever the voice stands.
    [[nodiscard]] int32_t left() const { return share(pan); }
    [[nodiscard]] int32_t right() const { return share(-pan); }

    /// Of the side from which a voice has moved `distance` away.
    static int32_t share(int32_t distance);

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("patch", self.patch);
        visit("phase", self.phase);
        visit("band", self.band);
        visit("low", self.low);
        visit("gain", self.gain);
        visit("last", self.last);
        visit("age", self.age);
        visit("length", self.length);
        visit("note", self.note);
        visit("volume", self.volume);
        visit("pan", self.pan);
        visit("flags", self.flags);
    }
};

/// Where the output stands in time.
struct SampleClock {
    uint16_t rate = 0;       // frames a second
    uint8_t frames = 0;      // in this pulse
    uint8_t frame = 0;       // how many of them are done
    uint16_t remainder = 0;  // of the rate, carried from pulse to pulse so that tempo is exact

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("rate", self.rate);
        visit("frames", self.frames);
        visit("frame", self.frame);
        visit("remainder", self.remainder);
    }
};

/// Adds a started voice to `mix` (left and right in turn), 1 to `frames_at_once` frames within the clock's pulse.
/// `volume` is that of music or effects, in 2.14. Frees the voice once it has died away.
void render_voice(Voice& voice, const uint8_t* pack, SampleClock clock, int32_t volume, std::span<int32_t> mix);

}  // namespace fixie
