#include "hosts/sdl/speaker.hpp"

namespace fixie::sdl {
namespace {

/// Under 11 ms. The device's own thread mixes, so a slow frame cannot make the sound stutter.
constexpr uint16_t buffer_frames = 512;

void ignore_message(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/, const char* /*format*/,
                    ...) {}

/// With no sound card, ALSA would fill the terminal with what look like errors.
void silence_alsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    void* library = SDL_LoadObject("libasound.so.2");
    void* setter = library != nullptr ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : nullptr;
    if (setter != nullptr) reinterpret_cast<int (*)(Handler)>(setter)(ignore_message);
}

}  // namespace

Speaker::Speaker(Pack pack) : pack_{pack} {
    silence_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    SDL_AudioSpec wanted{};
    wanted.freq = Mixer::highest_rate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 2;
    wanted.samples = buffer_frames;
    wanted.userdata = this;
    wanted.callback = [](void* self, uint8_t* bytes, int size) {
        Speaker& speaker = *static_cast<Speaker*>(self);
        auto* samples = static_cast<int16_t*>(static_cast<void*>(bytes));
        speaker.mixer_.render(speaker.pack_, {samples, static_cast<size_t>(size) / sizeof(int16_t)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(const Platform& platform, const Output& output) {
    if (device_ == 0) return;
    SDL_LockAudioDevice(device_);
    perform(mixer_, platform, output);
    SDL_UnlockAudioDevice(device_);
}

void Speaker::hush() {
    if (device_ == 0) return;
    SDL_LockAudioDevice(device_);
    mixer_.stop_music();
    SDL_UnlockAudioDevice(device_);
}

}  // namespace fixie::sdl
