// The firmware's own loop, on a board whose buttons follow the pack's script and whose clock follows the frames.
#include <algorithm>
#include <array>

#include "engine/data/default_pack.hpp"
#include "engine/data/fields.hpp"
#include "engine/runtime/progress.hpp"
#include "hosts/cortex-m/console.hpp"
#include "hosts/cortex-m/startup.hpp"
#include "tests/hosts/cortex-m/agreement.hpp"
#include "tests/hosts/cortex-m/firmware/emulator.hpp"

namespace fixie {
namespace {

/// The progress record in RAM, so that writing it is among what the stack is measured on.
class Eeprom final : public Storage {
public:
    Contents read(Tag /*game*/, Slot /*slot*/) override {
        return {size_ > 0 ? Verdict::good : Verdict::absent, cells_};
    }
    bool write(Tag /*game*/, Slot /*slot*/, Document document) override {
        size_ = 0;
        auto append = [this](uint8_t byte) { cells_[size_++] = byte; };
        document.write(append);
        return true;
    }
    bool set_aside(Tag /*game*/, Slot /*slot*/) override { return false; }
    [[nodiscard]] bool has_save_slots() const override { return false; }

private:
    std::array<uint8_t, progress_record_size> cells_{};
    size_t size_ = 0;
};

Eeprom eeprom;
uint8_t buttons = 0;
uint32_t time_us = 0;
int32_t samples_wanted = 0, loudest = 0, columns = 0;

[[gnu::noinline]] void report_frame(const shooter::Game& game) {
    emulator::report("instructions", emulator::end_count());
    emulator::report("hash", hash_fields(game.state()));
    emulator::report("page", game.menu().is_open() ? game.menu().page_id() : emulator::no_page);
}

}  // namespace

Storage* board::storage() { return &eeprom; }
uint8_t board::held_buttons() { return buttons; }
uint32_t board::now_us() { return time_us; }
void board::begin_frame() {}
void board::show_column(std::span<const uint16_t> /*pixels*/) { ++columns; }
int32_t board::room_for_samples() { return samples_wanted; }

void board::queue_sample(int16_t sample) {
    --samples_wanted;
    loudest = std::max<int32_t>(loudest, sample);
}

void cortex_m::run() {
    emulator::start();
    Console& console = Console::open();
    for (const uint8_t held : default_pack().find(AssetKind::text, emulator::script_name)) {
        buttons = held;
        time_us += emulator::ticks_per_frame * 1'000'000 / ticks_per_second;
        samples_wanted += emulator::ticks_per_frame * board::sample_rate / ticks_per_second;
        emulator::begin_count();
        console.step();
        report_frame(console.game());
    }
    emulator::report("columns", columns);
    emulator::report("loudest", loudest);
    emulator::report("stack_budget", FIXIE_STACK_BYTES);
    emulator::finish();
}

}  // namespace fixie
