#include "games/shooter/game/scenery.hpp"

namespace fixie::shooter {
namespace {

/// The view sways from side to side once in this time.
constexpr uint16_t sway_ticks = 1024;
constexpr int32_t fastest_sway = 28;  // `Angle` units a tick

}  // namespace

void Scenery::begin(Playback::Stage stage, int32_t level_number) {
    ticks_ = demos_opened_ = 0;
    level_number_ = static_cast<uint8_t>(level_number);
    stage.venue->choose(level_number);
    stage.play->start(stage.venue->level(stage.pack), {.invulnerable = true});
}

void Scenery::tick(Playback::Stage stage) {
    if (is_roomy && demos_opened_ > 0) {
        SoundEvents unheard;
        if (demo_[0].tick(stage, unheard) && demo_[0].carried_level().empty()) return;
    } else if (ticks_ < sway_ticks) {
        sway(stage);
        return;
    }
    if (!is_roomy || !open_next_demo(stage)) begin(stage, level_number_);
}

void Scenery::smooth_look(FrameRequest& request) const {
    request.pending_turn = request.pending_look = 0;
    if (is_roomy && demos_opened_ > 0) demo_[0].smooth_look(request);
}

void Scenery::sway(Playback::Stage stage) {
    const Angle phase = Angle::wrap(ticks_++ * (65536 / sway_ticks));
    Input input;
    input.players[0].turn = static_cast<int16_t>((cos(phase) * fastest_sway).round());
    SoundEvents unheard;
    stage.play->tick(stage.venue->level(stage.pack), input, unheard);
}

bool Scenery::open_next_demo(Playback::Stage stage) {
    const auto demos = stage.pack.entries(AssetKind::demo);
    while (demos_opened_ < demos.size()) {
        const bool has_begun = demo_[0].open(stage, stage.pack.data(demos[demos_opened_++]));
        if (has_begun && demo_[0].carried_level().empty() && demo_[0].playhead().reader().verdict() == Verdict::good)
            return true;
    }
    return false;
}

}  // namespace fixie::shooter
