#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <numbers>

#include "engine/math/random.hpp"
#include "engine/math/reciprocal.hpp"
#include "engine/math/vector.hpp"

namespace fixie {
namespace {

constexpr double radians_per_unit = 2 * std::numbers::pi / 65536;

Fixed any_fixed(Random& random) { return {static_cast<int32_t>(random.next()) >> random.between(2, 24)}; }

TEST(Fixed, ProductsRoundDownAndQuotientsTowardsZero) {
    EXPECT_EQ((Fixed{-1} * Fixed::ratio(1, 2)).raw, -1);
    EXPECT_EQ((Fixed{1} * Fixed::ratio(1, 2)).raw, 0);
    EXPECT_EQ((Fixed{-1} / Fixed::whole(2)).raw, 0);
    EXPECT_EQ(Fixed::ratio(-1, 4).floor(), -1);
    EXPECT_EQ(Fixed::ratio(5, 2).round(), 3);
}

TEST(Fixed, TheCheapProductWithAUnitIsExact) {
    Random random{1};
    for (int trial = 0; trial < 10000; ++trial) {
        const Fixed value = any_fixed(random);
        const Unit factor{static_cast<int16_t>(random.between(-Unit::one, Unit::one))};
        ASSERT_EQ((value * factor).raw, (int64_t{value.raw} * factor.raw) >> 14);
    }
}

TEST(Angle, SineIsAccurateAllTheWayRound) {
    for (int32_t units = 0; units < 65536; ++units) {
        ASSERT_NEAR(sin(Angle::wrap(units)).raw, std::sin(units * radians_per_unit) * Fixed::one, 2) << units;
    }
    EXPECT_EQ(cos(Angle{}), Fixed::whole(1));
    EXPECT_EQ(cos(degrees(90)), Fixed{});
}

TEST(Angle, MixingTurnsTheShortWayRound) { EXPECT_EQ(mix(degrees(-45), degrees(45), Fixed::ratio(1, 2)), Angle{}); }

TEST(Vector, AngleAndLengthAreAccurateAtAnySize) {
    Random random{2};
    for (int trial = 0; trial < 20000; ++trial) {
        const Vec2 v{any_fixed(random), any_fixed(random)};
        const auto truth = static_cast<int32_t>(std::lround(std::atan2(v.y.raw, v.x.raw) / radians_per_unit));
        ASSERT_LE(std::abs((angle_of(v) - Angle::wrap(truth)).signed_raw()), 4);
        const double true_length = std::hypot(v.x.raw, v.y.raw);
        ASSERT_NEAR(length(v).raw, true_length, 1);
        ASSERT_NEAR(rough_length(v).raw, true_length, true_length * 0.04 + 1);
    }
}

TEST(Reciprocal, IsAccurateAndNeverRises) {
    double previous = 2;
    for (uint32_t value = 1; value < 1U << 30; value += 1 + value / 20000) {
        const double found = std::ldexp(reciprocal(value).mantissa, -reciprocal(value).exponent);
        ASSERT_NEAR(found * value, 1, 1.0 / 10000) << value;
        ASSERT_LE(found, previous) << value;
        previous = found;
    }
}

TEST(Reciprocal, QuotientsAreCloseOrStopAtTheLargest) {
    EXPECT_NEAR(quick_quotient(Fixed::whole(300).raw, Fixed::whole(7).raw), 300 * 65536.0 / 7, 300);
    EXPECT_NEAR(quick_inverse(Fixed::ratio(1, 8).raw), Fixed::whole(8).raw, 1);
    EXPECT_EQ(quick_quotient(Fixed::whole(300).raw, 1), largest_quotient);
    EXPECT_EQ(quick_inverse(0), largest_quotient);
}

TEST(Random, CoversItsRangeEvenly) {
    Random random{0};
    std::array<int, 6> counts{};
    for (int roll = 0; roll < 60000; ++roll) ++counts.at(random.between(1, 6) - 1);
    for (const int count : counts) EXPECT_NEAR(count, 10000, 400);
}

}  // namespace
}  // namespace fixie
