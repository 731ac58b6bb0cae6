#include "hosts/cortex-m/console.hpp"

#include <array>
#include <optional>

#include "engine/data/default_pack.hpp"
#include "hosts/cortex-m/display.hpp"

namespace fixie::cortex_m {
namespace {

/// Built at run time, so that the flash holds no image of it.
constinit std::optional<Console> the_console;

}  // namespace

Console& Console::open() {
    Console& console = the_console.emplace();
    console.platform_.pack = default_pack();
    console.platform_.settings = &console.settings_;
    console.platform_.storage = board::storage();
    console.game_.open(console.platform_, {});
    console.stepped_at_us_ = board::now_us();
    return console;
}

void Console::step() {
    const uint32_t now_us = board::now_us();
    const int32_t ticks = clock_.advance(now_us - stepped_at_us_);
    stepped_at_us_ = now_us;
    attend_to_board();
    if (ticks == 0) return;

    for (int32_t done = 0; done < ticks; ++done) {
        tick();
        attend_to_board();
    }
    prepare();
    show_frame([this](const Canvas& canvas) {
        draw(scene_, canvas);
        attend_to_board();
    });
}

void Console::tick() {
    perform(mixer_, platform_, game_.tick(platform_, buttons_.take(pressed_, settings_, board::screen)));
    pressed_ = 0;
}

void Console::prepare() { game_.prepare(scene_, platform_, frame_request); }

/// A frame takes longer than a tap of a button or the board's queue of sound, so this is done between its strips.
void Console::attend_to_board() {
    pressed_ |= board::held_buttons();

    constexpr int32_t batch = 32;
    while (board::room_for_samples() >= batch) {
        std::array<int16_t, 2 * batch> stereo;
        mixer_.render(platform_.pack, stereo);
        for (size_t left = 0; left < stereo.size(); left += 2) {
            board::queue_sample(static_cast<int16_t>((stereo[left] + stereo[left + 1]) >> 1));
        }
    }
}

}  // namespace fixie::cortex_m
