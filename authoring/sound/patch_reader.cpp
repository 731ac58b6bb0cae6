#include "authoring/sound/patch_reader.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "authoring/common/words.hpp"
#include "engine/audio/voice.hpp"

namespace fixie::sound {
namespace {

constexpr double pulse_ms = 1000.0 / pulses_per_second;
constexpr Duration usual_release{5};
constexpr std::array<std::string_view, 5> wave_names{"sine", "triangle", "saw", "pulse", "noise"};

/// Takes the values of settings, in the units of `Patch`.
struct Values {
    Statement& words;
    double step_ms;

    [[nodiscard]] uint8_t scaled(double lowest, double highest, std::string_view unit, double factor) const {
        return static_cast<uint8_t>(std::lround(words.take("a number").number(lowest, highest, unit) * factor));
    }
    [[nodiscard]] uint8_t share() const { return scaled(0, 100, "%", 2.55); }
    [[nodiscard]] int8_t interval() const { return static_cast<int8_t>(words.take("semitones").integer(-96, 96)); }

    [[nodiscard]] Duration time() const {
        const Word word = words.take("a time");
        if (step_ms > 0 && word.text.ends_with("steps")) {
            return duration_of(word.number(0, std::floor(longest_duration_ms / step_ms), "steps") * step_ms);
        }
        const bool is_seconds = word.text.ends_with('s') && !word.text.ends_with("ms");
        return duration_of(is_seconds ? word.number(0, longest_duration_ms / 1000, "s") * 1000
                                      : word.number(0, longest_duration_ms, "ms"));
    }

    [[nodiscard]] uint8_t pitch() const {
        const Word word = words.take("a note or a frequency");
        if (!starts_with_number(word.text)) return static_cast<uint8_t>(word.note());
        return static_cast<uint8_t>(std::lround(69 + (12 * std::log2(word.number(16, 16000, "Hz") / 440))));
    }

