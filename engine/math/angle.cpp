#include "engine/math/angle.hpp"

#include <array>

namespace fixie {
namespace {

constexpr int64_t q30 = int64_t{1} << 30;
constexpr int64_t half_pi_q30 = 1686629713;
constexpr uint16_t quarter_turn = 16384;

/// Taylor series, in 2.30, of an angle from 0 to a quarter turn.
consteval int64_t exact_sine(int64_t angle_units) {
    const int64_t radians = half_pi_q30 * angle_units / quarter_turn;
    int64_t sum = 0;
    int64_t term = radians;
    for (int64_t power = 1; term != 0; power += 2) {
        sum += term;
        term = -(term * radians / q30 * radians / q30) / ((power + 1) * (power + 2));
    }
    return sum;
}

/// A quarter wave in 256 steps. Entry i holds the sine in 16.16 less i, so that 1.0 fits 16 bits.
constexpr auto sine_table = []() consteval {
    std::array<uint16_t, 258> table{};
    for (uint16_t step = 0; step <= 256; ++step) {
        table[step] = static_cast<uint16_t>(((exact_sine(int64_t{step} * 64) + 8192) >> 14) - step);
    }
    return table;
}();

/// Entry i is the angle whose tangent is i/64, found by bisection.
constexpr auto arctangent_table = []() consteval {
    std::array<uint16_t, 66> table{};
    for (uint16_t step = 0; step <= 64; ++step) {
        int32_t angle = 0;
        for (int32_t bit = quarter_turn / 2; bit != 0; bit /= 2) {
            const int32_t trial = angle + bit;
            if (exact_sine(trial) * 64 <= exact_sine(quarter_turn - trial) * step) angle = trial;
        }
        table[step] = static_cast<uint16_t>(angle);
    }
    return table;
}();

/// For 0 <= rise <= run, with run above 0.
int32_t first_octant_angle(uint32_t rise, uint32_t run) {
    while (run >= uint32_t{1} << 18) {
        rise >>= 2;
        run >>= 2;
    }
    const uint32_t slope = (rise << 14) / run;
    const int32_t low = arctangent_table[slope >> 8];
    const int32_t high = arctangent_table[(slope >> 8) + 1];
    return low + (((high - low) * static_cast<int32_t>(slope & 255) + 128) >> 8);
}

}  // namespace

Fixed sin(Angle angle) {
    uint16_t within = angle.raw & (2U * quarter_turn - 1U);
    if (within > quarter_turn) within = static_cast<uint16_t>(2U * quarter_turn - within);
    const uint16_t step = within >> 6;
    const int32_t low = sine_table[step];
    const int32_t rise = sine_table[step + 1] - low + 1;
    const int32_t size = low + step + ((rise * (within & 63) + 32) >> 6);
    return {angle.raw < 2U * quarter_turn ? size : -size};
}

Angle atan2(Fixed y, Fixed x) {
    const auto rise = static_cast<uint32_t>(abs(y).raw);
    const auto run = static_cast<uint32_t>(abs(x).raw);
    if ((rise | run) == 0) return {};
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the second octant mirrors the first.
    int32_t angle = rise <= run ? first_octant_angle(rise, run) : quarter_turn - first_octant_angle(run, rise);
    if (x.raw < 0) angle = int32_t{2} * quarter_turn - angle;
    return Angle::wrap(y.raw < 0 ? -angle : angle);
}

}  // namespace fixie
