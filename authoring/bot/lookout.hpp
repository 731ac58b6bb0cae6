// Notices robots, after a human's delay, and picks the one to fight.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "authoring/bot/gunnery.hpp"

namespace fixie::bot {

class Lookout {
public:
    explicit Lookout(const Ground& ground);

    /// Once a tick. `quarry` is a monster that is being hunted, or -1. Gives the monster to shoot, or a barrel by it.
    std::optional<Mark> watch(int32_t quarry);

private:
    struct Memory {
        int32_t ticks_in_sight = 0, seen_at = 0;
        int32_t ticks_unhurt = 0;  // while it was the foe
        int32_t ignored_until = 0;
        int32_t least_health = INT32_MAX;
    };

    [[nodiscard]] std::optional<Mark> notice(int32_t index, bool is_quarry) const;
    [[nodiscard]] const Thing* barrel_beside(const Monster& monster) const;
    void choose_foe(int32_t quarry);
    void judge_progress();

    const Ground* ground_;
    std::vector<Memory> memories_;
    int32_t foe_ = -1, chosen_at_ = 0;
    const Thing* barrel_ = nullptr;  // to be shot first
};

}  // namespace fixie::bot
