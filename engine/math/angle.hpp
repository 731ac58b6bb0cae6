// Angles and trigonometry.
#pragma once

#include <cstdint>

#include "engine/math/fixed.hpp"

namespace fixie {

/// 65536 to the turn, so wrapping costs nothing. 0 is east; angles grow anticlockwise.
struct Angle {
    uint16_t raw = 0;

    /// From half a turn clockwise (-32768) to just under half a turn anticlockwise.
    [[nodiscard]] constexpr int32_t signed_raw() const { return static_cast<int16_t>(raw); }

    static constexpr Angle wrap(int32_t units) { return {static_cast<uint16_t>(units)}; }
    friend constexpr bool operator==(Angle, Angle) = default;

    static constexpr void list_fields(auto& self, auto& visit) { visit("raw", self.raw); }
};

constexpr Angle operator+(Angle a, Angle b) { return Angle::wrap(int32_t{a.raw} + b.raw); }
constexpr Angle operator-(Angle a, Angle b) { return Angle::wrap(int32_t{a.raw} - b.raw); }
constexpr Angle operator-(Angle a) { return Angle{} - a; }
constexpr Angle degrees(int32_t whole_degrees) { return Angle::wrap(whole_degrees % 360 * 65536 / 360); }

/// Turns the short way round.
constexpr Angle mix(Angle from, Angle to, Fixed blend) {
    return from + Angle::wrap(((to - from).signed_raw() * (blend.raw >> 1)) >> 15);
}

/// Within 2/65536 of the true value.
Fixed sin(Angle angle);
inline Fixed cos(Angle angle) { return sin(angle + degrees(90)); }

/// The angle of the vector (x, y), within 4 units; 0 for the zero vector.
Angle atan2(Fixed y, Fixed x);

}  // namespace fixie
