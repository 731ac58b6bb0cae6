// The seam between a host and a game: what the host offers, and what it gets back from each tick.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/audio/mixer.hpp"
#include "engine/audio/sound_event.hpp"
#include "engine/data/pack.hpp"
#include "engine/runtime/bindings.hpp"
#include "engine/runtime/settings.hpp"
#include "engine/runtime/storage.hpp"

namespace fixie {

class Recorder;

/// Only `pack` and `settings` are needed. What a host leaves out is left out of the menus.
struct Platform {
    Pack pack;
    Settings* settings = nullptr;  // the menus change them
    Storage* storage = nullptr;
    Bindings* bindings = nullptr;  // of a host with keys, mouse or pad
    Recorder* recorder = nullptr;
    /// What is printed on a key of the player's own keyboard; empty if its usual name will do.
    std::string_view (*key_label)(Control key) = nullptr;
    bool keeps_settings = false;  // otherwise they live in the progress record
    bool has_window = false;
    bool can_quit = false;

    [[nodiscard]] bool has_save_slots() const { return is_roomy && storage != nullptr && storage->has_save_slots(); }
};

/// How a game is to begin.
struct Launch {
    uint8_t level_number = 0;  // from 1, to go straight into play; 0 for the title
    uint32_t seed = 0;
    bool is_endless = false;  // the level is generated from the seed; not on `tiny`
    bool tells_story = true;  // false for levels that are not the game's own
    bool is_visit = false;    // until the title, nothing is saved automatically and no progress is kept; not on `tiny`
};

struct Output {
    SoundEvents sounds;
    std::string_view music;
    bool is_playing = false;        // the mouse steers, and is no pointer
    bool is_still = false;          // the picture is as it was: no need to draw it again
    bool wants_to_go_back = false;  // from a title, to the launcher if there is one
    bool wants_to_quit = false;
};

/// Hands a tick's sounds, its music and the player's volumes to a mixer.
inline void perform(Mixer& mixer, const Platform& platform, const Output& output) {
    const Settings& settings = *platform.settings;
    mixer.set_volumes(settings[Option::effects_volume] * Mixer::full_volume / 100,
                      settings[Option::music_volume] * Mixer::full_volume / 100);
    mixer.play_music(platform.pack, output.music);
    for (const SoundEvent& sound : output.sounds) mixer.play(platform.pack, sound);
}

}  // namespace fixie
