// Replays the pack's script, and reports the hash after each tick and what the tick cost.
#include "games/arcade/replay.hpp"

#include "engine/data/default_pack.hpp"
#include "hosts/cortex-m/startup.hpp"
#include "tests/hosts/cortex-m/agreement.hpp"
#include "tests/hosts/cortex-m/firmware/emulator.hpp"

namespace fixie {
namespace {

arcade::Replay replay;

}  // namespace

void cortex_m::run() {
    emulator::start();
    const Pack pack = default_pack();
    for (bool goes_on = replay.open(pack, pack.find(AssetKind::text, emulator::script_name)); goes_on;) {
        Output output;
        const uint32_t agreed_before = replay.agreed_ticks();
        emulator::begin_count();
        goes_on = replay.tick(output);
        const uint32_t instructions = emulator::end_count();
        // Once a second the replay also hashes the state, which play does not do.
        if (replay.agreed_ticks() == agreed_before) emulator::report("instructions", instructions);
        if (goes_on) emulator::report("hash", replay.hash());
    }
    emulator::report("verdict", static_cast<uint32_t>(replay.verdict()));
    emulator::finish();
}

}  // namespace fixie
