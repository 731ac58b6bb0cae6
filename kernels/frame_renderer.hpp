// Draws whole frames, strip by strip, on any number of cores.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "kernels/kernel_sets.hpp"

namespace fixie {

class FrameRenderer {
public:
    /// Called from several threads at once, each with a strip of its own.
    using DrawStrip = std::function<void(const Canvas&)>;

    /// Wide enough to share the work of setting a strip up, and narrow enough to stay in cache.
    static constexpr int32_t default_strip_width = 64;

    /// The calling thread counts as one; 0 means one for each core. The others sleep between frames.
    explicit FrameRenderer(int32_t threads = 0, KernelSet kernels = best_kernels(),
                           int32_t strip_width = default_strip_width);
    FrameRenderer(const FrameRenderer&) = delete;
    FrameRenderer& operator=(const FrameRenderer&) = delete;
    FrameRenderer(FrameRenderer&&) = delete;
    FrameRenderer& operator=(FrameRenderer&&) = delete;
    ~FrameRenderer();

    /// Fills `size` pixels of 0xFFRRGGBB, in rows that are `pitch` pixels apart.
    void render(ScreenSize size, uint32_t* argb, ptrdiff_t pitch, const DrawStrip& draw_strip);

private:
    struct Crew;
    std::unique_ptr<Crew> crew_;
};

}  // namespace fixie
