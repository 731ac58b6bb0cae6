// Replays the pack's script, and reports the hash after each tick and what the tick cost.
#include "engine/data/default_pack.hpp"
#include "games/shooter/game/playback.hpp"
#include "hosts/cortex-m/startup.hpp"
#include "tests/hosts/cortex-m/agreement.hpp"
#include "tests/hosts/cortex-m/firmware/emulator.hpp"

namespace fixie {
namespace {

shooter::Replay replay;

}  // namespace

void cortex_m::run() {
    emulator::start();
    const Pack pack = default_pack();
    for (bool goes_on = replay.open(pack, pack.find(AssetKind::text, emulator::script_name)); goes_on;) {
        Output output;
        const uint32_t agreed_before = replay.playhead().agreed_ticks();
        emulator::begin_count();
        goes_on = replay.tick(output);
        const uint32_t instructions = emulator::end_count();
        // Once a second the replay also hashes the state, which play does not do.
        if (replay.playhead().agreed_ticks() == agreed_before) emulator::report("instructions", instructions);
        if (goes_on) emulator::report("hash", hash_fields(replay.state()));
    }
    emulator::report("verdict", static_cast<uint32_t>(replay.playhead().reader().verdict()));
    emulator::finish();
}

}  // namespace fixie
