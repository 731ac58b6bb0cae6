#include "tests/hosts/cortex-m/firmware/emulator.hpp"

#include <algorithm>
#include <array>

#include "engine/data/default_pack.hpp"
#include "hosts/cortex-m/nrf51.hpp"
#include "tests/hosts/cortex-m/agreement.hpp"

namespace fixie::emulator {
namespace {

using Counter = nrf51::Timer<0>;
using Sampler = nrf51::Timer<1>;

/// The calls of ARM's semihosting, by which a program asks its debugger for things.
enum class Call : uint8_t { write_text = 0x04, get_command_line = 0x15, exit = 0x18 };
constexpr uint32_t exit_success = 0x20026, exit_failure = 0x20023;

void call(Call which, uintptr_t argument) {
    asm volatile("mov r0, %0; mov r1, %1; bkpt 0xAB"
                 :
                 : "r"(static_cast<uint32_t>(which)), "r"(argument)
                 : "r0", "r1", "memory");
}
void call(Call which, const void* argument) { call(which, reinterpret_cast<uintptr_t>(argument)); }

[[noreturn]] void leave(uint32_t reason) {
    for (;;) call(Call::exit, reason);
}

bool wants_profile() {
    std::array<char, 16> text{};
    struct {
        char* text;
        size_t size;
    } request{text.data(), text.size()};
    call(Call::get_command_line, &request);
    return std::string_view{text.data()} == "profile";
}

constexpr uint32_t untouched = 0x57ACC0DE;
volatile bool is_counting = false;
uint32_t count_at_beginning = 0;

/// On an interrupt the processor pushes eight registers, of which the seventh is the program counter.
[[gnu::naked]] void on_sample() { asm("ldr r0, [sp, #24]; ldr r1, =take_sample; bx r1; .ltorg"); }

extern "C" [[gnu::used]] void take_sample(uint32_t address) {
    Sampler::acknowledge();
    if (is_counting) report("sample", address);
}

[[gnu::used, gnu::section(".board_vectors")]] constinit const nrf51::TimerVector<Sampler> vector{{}, on_sample};

}  // namespace

void start() {
    Counter::start(0);
    if (wants_profile()) {
        Sampler::interrupt_every(31);
        Sampler::start(0);
    }
    uint32_t* in_use = nullptr;
    asm volatile("mov %0, sp" : "=r"(in_use));
    for (volatile uint32_t* word = stack_bottom; word != in_use; ++word) *word = untouched;
}

void report(std::string_view name, uint32_t value) {
    std::array<char, 32> line{};
    char* next = std::copy_n(name.begin(), std::min<size_t>(name.size(), 20), line.data());
    *next++ = ' ';
    for (int32_t shift = 28; shift >= 0; shift -= 4) *next++ = "0123456789abcdef"[(value >> shift) & 15];
    *next = '\n';
    call(Call::write_text, line.data());
}

void finish() {
    const uint32_t* deepest = std::find_if(stack_bottom, stack_top, [](uint32_t word) { return word != untouched; });
    report("stack", static_cast<uint32_t>(stack_top - deepest) * sizeof(uint32_t));
    leave(exit_success);
}

void begin_count() {
    count_at_beginning = Counter::count();
    is_counting = true;
}

uint32_t end_count() {
    is_counting = false;
    // With `-icount shift=0` an instruction takes 1 ns, and the timer counts every 62.5 ns.
    return (Counter::count() - count_at_beginning) * 125 / 2;
}

}  // namespace fixie::emulator

void fixie::cortex_m::on_fault() { emulator::leave(emulator::exit_failure); }

fixie::Pack fixie::default_pack() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return Pack{{reinterpret_cast<const uint8_t*>(emulator::pack_address), emulator::pack_room}};
}
