#include "engine/audio/voice.hpp"

#include <algorithm>
#include <array>

#include "engine/audio/oscillator.hpp"
#include "engine/audio/patch.hpp"

namespace fixie {
namespace {

constexpr int32_t semitone = 256;
constexpr int32_t chorus_detune = semitone / 10;
constexpr int32_t shortest_release = 2;                      // pulses
constexpr uint32_t highest_step = phase_per_cycle / 20 * 9;  // a little under half the sample rate

/// Twice the frequencies, in hertz, of MIDI notes 120 to 132.
constexpr std::array<uint16_t, 13> top_octave{16744, 17740, 18795, 19912, 21096, 22351, 23680,
                                              25088, 26580, 28160, 29834, 31609, 33488};

/// Phase for each frame, of a pitch in 256ths of a semitone.
uint32_t phase_step(int32_t pitch, uint32_t rate) {
    pitch = std::clamp<int32_t>(pitch, 0, (132 * semitone) - 1);
    uint32_t octaves_down = 0;
    for (; pitch < 120 * semitone; pitch += 12 * semitone) ++octaves_down;
    const auto* note = &top_octave[(pitch >> 8) - 120];
    const uint32_t frequency = note[0] + (((note[1] - note[0]) * (pitch & 255)) >> 8);
    return (frequency * (2 * phase_per_cycle / rate)) >> (octaves_down + 2);
}

/// From full level to nothing along a cubic, which sounds like a natural decay but has an end.
int32_t fall(int32_t time, int32_t duration) {
    if (time >= duration) return 0;
    const auto left = static_cast<int32_t>(static_cast<uint32_t>(duration - time) * full_level / duration);
    return (((left * left) >> 14) * left) >> 14;
}

/// The level `time` pulses after the latest strike, were the note never let go.
int32_t held_level(const Patch& patch, int32_t time) {
    const int32_t attack = patch.attack.pulses();
    if (time < attack) return time * full_level / attack;
    if (patch.decay.code == 0) return full_level;
    const int32_t sustain = patch.sustain * 64;
    return sustain + (((full_level - sustain) * fall(time - attack, patch.decay.pulses())) >> 14);
}

/// What the patch's modulators have come to at one age.
struct Motion {
    int32_t pitch;
    int32_t sweep;  // from full level to 0
    int32_t level;  // at the end of the pulse
};

Motion motion_of(const Voice& voice, const Patch& patch) {
    int32_t time = voice.age;
    int32_t pitch = voice.note * semitone;
    if (patch.repeat_time.code != 0) {
        const int32_t strike = std::min<int32_t>(time / patch.repeat_time.pulses(), patch.repeats);
        time -= strike * patch.repeat_time.pulses();
        if ((strike & 3) != 0) pitch += patch.arpeggio[(strike & 3) - 1] * semitone;
    }
    const int32_t sweep = fall(time, patch.sweep.pulses());
    pitch += (patch.bend * sweep) >> 6;
    pitch += (patch.slide * voice.age * (2 * semitone * 64 / pulses_per_second)) >> 6;
    if ((voice.flags & Voice::detuned) != 0) pitch += chorus_detune;
    if (patch.vibrato != 0) {
        const int32_t depth = (patch.vibrato * (full_level - fall(voice.age, patch.vibrato_onset.pulses()))) >> 10;
        pitch += (sine_wave(voice.age * patch.vibrato_rate * 66) * depth) >> 14;  // 65536 / 4 / pulses_per_second
    }

    int32_t level = held_level(patch, time + 1);
    const int32_t since_release = voice.age + 1 - voice.length;
    if (since_release > 0) level = (level * fall(since_release, patch.release.pulses() + shortest_release)) >> 14;
    return {.pitch = pitch, .sweep = sweep, .level = level};
}

/// Modulation spreads a tone by (depth + 1) times the modulator's frequency. It is held back before that aliases.
int32_t fm_depth_of(const Patch& patch, int32_t sweep, uint32_t step) {
    const int32_t depth = patch.sweep.code == 0 ? patch.fm_depth : (patch.fm_depth * (full_level + (3 * sweep))) >> 16;
    const auto room = static_cast<int32_t>(((phase_per_cycle / 2) - step) / (((step >> 8) * patch.shape) + 1));
    return std::clamp<int32_t>(room - 16, 0, depth);
}

/// Silences `motion` if its tone is too high for the rate.
Oscillator oscillator_of(const Patch& patch, const uint8_t* after_patch, Motion& motion, uint32_t rate) {
    Oscillator oscillator{.wave = patch.wave, .step = phase_step(motion.pitch, rate), .shape = patch.shape};
    if (patch.wave == Wave::sample) {
        oscillator.sample = {after_patch};
        oscillator.step = ((oscillator.sample.rate() << 12) + (rate / 2)) / rate;
    } else if (patch.wave == Wave::noise) {
        oscillator.step >>= 12;  // 16 new values in each cycle of its pitch
    } else if (oscillator.step > highest_step) {
        motion.level = 0;
    } else if (patch.fm_depth != 0) {
        oscillator.fm_depth = fm_depth_of(patch, motion.sweep, oscillator.step);
    }
    return oscillator;
}

TwoPoleFilter filter_of(const Patch& patch, int32_t sweep, uint32_t rate) {
    constexpr int32_t one = TwoPoleFilter::one;
    const uint32_t step = phase_step((patch.cutoff * semitone) + ((patch.open * sweep) >> 6), rate);
    const uint32_t half_turn = std::min(step, phase_per_cycle / 20 * 7) >> 13;  // keeps the tangent under 2
    const int32_t tuning = (sine_wave(half_turn) * one / sine_wave(half_turn + 0x4000)) + 1;
    const int32_t feedback = tuning + (one * 7 / 5) - (patch.resonance * 16);
    return {.kind = patch.filter,
            .tuning = tuning,
            .feedback = feedback,
            .scale = one * one / (one + ((tuning * feedback) >> 12))};
}

/// Adds `levels` to `mix` at a moving gain (2.22), and notes the last that was added.
[[gnu::noinline]] void add_to_mix(Voice& voice, std::span<int32_t> levels, int32_t gain, int32_t gain_step,
                                  int32_t* mix) {
    for (int32_t& level : levels) {
        gain += gain_step;
        level = (level * (gain >> 8)) >> 14;
        if (level != static_cast<int16_t>(level)) level = level < 0 ? INT16_MIN : INT16_MAX;
    }
    voice.last = static_cast<int16_t>(levels.back());
    const int32_t left = voice.left();
    const int32_t right = voice.right();
    for (const int32_t level : levels) {
        *mix++ += (level * left) >> 8;
        *mix++ += (level * right) >> 8;
    }
}

}  // namespace

int32_t Voice::share(int32_t distance) { return 341 - (((128 + distance) * (128 + distance) * 341) >> 16); }

void render_voice(Voice& voice, const uint8_t* pack, SampleClock clock, int32_t volume, std::span<int32_t> mix) {
    const uint8_t* stored = pack + voice.patch;
    const Patch patch = read_patch(stored);
    Motion motion = motion_of(voice, patch);
    const Oscillator oscillator = oscillator_of(patch, stored, motion, clock.rate);

    std::array<int32_t, frames_at_once> room;
    const std::span levels{room.data(), mix.size() / 2};
    oscillator.run(voice.phase, levels);
    voice.phase += oscillator.step * static_cast<uint32_t>(levels.size());
    if (patch.filter != Filter::none) filter_of(patch, motion.sweep, clock.rate).run(voice.band, voice.low, levels);
    if (patch.drive != 0) overdrive(patch.drive, levels);

    // The gain moves in a straight line through the pulse. Waves start at zero, so an attack can be instant.
    const int32_t target = (((motion.level * patch.level * (voice.volume + 1)) >> 16) * volume) >> 14;
    const int32_t start = voice.age == 0 && patch.attack.code == 0 ? target : voice.gain;
    const int32_t gain_step = (target - start) * 256 / clock.frames;
    add_to_mix(voice, levels, (start * 256) + (gain_step * clock.frame), gain_step, mix.data());

    if (clock.frame + levels.size() < clock.frames) return;
    voice.gain = static_cast<int16_t>(target);
    if (++voice.age >= voice.length + patch.release.pulses() + shortest_release) voice = {};
}

}  // namespace fixie
