#include "kernels/frame_renderer.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace fixie {
namespace {

struct alignas(profile.row_alignment) AlignedRows {
    std::array<Colour, profile.row_alignment> colours;
};

/// Waking a thread takes about as long as drawing this many pixels.
constexpr int32_t pixels_worth_sharing = 100'000;

}  // namespace

struct FrameRenderer::Crew {
    KernelSet kernels{};
    int32_t strip_width = 0;
    std::vector<AlignedRows> own_strip;

    // The frame being drawn. It changes only while it is not `open` and no helper is `busy`.
    ScreenSize size;
    ArgbRows rows{};
    const DrawStrip* draw_strip = nullptr;
    std::atomic<int32_t> next_left = 0;

    std::mutex mutex;
    std::condition_variable_any work_to_do;
    bool open = false;
    std::atomic<int32_t> busy = 0;
    std::vector<std::jthread> helpers;  // last, so that they stop first

    void draw_strips(std::vector<AlignedRows>& pixels) {
        pixels.resize(static_cast<size_t>(strip_width * column_stride(size.height)) / sizeof(AlignedRows));
        for (int32_t left = 0; (left = next_left.fetch_add(strip_width)) < size.width;) {
            const Strip strip{pixels.front().colours.data(), left, std::min(left + strip_width, size.width),
                              size.height};
            (*draw_strip)({strip, kernels.drawing});
            kernels.present(strip, rows);
        }
    }

    void set_open(bool now_open) {
        const std::scoped_lock lock{mutex};
        open = now_open;
    }

    /// A helper that wakes late finds the frame closed, so nobody ever waits for one to start.
    void help(const std::stop_token& stop) {
        std::vector<AlignedRows> pixels;
        std::unique_lock lock{mutex};
        while (work_to_do.wait(lock, stop, [this] { return open; })) {
            ++busy;
            lock.unlock();
            draw_strips(pixels);
            lock.lock();
            open = false;
            --busy;
        }
    }
};

FrameRenderer::FrameRenderer(int32_t threads, KernelSet kernels, int32_t strip_width)
    : crew_{std::make_unique<Crew>()} {
    crew_->kernels = kernels;
    crew_->strip_width = strip_width;
    if (threads == 0) threads = static_cast<int32_t>(std::thread::hardware_concurrency());
    for (int32_t helper = 1; helper < threads; ++helper) {
        crew_->helpers.emplace_back([crew = crew_.get()](const std::stop_token& stop) { crew->help(stop); });
    }
}

FrameRenderer::~FrameRenderer() = default;

void FrameRenderer::render(ScreenSize size, uint32_t* argb, ptrdiff_t pitch, const DrawStrip& draw_strip) {
    Crew& crew = *crew_;
    crew.size = size;
    crew.rows = {argb, pitch};
    crew.draw_strip = &draw_strip;
    crew.next_left = 0;
    if (size.width * size.height >= pixels_worth_sharing) {
        crew.set_open(true);
        crew.work_to_do.notify_all();
    }
    crew.draw_strips(crew.own_strip);
    crew.set_open(false);
    // Each helper has at most one strip left, which is quicker than falling asleep.
    while (crew.busy != 0) std::this_thread::yield();
}

}  // namespace fixie
