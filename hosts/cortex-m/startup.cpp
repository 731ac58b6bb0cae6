#include "hosts/cortex-m/startup.hpp"

#include <algorithm>
#include <array>

// Set by firmware.ld.
extern "C" {
extern uint32_t data_in_flash[], data_start[], data_end[], bss_start[], bss_end[];  // NOLINT(*-c-arrays)
}

namespace fixie::cortex_m {

[[gnu::weak]] void on_fault() {
    for (;;) asm volatile("wfi");
}

extern "C" [[noreturn]] void on_reset() {
    std::copy_n(data_in_flash, data_end - data_start, data_start);
    std::fill(bss_start, bss_end, 0);
    run();
}

namespace {

/// The part of the vector table that all Cortex-M0 share. A board's own handlers follow, in `.board_vectors`.
struct Vectors {
    uint32_t* stack;
    InterruptHandler reset, non_maskable_interrupt, hard_fault;
    std::array<InterruptHandler, 12> unused;
};

[[gnu::used, gnu::section(".vectors")]] constinit const Vectors vectors{stack_top, on_reset, on_fault, on_fault, {}};

}  // namespace
}  // namespace fixie::cortex_m
