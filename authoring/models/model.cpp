#include "authoring/models/model.hpp"

#include "authoring/common/input_error.hpp"

namespace fixie::models {
namespace {

using Piece = std::vector<Solid>;

void place(Piece& piece, const Placement& placement) {
    for (Solid& solid : piece) solid.body.placement = placement * solid.body.placement;
}

Bounds bounds_of(const Piece& piece) {
    Bounds bounds;
    for (const Solid& solid : piece) include_corners(bounds, solid, [](Point p) { return p; });
    return bounds;
}

Placement joint_change(const Part& part, const PartPose& pose) {
    const Placement side = part.reflected ? mirroring : Placement{};
    return about(part.joint, side * moving(pose.move) * turning(pose.turn) * scaling(pose.scale) * side);
}

/// Throws a part away from the model's middle, tumbling.
void scatter(Piece& piece, const Pose& pose, Point middle, uint32_t seed) {
    const Point centre = bounds_of(piece).centre();
    const Point luck = random_point(seed);
    const float progress = std::max(std::min(pose.burst * 1.5F, 1.F), pose.fall);
    const Point tumble{-55 + luck.x * 25, luck.y * 40, luck.z * 80};
    // Pieces shrink a little, which opens gaps between them without making the picture bigger.
    place(piece, about(centre, turning(tumble * progress) * scaling(0.86F)));

    const Point drift = Point{luck.z, 0, luck.y} * (std::abs(centre.y - middle.y) * pose.fall);
    const Point away = (centre - middle + drift) * pose.burst;
    place(piece, moving({away.x, away.y * 0.2F, away.z * 0.5F}));
}

void drop(Piece& piece, float fall) {
    // The box round a tumbled part is bigger than the part, so it may sink a little.
    const Bounds bounds = bounds_of(piece);
    const float clearance = bounds.low.y + (bounds.high.y - bounds.low.y) * 0.15F;
    place(piece, moving({0, clearance < 0 ? -clearance : -clearance * fall, 0}));
}

}  // namespace

void Sprite::fail(const std::string& cause) const { throw InputError{file, FilePlace::line(line), cause}; }

std::vector<Solid> posed_solids(const Model& model, const Pose& pose) {
    Bounds whole;
    for (const Part& part : model.parts) {
        if (!part.hidden && !part.solids.empty()) whole.include(bounds_of(part.solids).centre());
    }

    std::vector<Solid> solids;
    std::vector<Placement> placements;
    std::vector<bool> hidden;
    for (size_t index = 0; index < model.parts.size(); ++index) {
        const Part& part = model.parts[index];
        const Placement above = part.parent ? placements[*part.parent] : Placement{};
        placements.push_back(above * joint_change(part, pose.parts[index]));
        hidden.push_back(pose.parts[index].hidden || (part.parent && hidden[*part.parent]));
        if (hidden.back() || part.solids.empty()) continue;

        Piece piece = part.solids;
        place(piece, placements.back());
        // Parts that only some poses show are flames and the like, which stay where they are put.
        const bool comes_apart = (pose.burst > 0 || pose.fall > 0) && !part.hidden;
        if (comes_apart && !pose.parts[index].spared)
            scatter(piece, pose, whole.centre(), static_cast<uint32_t>(index));
        if (comes_apart) drop(piece, pose.fall);
        solids.insert(solids.end(), piece.begin(), piece.end());
    }
    return solids;
}

}  // namespace fixie::models
