#include "engine/audio/mixer.hpp"

#include <algorithm>
#include <type_traits>

#include "engine/audio/oscillator.hpp"
#include "engine/audio/patch.hpp"
#include "engine/audio/score.hpp"
#include "engine/math/random.hpp"

namespace fixie {
namespace {

static_assert(std::is_trivially_copyable_v<Mixer>);
static_assert(sizeof(Mixer) <= 48 + (sizeof(Voice) * profile.voices) && sizeof(Voice) == 28);

constexpr int32_t voices_for_ornaments = 32;  // with fewer, echoes and chorus would push out notes
constexpr int32_t longest_note = 30000;       // pulses; the age must fit 16 bits after the release too
constexpr bool may_have_ornaments = profile.voices >= voices_for_ornaments;

constexpr int32_t ceiling = 31000;  // half a decibel under the top
constexpr int32_t full_limiter_gain = 1 << 20;

uint32_t offset_in(const Pack& pack, const uint8_t* bytes) {
    return static_cast<uint32_t>(bytes - pack.bytes().data());
}

int8_t clamp_pan(int32_t pan) { return static_cast<int8_t>(std::clamp<int32_t>(pan, -127, 127)); }

/// The voice that is missed least is the quietest. One that has hardly begun counts by what it may come to.
int32_t importance(const Voice& voice) {
    if (voice.patch == 0) return -1;
    const int32_t loudness = voice.age < 4 ? voice.volume * 32 : voice.gain;
    return (voice.flags & Voice::of_music) != 0 ? loudness : loudness * 2;
}

}  // namespace

Mixer::Mixer(int32_t rate, int32_t voices)
    : limiter_gain_{full_limiter_gain},
      clock_{.rate = static_cast<uint16_t>(std::clamp(rate, lowest_rate, highest_rate))},
      voice_count_{static_cast<uint8_t>(std::clamp<int32_t>(voices, 1, profile.voices))} {}

void Mixer::play(const Pack& pack, const SoundEvent& event) {
    const Bytes sound = pack.find(AssetKind::sound, event.name);
    if (sound.empty() || event.volume == 0 || volumes_[0] == 0) return;
    const uint8_t* layer = &sound[1];
    for (int32_t left = sound[0]; left > 0; --left) {
        Voice voice{.patch = offset_in(pack, layer), .volume = event.volume, .pan = event.pan};
        start_note(read_patch(layer), voice);
    }
}

void Mixer::play_music(const Pack& pack, std::string_view name, int32_t fade_ms) {
    const Bytes music = pack.find(AssetKind::music, name);
    const uint32_t wanted = music.empty() ? 0 : offset_in(pack, music.data());
    if (wanted == wanted_music_) return;
    stop_music(fade_ms);
    wanted_music_ = wanted;
}

void Mixer::stop_music(int32_t fade_ms) {
    constexpr int32_t pulse_ms = 1000 / pulses_per_second;
    wanted_music_ = 0;
    fade_speed_ = static_cast<int16_t>((full_level * pulse_ms / std::max(fade_ms, pulse_ms)) + 1);
}

void Mixer::set_volumes(int32_t effects, int32_t music) {
    volumes_ = {static_cast<uint8_t>(std::clamp<int32_t>(effects, 0, full_volume)),
                static_cast<uint8_t>(std::clamp<int32_t>(music, 0, full_volume))};
}

bool Mixer::is_idle() const {
    return (music_ | wanted_music_) == 0 && std::ranges::all_of(voices_, [](const Voice& v) { return v.patch == 0; });
}

/// `voice` has what the note says; the patch adds the rest.
void Mixer::start_note(const Patch& patch, Voice& voice) {
    if ((voice.flags & Voice::of_music) == 0) voice.note = patch.pitch;
    if (patch.length.code != 0) voice.length = static_cast<int16_t>(patch.length.pulses());
    // In the middle of a pulse, a voice waits for the next one.
    voice.age = static_cast<int16_t>(-patch.delay.pulses() - (clock_.frame != 0 ? 1 : 0));
    if (patch.wave == Wave::noise) voice.phase = scramble(++noise_seed_);
    voice.pan = clamp_pan(voice.pan + patch.pan);
    if (may_have_ornaments && voice_count_ >= voices_for_ornaments) start_ornaments(patch, voice);
    start_voice(voice);
}

/// Starts a note's echoes and the other half of its chorus, for which `voice` moves aside.
void Mixer::start_ornaments(const Patch& patch, Voice& voice) {
    const int32_t pan = voice.pan;
    Voice echo = voice;
    if (patch.chorus != 0) {
        voice.volume = static_cast<uint8_t>(voice.volume * 3 / 4);
        Voice twin = voice;
        twin.flags |= Voice::detuned;
        twin.pan = clamp_pan(pan + patch.chorus);
        start_voice(twin);
        voice.pan = clamp_pan(pan - patch.chorus);
    }
    for (int32_t side = -1; side <= 1 && patch.echo_level != 0; side += 2) {
        echo.age = static_cast<int16_t>(echo.age - patch.echo.pulses());
        echo.volume = static_cast<uint8_t>((echo.volume * patch.echo_level) >> 8);
        echo.pan = clamp_pan(pan + (side * 64));
        start_voice(echo);
    }
}

void Mixer::start_voice(const Voice& voice) {
    Voice* chosen = voices_.data();
    for (Voice& other : voices()) {
        // Eight pellets that hit on the same tick are one sound, as loud as the loudest.
        if (other.patch == voice.patch && other.age == voice.age && other.flags == voice.flags &&
            (voice.flags & Voice::of_music) == 0) {
            if (voice.volume > other.volume) other = voice;
            return;
        }
        if (importance(other) < importance(*chosen)) chosen = &other;
    }
    cut(*chosen);
    *chosen = voice;
}

/// The step that a voice would leave goes to the filter that removes offsets, which lets it die away without a click.
void Mixer::cut(Voice& voice) {
    offsets_[0] -= voice.last * voice.left();
    offsets_[1] -= voice.last * voice.right();
    voice = {};
}

void Mixer::fade_music() {
    if (music_ == wanted_music_) {
        fade_ = static_cast<int16_t>(std::min<int32_t>(fade_ + fade_speed_, full_level));
    } else if (music_ != 0 && fade_ > fade_speed_) {
        fade_ = static_cast<int16_t>(fade_ - fade_speed_);
    } else {
        for (Voice& voice : voices()) {
            if ((voice.flags & Voice::of_music) != 0) cut(voice);
        }
        music_ = wanted_music_;
        fade_ = full_level;
        step_clock_ = step_ = order_place_ = 0;
    }
}

void Mixer::advance_music(const uint8_t* pack) {
    const Score score{pack + music_};
    const int32_t speed = score.header().speed;
    step_clock_ -= speed;
    if (step_clock_ >= 0) return;
    const int32_t swing = score.header().swing * 256;
    step_clock_ += ScoreHeader::whole_step + ((step_ & 1) == 0 ? swing : -swing);

    Notes notes;
    score.play_step(order_place_, step_, notes);
    if (volumes_[1] == 0) return;
    for (const Note& note : notes) {
        const uint32_t pulses = uint32_t{note.steps} * ScoreHeader::whole_step / speed;
        const uint8_t* stored = pack + music_ + note.patch;
        Voice voice{.patch = music_ + note.patch,
                    .length = static_cast<int16_t>(std::min<uint32_t>(pulses, longest_note)),
                    .note = note.pitch,
                    .volume = note.volume,
                    .flags = Voice::of_music};
        start_note(read_patch(stored), voice);
    }
}

void Mixer::begin_pulse(const uint8_t* pack) {
    const uint32_t due = clock_.rate + clock_.remainder;
    clock_.frames = static_cast<uint8_t>(due / pulses_per_second);
    clock_.remainder = static_cast<uint16_t>(due % pulses_per_second);
    fade_music();
    if (music_ != 0) advance_music(pack);
    // Loudness is heard by ratios, so the square of a setting feels more even than the setting.
    // Music plays at half the level of effects, to stay behind them.
    gains_ = {static_cast<int16_t>((volumes_[0] * volumes_[0]) >> 2),
              static_cast<int16_t>((volumes_[1] * volumes_[1] * fade_) >> 17)};
}

/// Removes what lies under 30 Hz. Then turns the level down at once for a peak that would not fit, and slowly up again.
void Mixer::master(std::span<int32_t> mix, int16_t* samples) {
    const int32_t pace = highest_rate / clock_.rate;
    for (size_t side = 0; side < 2; ++side) {
        int32_t offset = offsets_[side];
        for (size_t index = side; index < mix.size(); index += 2) {
            mix[index] -= offset >> 8;
            offset += mix[index] * pace;
        }
        offsets_[side] = offset;
    }
    int32_t gain = limiter_gain_;
    for (size_t index = 0; index < mix.size(); index += 2) {
        int32_t left = mix[index];
        int32_t right = mix[index + 1];
        const int32_t peak = std::max(left < 0 ? -left : left, right < 0 ? -right : right);
        if (gain != full_limiter_gain || peak > ceiling) {
            gain = std::min(gain + (pace * 24), full_limiter_gain);
            if (((peak >> 4) + 1) * (gain >> 9) > ceiling << 7) gain = ((ceiling << 7) / ((peak >> 4) + 1)) << 9;
            left = (left * (gain >> 9)) >> 11;
            right = (right * (gain >> 9)) >> 11;
        }
        *samples++ = static_cast<int16_t>(left);
        *samples++ = static_cast<int16_t>(right);
    }
    limiter_gain_ = gain;
}

/// Renders as much as is left of the pulse, or less, and returns how many frames that was.
size_t Mixer::render_some(const uint8_t* pack, std::span<int16_t> samples) {
    const size_t frames = std::min({samples.size() / 2, frames_at_once, size_t{clock_.frames} - clock_.frame});
    const bool ends_pulse = clock_.frame + frames == clock_.frames;
    std::array<int32_t, 2 * frames_at_once> room{};
    const std::span mix{room.data(), 2 * frames};
    for (Voice& voice : voices()) {
        if (voice.patch == 0) continue;
        if (voice.age >= 0) {
            render_voice(voice, pack, clock_, gains_[voice.flags & Voice::of_music], mix);
        } else if (ends_pulse) {
            ++voice.age;
        }
    }
    master(mix, samples.data());
    clock_.frame = ends_pulse ? 0 : static_cast<uint8_t>(clock_.frame + frames);
    return frames;
}

void Mixer::render(const Pack& pack, std::span<int16_t> samples) {
    while (samples.size() >= 2) {
        if (clock_.frame == 0) begin_pulse(pack.bytes().data());
        samples = samples.subspan(2 * render_some(pack.bytes().data(), samples));
    }
}

}  // namespace fixie
