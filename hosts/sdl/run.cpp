#include "hosts/sdl/run.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>

#include "engine/runtime/clock.hpp"
#include "hosts/sdl/events.hpp"
#include "hosts/sdl/speaker.hpp"
#include "hosts/sdl/window.hpp"

namespace fixie::sdl {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::microseconds;

/// SDL, for as long as this lives.
struct Library {
    Library() {
        SDL_SetHint(SDL_HINT_APP_NAME, "Fixie");
        SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        const bool has_video = SDL_Init(SDL_INIT_VIDEO) == 0;
        // SDL's last resort is a window that nobody can see.
        const bool is_unseen = has_video && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr &&
                               std::string_view{SDL_GetCurrentVideoDriver()} == "offscreen";
        if (!has_video || is_unseen) {
            SDL_Quit();
            throw std::runtime_error{"fixie: there is no display to open a window on; is DISPLAY set?"};
        }
        SDL_StopTextInput();  // or an input method may swallow keys
    }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    Library(Library&&) = delete;
    Library& operator=(Library&&) = delete;
    ~Library() { SDL_Quit(); }
};

bool switches_full_screen(const SDL_Keysym& key) {
    return key.scancode == SDL_SCANCODE_F11 || (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0);
}

class Loop {
public:
    Loop(Show& show, ScreenSize size)
        : show_{&show},
          settings_{show.platform().settings},
          window_{size, settings_->is_on(Option::full_screen)},
          devices_{*show.platform().bindings, *settings_} {}

    void run() {
        show_->open();
        draw();
        // Sound and pads can take a while to start, so they wait for the first frame.
        speaker_.emplace(show_->platform().pack);
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);

        latest_time_ = Clock::now();
        while (!is_over_) {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
            if (is_attended()) run_ticks();
            if (wants_frame() && Clock::now() >= next_frame_) draw();
            if (!is_over_) wait();
        }
        show_->close();
    }

private:
    [[nodiscard]] bool is_attended() const { return has_focus_ && !is_hidden_; }
    [[nodiscard]] bool wants_frame() const { return !is_hidden_ && (is_stale_ || (is_moving_ && is_attended())); }

    void handle(const SDL_Event& event) {
        if (event.type == SDL_QUIT) {
            is_over_ = show_->may_close();
            is_stale_ = true;
        } else if (event.type == SDL_WINDOWEVENT) {
            handle_window(event.window.event);
        } else if (event.type == SDL_MOUSEMOTION && has_mouse_) {
            devices_.move_mouse(event.motion.xrel, event.motion.yrel);
        } else if (event.type == SDL_MOUSEMOTION) {
            if (event.motion.xrel != 0 || event.motion.yrel != 0) point_at({event.motion.x, event.motion.y});
        } else if (event.type == SDL_KEYDOWN && switches_full_screen(event.key.keysym)) {
            if (event.key.repeat == 0) settings_->set(Option::full_screen, 1 - (*settings_)[Option::full_screen]);
        } else {
            if (event.type == SDL_MOUSEBUTTONDOWN && !has_mouse_) point_at({event.button.x, event.button.y});
            if (event.type == SDL_CONTROLLERDEVICEREMOVED) pause();
            forward(event, devices_);
        }
    }

    void point_at(SDL_Point in_window) {
        const SDL_Point point = window_.in_frame(in_window);
        devices_.point_at(point.x, point.y);
    }

    void handle_window(uint8_t what) {
        const bool was_attended = is_attended();
        if (what == SDL_WINDOWEVENT_FOCUS_GAINED) has_focus_ = true;
        if (what == SDL_WINDOWEVENT_FOCUS_LOST) has_focus_ = false;
        if (what == SDL_WINDOWEVENT_HIDDEN || what == SDL_WINDOWEVENT_MINIMIZED) is_hidden_ = true;
        if (what == SDL_WINDOWEVENT_SHOWN || what == SDL_WINDOWEVENT_RESTORED || what == SDL_WINDOWEVENT_MAXIMIZED) {
            is_hidden_ = false;
        }
        is_stale_ = true;
        // Making the renderer may hide the window and show it again, before there is anything to pause.
        if (!was_attended || is_attended() || !has_ticked_) return;
        pause();
        devices_.release(Device::keys_and_mouse);
        speaker_->hush();
    }

    void pause() {
        show_->pause();
        has_mouse_ = false;
        is_stale_ = true;
        Window::capture_mouse(false);
    }

    void run_ticks() {
        const auto elapsed = std::chrono::floor<microseconds>(Clock::now() - latest_time_);
        latest_time_ += elapsed;
        const auto step = static_cast<uint32_t>(std::min<int64_t>(elapsed.count(), TickClock::longest_step_us));
        for (int32_t ticks = tick_clock_.advance(step); ticks > 0 && !is_over_; --ticks) {
            const Output output = show_->tick(devices_.take(window_.frame_size(), show_->scheme()));
            speaker_->play(show_->platform(), output);
            has_ticked_ = true;
            is_over_ = output.wants_to_quit;
            has_mouse_ = output.is_playing && show_->scheme() != Scheme::pointer;
            is_moving_ = !output.is_still;
            is_stale_ = is_stale_ || is_moving_;
        }
        Window::capture_mouse(has_mouse_);
        window_.set_full_screen(settings_->is_on(Option::full_screen));
    }

    void draw() {
        // The display's own rhythm sets the pace where it can. Its rate is given rounded, so this limit is a little
        // above it, or the two would beat.
        const int32_t cap = (*settings_)[Option::frame_cap];
        const int32_t refresh = window_.refresh_rate();
        const microseconds period{1'000'000 / (cap > 0 && cap < refresh ? cap : refresh + 1)};
        next_frame_ = std::max(next_frame_ + period, Clock::now() + period / 2);

        window_.fit_frame((*settings_)[Option::pixel_size]);
        FrameRequest request{.size = window_.frame_size(), .blend = tick_clock_.blend()};
        devices_.add_pending_look(request);
        show_->prepare(request);
        window_.present([&](const Canvas& canvas) { show_->draw(canvas); });
        is_stale_ = false;
    }

    void wait() {
        if (is_attended()) {
            const auto next_tick = latest_time_ + microseconds{tick_clock_.until_tick_us()};
            std::this_thread::sleep_until(wants_frame() ? std::min(next_frame_, next_tick) : next_tick);
        } else if (wants_frame()) {
            std::this_thread::sleep_until(next_frame_);
        } else {
            SDL_WaitEvent(nullptr);
            latest_time_ = Clock::now();
        }
    }

    Show* show_;
    Settings* settings_;
    Library library_;
    Window window_;
    std::optional<Speaker> speaker_;
    Devices devices_;
    TickClock tick_clock_;
    Clock::time_point latest_time_, next_frame_;
    bool has_focus_ = true, is_hidden_ = false;
    bool has_ticked_ = false, has_mouse_ = false, is_over_ = false;
    bool is_moving_ = true;  // frames between ticks differ
    bool is_stale_ = true;   // the window does not show the latest tick
};

}  // namespace

void run(Show& show, ScreenSize window_size) {
    show.platform().has_window = true;
    show.platform().key_label = key_label;
    Loop{show, window_size}.run();
}

}  // namespace fixie::sdl
