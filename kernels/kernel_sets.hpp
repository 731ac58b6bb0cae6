// The sets of kernels that this processor can run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/gfx/kernels.hpp"

namespace fixie {

/// 0xFFRRGGBB pixels, row by row.
struct ArgbRows {
    uint32_t* pixels;  // the top left corner of the whole frame
    ptrdiff_t pitch;   // pixels from one row to the next
};

/// Drawing kernels, and the one more that hosts with a frame buffer need.
struct KernelSet {
    const Kernels* drawing;
    /// Copies a strip to its columns of the frame, in true colour.
    void (*present)(const Strip& strip, ArgbRows rows);
};

/// Needs no vector instructions.
KernelSet portable_kernel_set();

/// The fastest first, and the portable set last.
std::vector<KernelSet> kernel_sets();

inline KernelSet best_kernels() { return kernel_sets().front(); }

}  // namespace fixie
