// A plain, slow renderer in floating point: one ray in three dimensions for each point of the screen.
#pragma once

#include <vector>

#include "engine/view/view.hpp"

namespace fixie::testing {

struct Billboard {
    Vec2 point;
    Fixed z;
    Frame frame;
    int32_t texels_per_square;
};

struct Sample {
    Colour bright;   // before dimming
    double dimming;  // shades
};

class Reference {
public:
    /// Takes from `view` only the world, its art, the size, the horizon and the eye.
    Reference(const View& view, const Camera& camera, std::vector<Billboard> billboards = {});

    /// In pixels from the top left corner.
    [[nodiscard]] Sample at(double x, double y) const;

private:
    struct Ray {
        double x, y, z;  // for each square of depth
    };
    struct Hit {
        double depth;
        Sample sample;
    };

    [[nodiscard]] Hit trace(Ray ray) const;
    [[nodiscard]] Hit surface(TextureId texture, double u, double v, double depth, double dimming) const;
    [[nodiscard]] double fog(double depth) const;

    const View& view_;
    double eye_x_, eye_y_, eye_z_, cos_, sin_, focal_;
    std::vector<Billboard> billboards_;
};

}  // namespace fixie::testing
