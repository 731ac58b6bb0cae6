// Fills a scene in the court's own dots, whatever the size of the screen.
#pragma once

#include "games/puck/view/scene.hpp"

namespace fixie::puck {

/// Dots from the centre of the court. A `Fixed` has room for what lies far outside it.
struct Spot {
    Fixed x, y;
};

constexpr Spot spot(int32_t x, int32_t y) { return {Fixed::whole(x), Fixed::whole(y)}; }
constexpr Spot spot(Point point) {
    return {{point.x.raw * (Fixed::one / Dots::one)}, {point.y.raw * (Fixed::one / Dots::one)}};
}
constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
constexpr Spot mix(Spot from, Spot to, Fixed blend) { return {mix(from.x, to.x, blend), mix(from.y, to.y, blend)}; }

class Easel {
public:
    using Shape = Mark::Shape;

    /// Begins the scene with its backdrop. Without a scoreboard the court is in the middle of the screen.
    Easel(Scene& scene, Pack pack, ScreenSize screen, bool has_scoreboard);

    /// Whether a dot is nearly a pixel or more, so that there is room for ornament.
    [[nodiscard]] bool is_detailed() const { return dot_ >= Fixed::ratio(4, 5); }
    [[nodiscard]] bool has_room_for_names() const { return dot_ >= Fixed::ratio(1, 3); }

    /// Between whole dots, and at least a pixel each way.
    void box(Box dots, Colour colour, Shape shape = Shape::box, int32_t detail = 0);
    /// The same, but mirrored for the left side.
    void box(Side side, Box dots, Colour colour, Shape shape = Shape::box, int32_t detail = 0);
    /// Round a centre. It keeps its size in pixels as it moves.
    void blob(Spot centre, Spot half, Colour colour, Shape shape = Shape::box, int32_t detail = 0);
    void ring(Spot centre, Fixed radius, Fixed thickness, Colour colour);
    void tint_screen(Colour colour, int32_t density);
    /// False if the pack has no such sprite.
    bool sprite(std::string_view name, int32_t pose, Spot anchor, Fixed zoom = Fixed::whole(1));
    /// `place` is at half the height of the capitals, which are at most `height` dots high if any font allows it.
    void label(std::string_view text, Spot place, int32_t height, Colour colour, Align align = Align::centre);

private:
    [[nodiscard]] Spot in_pixels(Spot place) const { return origin_ + Spot{place.x * dot_, place.y * dot_}; }
    [[nodiscard]] Box in_pixels(Box dots) const;
    void add(Box pixels, Shape shape, Colour colour, int32_t detail);
    void place_backdrop();

    Scene* scene_;
    Pack pack_;
    ScreenSize screen_;
    Fixed dot_;    // pixels
    Spot origin_;  // pixels
};

}  // namespace fixie::puck
