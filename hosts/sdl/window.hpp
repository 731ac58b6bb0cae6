// A resizable window that frames are drawn into.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <memory>

#include "kernels/frame_renderer.hpp"

namespace fixie::sdl {

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

class Window {
public:
    /// A size of 0 by 0 picks one that suits the display.
    Window(ScreenSize size, bool is_full_screen);

    void set_full_screen(bool wanted);
    /// Hides the pointer and has the mouse report its raw movement.
    static void capture_mouse(bool wanted);

    /// Follows the window's size, with each of a frame's pixels at least `pixel_size` of the display's wide.
    void fit_frame(int32_t pixel_size);
    [[nodiscard]] ScreenSize frame_size() const { return frame_size_; }
    /// From the window's coordinates, which on a HiDPI display are not pixels, to the frame's.
    [[nodiscard]] SDL_Point in_frame(SDL_Point point) const;
    /// Of the display that the window is on.
    [[nodiscard]] int32_t refresh_rate() const;

    void present(const FrameRenderer::DrawStrip& draw_strip);

private:
    Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
    Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
    FrameRenderer frame_renderer_;
    ScreenSize output_size_, frame_size_;
    int32_t pixel_size_ = 1;
    bool is_full_screen_;
};

}  // namespace fixie::sdl
