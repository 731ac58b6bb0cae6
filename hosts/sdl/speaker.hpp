// Sound output. With no audio device it is silent, and that is no error.
#pragma once

#include <SDL.h>

#include "engine/runtime/platform.hpp"

namespace fixie::sdl {

class Speaker {
public:
    explicit Speaker(Pack pack);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    Speaker(Speaker&&) = delete;
    Speaker& operator=(Speaker&&) = delete;
    ~Speaker();

    void play(const Platform& platform, const Output& output);
    /// Fades out what is playing, for a window that the player has left.
    void hush();

private:
    Pack pack_;
    Mixer mixer_;  // shared with the device's thread, under its lock
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace fixie::sdl
