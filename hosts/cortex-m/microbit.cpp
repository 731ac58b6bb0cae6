// The BBC micro:bit (nRF51) with an ST7735 display of 160x128, seven buttons to ground and a speaker.
#include <array>
#include <cstdint>
#include <initializer_list>

#include "hosts/cortex-m/board.hpp"
#include "hosts/cortex-m/nrf51.hpp"

namespace fixie::board {
namespace {

using cortex_m::io;
using Clock = nrf51::Timer<0>;
using SoundTimer = nrf51::Timer<2>;

// The chip's pins, with their names on the edge connector. The display's chip select is tied low.
constexpr std::array<uint8_t, 7> button_pins{2, 1, 18, 20, 17, 26, 22};  // P1, P2, P8, P12, P5, P11, P14
constexpr uint32_t speaker_pin = 3;                                      // P0
constexpr uint32_t clock_pin = 23, data_pin = 21, not_command_pin = 16;  // P13, P15, P16

namespace gpio {
constexpr uint32_t set = 0x50000508, clear = 0x5000050C, in = 0x50000510, configuration = 0x50000700;
constexpr uint32_t output = 0x1, input_pulled_up = 0xC;
}  // namespace gpio

namespace spi {
constexpr uint32_t ready = 0x40003108, enable = 0x40003500, select_clock = 0x40003508, select_data = 0x4000350C;
constexpr uint32_t received = 0x40003518, send = 0x4000351C, frequency = 0x40003524, eight_megahertz = 0x80000000;
}  // namespace spi

enum class Command : uint8_t {
    reset = 0x01,
    wake = 0x11,
    display_on = 0x29,
    set_columns = 0x2A,
    set_rows = 0x2B,
    write = 0x2C,
    set_orientation = 0x36,
    set_pixel_format = 0x3A,
};

void send(uint32_t byte) {
    io(spi::send) = byte;
    while (io(spi::ready) == 0) continue;
    io(spi::ready) = 0;
    [[maybe_unused]] const uint32_t unwanted = io(spi::received);  // the next byte waits until this is read
}

void send(Command command, std::initializer_list<uint8_t> parameters = {}) {
    io(gpio::clear) = 1U << not_command_pin;
    send(static_cast<uint32_t>(command));
    io(gpio::set) = 1U << not_command_pin;
    for (const uint8_t parameter : parameters) send(parameter);
}

void wait_ms(uint32_t duration) {
    for (const uint32_t began = now_us(); now_us() - began < duration * 1000;) continue;
}

constexpr ScreenSize panel{160, 128};

/// The panel lies on its side, so its rows are our columns and a strip goes out in the order in which it is stored.
void begin_writing(ScreenSize centred) {
    const auto top = static_cast<uint8_t>((panel.height - centred.height) / 2);
    const auto left = static_cast<uint8_t>((panel.width - centred.width) / 2);
    send(Command::set_columns, {0, top, 0, static_cast<uint8_t>(top + centred.height - 1)});
    send(Command::set_rows, {0, left, 0, static_cast<uint8_t>(left + centred.width - 1)});
    send(Command::write);
}

void start_display() {
    for (const uint32_t pin : {clock_pin, data_pin, not_command_pin}) io(gpio::configuration + pin * 4) = gpio::output;
    io(spi::select_clock) = clock_pin;
    io(spi::select_data) = data_pin;
    io(spi::frequency) = spi::eight_megahertz;
    io(spi::enable) = 1;

    for (const Command command : {Command::reset, Command::wake}) {
        send(command);
        wait_ms(120);
    }
    send(Command::set_pixel_format, {0x05});  // 16 bits
    send(Command::set_orientation, {0x40});   // exchanging rows and columns mirrors; this mirrors back
    begin_writing(panel);
    for (int32_t byte = 0; byte < panel.width * panel.height * 2; ++byte) send(0);
    send(Command::display_on);
}

// Sound is a pulse of varying width, twice for each sample so that the pulses themselves are too high to hear.
constexpr uint32_t pulse_period = 16'000'000 / (2 * sample_rate);
constexpr uint32_t queue_length = 128;
std::array<volatile int8_t, queue_length> queue;
volatile uint32_t samples_queued = 0, pulses_played = 0;

void on_pulse() {
    SoundTimer::acknowledge();
    const uint32_t pulse = pulses_played;
    if (pulse == samples_queued * 2) return;
    // Even the shortest pulse outlasts this handler, so the new end is always still ahead.
    SoundTimer::compare(1) = pulse_period / 2 + queue[pulse / 2 % queue_length] * 2;
    pulses_played = pulse + 1;
}

[[gnu::used, gnu::section(".board_vectors")]] constinit const nrf51::TimerVector<SoundTimer> vector{{}, on_pulse};

/// Both compare events of the timer are wired to a task that toggles the pin.
void start_sound() {
    constexpr uint32_t toggle_task = 0x40006000;
    constexpr uint32_t toggle_configuration = 0x40006510;
    constexpr uint32_t wires = 0x4001F510;
    constexpr uint32_t enable_wires = 0x4001F504;
    io(toggle_configuration) = 0x00130003 | (speaker_pin << 8);
    for (const uint32_t channel : {0U, 1U}) {
        io(wires + channel * 8) = SoundTimer::compare_event(channel);
        io(wires + channel * 8 + 4) = toggle_task;
    }
    io(enable_wires) = 0b11;
    SoundTimer::compare(1) = pulse_period / 2;
    SoundTimer::interrupt_every(pulse_period);
    SoundTimer::start(0);
}

}  // namespace

void start() {
    Clock::start(nrf51::one_megahertz);
    for (const uint32_t pin : button_pins) io(gpio::configuration + pin * 4) = gpio::input_pulled_up;
    start_display();
    start_sound();
}

uint8_t held_buttons() {
    const uint32_t grounded = ~io(gpio::in);
    uint32_t held = 0;
    for (size_t button = 0; button < button_pins.size(); ++button) {
        held |= ((grounded >> button_pins[button]) & 1) << button;
    }
    return static_cast<uint8_t>(held);
}

Storage* storage() { return nullptr; }

uint32_t now_us() { return Clock::count(); }

void begin_frame() { begin_writing(screen); }

void show_column(std::span<const uint16_t> pixels) {
    for (const uint32_t pixel : pixels) {
        send(pixel >> 8);
        send(pixel & 0xFF);
    }
}

int32_t room_for_samples() {
    return static_cast<int32_t>((queue_length * 2 - (samples_queued * 2 - pulses_played)) / 2);
}

void queue_sample(int16_t sample) {
    const uint32_t place = samples_queued;
    queue[place % queue_length] = static_cast<int8_t>(sample >> 8);
    samples_queued = place + 1;
}

}  // namespace fixie::board
