// Turns the view as a hand on a mouse would: it speeds up, never goes very fast, and eases in.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/world/measure.hpp"

namespace fixie::bot {

/// `Angle` units a tick: 420 degrees a second.
inline constexpr int32_t fastest_turn = degrees(7).raw;
/// The most that one tick's turn differs from the last.
inline constexpr int32_t sharpest_jerk = degrees(1).raw;

/// One of the two axes.
class Gaze {
public:
    /// Follows something closely, also while it moves across the view.
    int16_t track(Angle facing, Angle wanted) {
        const int32_t drift = (wanted - last_wanted_).signed_raw();
        const bool is_same_thing = std::abs(drift) < degrees(4).raw;
        drift_ = is_same_thing ? (drift_ * 2 + drift) / 3 : 0;
        last_wanted_ = wanted;
        return turn_at((wanted - facing).signed_raw() / 5 + drift_ * 4 / 5, fastest_turn, 2);
    }

    /// Comes round at leisure.
    int16_t drift_to(Angle facing, Angle wanted) {
        drift_ = 0;
        return turn_at((wanted - facing).signed_raw() / 11, fastest_turn / 2, 4);
    }

private:
    int16_t turn_at(int32_t rate, int32_t limit, int32_t lag) {
        const int32_t change = std::clamp(rate, -limit, limit) - rate_;
        rate_ += std::clamp(std::abs(change) < lag ? change : change / lag, -sharpest_jerk, sharpest_jerk);
        return static_cast<int16_t>(rate_);
    }

    int32_t rate_ = 0, drift_ = 0;
    Angle last_wanted_;
};

}  // namespace fixie::bot
