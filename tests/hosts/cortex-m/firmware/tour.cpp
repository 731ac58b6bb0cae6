// Draws the tour of the pack's first level, and reports the cost and the hash of each frame.
#include "games/shooter/view/tour.hpp"

#include "engine/data/default_pack.hpp"
#include "hosts/cortex-m/display.hpp"
#include "hosts/cortex-m/startup.hpp"
#include "tests/hosts/cortex-m/agreement.hpp"
#include "tests/hosts/cortex-m/firmware/emulator.hpp"

namespace fixie {
namespace {

shooter::State state;
shooter::Art art;
shooter::Scene scene;
Hasher hasher;
bool is_hashing = false;

void show_view(int32_t frame) {
    shooter::prepare_tour_frame(scene, state, art, frame, cortex_m::frame_request);
    cortex_m::show_frame([](const Canvas& canvas) { draw(scene, canvas); });
}

}  // namespace

void board::begin_frame() { hasher = {}; }

void board::show_column(std::span<const uint16_t> pixels) {
    if (!is_hashing) return;
    for (const uint16_t pixel : pixels) emulator::hash_pixel(hasher, pixel);
}

void cortex_m::run() {
    emulator::start();
    const Pack pack = default_pack();
    const Level level{pack.data(pack.entries(AssetKind::level).front())};
    shooter::resolve_art(art, pack, level);
    const int32_t frames = shooter::start_tour(state, level);
    for (int32_t frame = 0; frame < frames; ++frame) {
        is_hashing = false;
        emulator::begin_count();
        show_view(frame);
        emulator::report("instructions", emulator::end_count());

        is_hashing = true;
        show_view(frame);
        emulator::report("hash", hasher.hash);
    }
    emulator::finish();
}

}  // namespace fixie
