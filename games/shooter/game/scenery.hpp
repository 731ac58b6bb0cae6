// The live picture behind the title: a level seen from its start, and then each of the pack's demos, in turn.
#pragma once

#include <array>
#include <cstdint>

#include "games/shooter/game/playback.hpp"

namespace fixie::shooter {

class Scenery {
public:
    void begin(Playback::Stage stage, int32_t level_number);
    void tick(Playback::Stage stage);
    void smooth_look(FrameRequest& request) const;

    /// A demo is left out. Its next hash fails if the state is replaced, and the picture moves on.
    static constexpr void list_fields(auto& self, auto& visit) {
        visit("ticks", self.ticks_);
        visit("level_number", self.level_number_);
    }

private:
    void sway(Playback::Stage stage);
    /// Passes over demos that are stale, because the rules or their level have changed.
    bool open_next_demo(Playback::Stage stage);

    std::array<Playback, is_roomy ? 1 : 0> demo_{};
    uint16_t ticks_ = 0;
    uint16_t demos_opened_ = 0;  // 0 while the view sways
    uint8_t level_number_ = 1;
};

}  // namespace fixie::shooter