    static bool starts_with_number(std::string_view text) { return text.find_first_of("+-.0123456789") == 0; }
};

template <Filter Kind>
void read_filter(Patch& patch, const Values& values) {
    patch.filter = Kind;
    patch.cutoff = values.pitch();
}

void read_arpeggio(Patch& patch, const Values& values) {
    patch.repeat_time = values.time();
    uint8_t count = 0;
    for (; count == 0 || (count < patch.arpeggio.size() && Values::starts_with_number(values.words.peek())); ++count) {
        patch.arpeggio[count] = values.interval();
    }
    patch.repeats = count;
}

struct Setting {
    std::string_view name;
    void (*read)(Patch&, const Values&);
    std::string_view group = name;  // a patch has at most one setting of each group
};

constexpr auto settings = std::to_array<Setting>({
    {"pitch", [](Patch& p, const Values& v) { p.pitch = v.pitch(); }},
    {"level", [](Patch& p, const Values& v) { p.level = v.share(); }},
    {"pan", [](Patch& p, const Values& v) { p.pan = static_cast<int8_t>(v.scaled(-100, 100, "%", 1.27)); }},
    {"delay", [](Patch& p, const Values& v) { p.delay = v.time(); }},
    {"attack", [](Patch& p, const Values& v) { p.attack = v.time(); }},
    {"decay", [](Patch& p, const Values& v) { p.decay = v.time(); }},
    {"sustain", [](Patch& p, const Values& v) { p.sustain = v.share(); }},
    {"length", [](Patch& p, const Values& v) { p.length = v.time(); }},
    {"release", [](Patch& p, const Values& v) { p.release = v.time(); }},
    {"width", [](Patch& p, const Values& v) { p.shape = v.scaled(1, 50, "%", 2.56); }},
    {"fm",
     [](Patch& p, const Values& v) {
         p.shape = v.scaled(0.0625, 15.9, "", 16);
         p.fm_depth = v.scaled(0, 15.9, "", 16);
     }},
    {"sweep", [](Patch& p, const Values& v) { p.sweep = v.time(); }},
    {"bend", [](Patch& p, const Values& v) { p.bend = v.interval(); }},
    {"slide", [](Patch& p, const Values& v) { p.slide = static_cast<int8_t>(v.scaled(-250, 250, "", 0.5)); }},
    {"lowpass", read_filter<Filter::lowpass>, "filter"},
    {"bandpass", read_filter<Filter::bandpass>, "filter"},
    {"highpass", read_filter<Filter::highpass>, "filter"},
    {"resonance", [](Patch& p, const Values& v) { p.resonance = v.share(); }},
    {"open", [](Patch& p, const Values& v) { p.open = v.interval(); }},
    {"drive", [](Patch& p, const Values& v) { p.drive = v.share(); }},
    {"vibrato",
     [](Patch& p, const Values& v) {
         p.vibrato = v.scaled(0, 15.9, "", 16);
         p.vibrato_rate = v.scaled(0.25, 63, "Hz", 4);
         if (Values::starts_with_number(v.words.peek())) p.vibrato_onset = v.time();
     }},
    {"arpeggio", read_arpeggio, "repeat or arpeggio"},
    {"repeat",
     [](Patch& p, const Values& v) {
         p.repeat_time = v.time();
         p.repeats = static_cast<uint8_t>(v.words.take("a count").integer(1, 255));
     },
     "repeat or arpeggio"},
    {"echo",
     [](Patch& p, const Values& v) {
         p.echo = v.time();
         p.echo_level = v.share();
     }},
    {"chorus", [](Patch& p, const Values& v) { p.chorus = v.scaled(0, 100, "%", 1.27); }},
});

/// Refuses settings that would have no effect.
void check_sense(const Patch& patch, const Word& key) {
    const auto need = [&](std::string_view name, bool is_met, const std::string& what) {
        if (key.text == name && !is_met) key.fail(in_quotes(name) + " needs " + what);
    };
    const bool has_filter = patch.filter != Filter::none;
    need("width", patch.wave == Wave::pulse, "a pulse wave");
    need("fm", patch.wave == Wave::sine, "a sine wave");
    need("bend", patch.sweep.code != 0, "a 'sweep' time");
    need("open", patch.sweep.code != 0 && has_filter, "a filter and a 'sweep' time");
    need("resonance", has_filter, "a filter");
    need("sustain", patch.decay.code != 0, "a 'decay' time");
}

/// A note that dies away by itself, and is given no release, rings out however short it is written.
void complete_envelope(Patch& patch, const Word& place) {
    const bool dies_away = patch.decay.code != 0 && patch.sustain == 0;
    if (patch.release.code != 0) return;
    if (!dies_away || patch.length.code != 0) {
        patch.release = usual_release;
        return;
    }
    const int32_t pulses = (patch.repeats * patch.repeat_time.pulses()) + patch.attack.pulses() + patch.decay.pulses();
    if (pulses * pulse_ms > longest_duration_ms) place.fail("this takes more than 8.6 seconds to die away");
    patch.length = duration_of(pulses * pulse_ms);
}

}  // namespace

Duration duration_of(double milliseconds) {
    const double pulses = milliseconds / pulse_ms;
    const double code = pulses < 128 ? pulses : 128 + ((pulses - 128) / 16);
    return {static_cast<uint8_t>(std::clamp(std::round(code), milliseconds > 0 ? 1.0 : 0.0, 255.0))};
}

Patch parse_patch(Statement& words, double step_ms) {
    std::array<std::string_view, settings.size()> names;
    std::ranges::transform(settings, names.begin(), &Setting::name);

    Patch patch{.wave = static_cast<Wave>(words.take("a wave").choice(wave_names, "wave")), .level = 128};
    if (patch.wave == Wave::pulse) patch.shape = 128;
    std::vector<Word> keys;
    std::vector<std::string_view> groups;
    while (!words.is_done()) {
        const Word& key = keys.emplace_back(words.take("a setting"));
        const Setting& setting = settings[key.choice(names, "setting")];
        if (std::ranges::count(groups, setting.group) != 0) key.fail("there is a second " + std::string{setting.group});
        groups.push_back(setting.group);
        setting.read(patch, Values{words, step_ms});
    }
    for (const Word& key : keys) check_sense(patch, key);
    complete_envelope(patch, words.keyword());
    return patch;
}

void append_patch(Blob& blob, const Patch& patch) {
    const size_t mask = blob.size();
    blob.resize(mask + patch_mask_size);
    const auto values = std::bit_cast<std::array<uint8_t, sizeof(Patch)>>(patch);
    for (size_t index = 0; index < values.size(); ++index) {
        if (values[index] == 0) continue;
        blob[mask + (index / 8)] |= static_cast<uint8_t>(1 << (index % 8));
        blob.push_back(values[index]);
    }
}

}  // namespace fixie::sound
