#include "hosts/sdl/window.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace fixie::sdl {
namespace {

constexpr ScreenSize smallest_frame{60, 32};
constexpr int32_t usual_refresh_rate = 60;

void require(bool has_worked, const char* action) {
    if (!has_worked) throw std::runtime_error{std::string{"fixie: cannot "} + action + ": " + SDL_GetError()};
}

/// 16:9, and about four fifths of the desktop.
ScreenSize suitable_size() {
    SDL_Rect desktop{0, 0, 1600, 900};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int32_t unit = std::max(std::min(desktop.w / 200, desktop.h / 110), 2) * 10;
    return {16 * unit, 9 * unit};
}

int32_t divided_up(int32_t number, int32_t divisor) { return (number + divisor - 1) / divisor; }

}  // namespace

Window::Window(ScreenSize size, bool is_full_screen) : is_full_screen_{is_full_screen} {
    if (size == ScreenSize{}) size = suitable_size();
    const uint32_t flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(
        SDL_CreateWindow("Fixie", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height, flags));
    require(window_ != nullptr, "open a window");
    SDL_SetWindowMinimumSize(window_.get(), smallest_frame.width, smallest_frame.height);
    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    require(renderer_ != nullptr, "draw in the window");
}

void Window::set_full_screen(bool wanted) {
    if (wanted != is_full_screen_) SDL_SetWindowFullscreen(window_.get(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    is_full_screen_ = wanted;
}

void Window::capture_mouse(bool wanted) {
    if (wanted != (SDL_GetRelativeMouseMode() == SDL_TRUE)) SDL_SetRelativeMouseMode(wanted ? SDL_TRUE : SDL_FALSE);
}

void Window::fit_frame(int32_t pixel_size) {
    SDL_GetRendererOutputSize(renderer_.get(), &output_size_.width, &output_size_.height);
    const auto [width, height] = output_size_;
    pixel_size_ = std::max({std::min({pixel_size, width / smallest_frame.width, height / smallest_frame.height}), 1,
                            divided_up(width, profile.screen_width), divided_up(height, profile.screen_height)});
    const ScreenSize size{std::max(divided_up(width, pixel_size_), smallest_frame.width),
                          std::max(divided_up(height, pixel_size_), smallest_frame.height)};
    if (size == frame_size_) return;
    frame_size_ = size;
    texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, size.width,
                                     size.height));
    require(texture_ != nullptr, "make a frame of the window's size");
}

SDL_Point Window::in_frame(SDL_Point point) const {
    ScreenSize size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return {point.x * output_size_.width / std::max(size.width, 1) / pixel_size_,
            point.y * output_size_.height / std::max(size.height, 1) / pixel_size_};
}

int32_t Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
}

void Window::present(const FrameRenderer::DrawStrip& draw_strip) {
    void* pixels = nullptr;
    int pitch_bytes = 0;
    require(SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch_bytes) == 0, "draw a frame");
    frame_renderer_.render(frame_size_, static_cast<uint32_t*>(pixels), pitch_bytes / 4, draw_strip);
    SDL_UnlockTexture(texture_.get());

    // Pixels stay square: what is left of the last row and column falls outside the window.
    const SDL_Rect place{0, 0, frame_size_.width * pixel_size_, frame_size_.height * pixel_size_};
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &place);
    SDL_RenderPresent(renderer_.get());
}

}  // namespace fixie::sdl
