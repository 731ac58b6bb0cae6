// A model: jointed parts made of solids, their poses, and the sprites to draw from them. See docs/models.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "authoring/models/solid.hpp"
#include "engine/gfx/palette.hpp"

namespace fixie::models {

inline constexpr float units_per_square = 100;

struct Material {
    std::string name;
    Colour colour = 0;           // of a face that is half lit, or of the middle of something that glows
    float shine = 0;             // shades added by a highlight
    float wear = 0;              // shades taken away by stains
    bool soft = false;           // has no outline or creases, like smoke
    std::optional<Colour> edge;  // what a glowing solid fades to at its outline
    std::optional<int32_t> stripe_material;
    Point stripe_step;  // from one stripe to the next of the same colour

    [[nodiscard]] bool glows() const { return colour >= first_glowing; }
};

struct Part {
    std::string name;
    std::optional<int32_t> parent;  // comes earlier in the list
    Point joint;
    bool hidden = false;     // unless a pose shows it
    bool reflected = false;  // the right-hand twin of a mirrored part: poses apply to it mirrored
    std::vector<Solid> solids;
};

struct PartPose {
    Point turn, move;
    float scale = 1;
    bool hidden = false;
    bool spared = false;  // drops with the others, but neither flies off nor tumbles
};

struct Pose {
    std::string name;
    std::vector<PartPose> parts;     // one for each of the model's
    std::vector<int32_t> materials;  // what each of the model's is drawn as
    float burst = 0;                 // how far the parts have flown apart
    float fall = 0;                  // how far they have dropped: at 1 they lie on the floor
    float flash = 0;                 // shades added to all that is lit
};

enum class Mount : uint8_t { floor, centre, hand };

/// One pose of a sheet.
struct Shot {
    int32_t pose = 0;
    std::vector<int32_t> views;  // those that are drawn; none if the front stands for all
    bool mirrored = false;
};

/// What goes into a pack of one size.
struct Edition {
    int32_t texels_per_square = 0;
    std::vector<Shot> shots;
};

struct Sprite {
    std::string name;
    Mount mount = Mount::floor;
    float pitch = 10;  // degrees by which the viewer looks down
    Edition full, tiny;
    std::string file;  // where it is declared
    int32_t line = 0;

    /// Throws an `InputError`.
    [[noreturn]] void fail(const std::string& cause) const;
};

struct Model {
    std::vector<Material> materials;
    std::vector<Part> parts;
    std::vector<Pose> poses;
    std::vector<Sprite> sprites;
};

/// The solids that are seen in a pose, each where the pose puts it.
std::vector<Solid> posed_solids(const Model& model, const Pose& pose);

}  // namespace fixie::models
