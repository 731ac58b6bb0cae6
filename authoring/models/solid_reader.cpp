#include "authoring/models/solid_reader.hpp"

#include <fmt/core.h>

namespace fixie::models {
namespace {

constexpr int32_t most_copies = 64;

float read_size(Statement& line) { return line.number("a size", 0.1F, 1000); }

/// `ball red X Y Z SIZE` or `... WIDTH HEIGHT DEPTH`.
void read_centred(Statement& line, Form& form) {
    form.placement = moving(line.point("the centre"));
    const float width = read_size(line);
    if (form.shape == Shape::ring) {
        form.half = Point{width, line.number("a thickness", 0.1F, width / 2), width} * 0.5F;
    } else {
        form.half =
            (line.number_follows() ? Point{width, read_size(line), read_size(line)} : Point{width, width, width}) *
            0.5F;
    }
}

/// `rod red X Y Z X Y Z WIDTH [WIDTH_AT_END]`; for a bar the last number is its depth.
void read_between(Statement& line, Form& form) {
    const Point from = line.point("the start");
    const Point to = line.point("the end");
    if (length(to - from) < 0.1F) line.fail("the start and the end are the same point");
    const float width = read_size(line);
    const float second = line.number_follows() ? read_size(line) : width;
    form.placement = moving((from + to) * 0.5F) * aiming(to - from);
    form.half = Point{width, length(to - from), form.shape == Shape::box ? second : width} * 0.5F;
    if (form.shape != Shape::box) form.taper_x = form.taper_z = second / width;
}

Shape shape_named(std::string_view name) {
    if (name == "box" || name == "bar") return Shape::box;
    if (name == "drum" || name == "rod") return Shape::cylinder;
    if (name == "nut") return Shape::hexagon;
    if (name == "limb") return Shape::capsule;
    return name == "ring" ? Shape::ring : Shape::ball;
}

/// Where the copies of a solid or group go.
class Copies {
public:
    Copies(const Placement& first, Point joint, uint32_t seed) : placements_{first}, joint_(joint), seed_(seed) {}

    [[nodiscard]] const std::vector<Placement>& placements() const { return placements_; }

    void apply(Statement& line, std::string_view option) {
        if (option == "turn") {
            const Placement turn = turning(line.point("the turn"));
            for (Placement& each : placements_) each = about(each.origin, turn) * each;
        } else if (option == "scale") {
            const Placement scale = scaling(line.number("a scale", 0.05F, 20));
            for (Placement& each : placements_) each = each * scale;
        } else if (option == "flip") {
            for (Placement& each : placements_) each = each * mirroring;
        } else if (option == "mirror") {
            multiply(line, 2, [](int32_t copy) { return copy == 0 ? Placement{} : mirroring; });
        } else {
            apply_counted(line, option, line.integer("the number of copies", 1, most_copies));
        }
    }

private:
    void apply_counted(Statement& line, std::string_view option, int32_t count) {
        if (option == "repeat") {
            const Point step = line.point("the step");
            multiply(line, count, [&](int32_t copy) { return moving(step * static_cast<float>(copy)); });
        } else if (option == "around") {
            const std::string_view axis = line.keyword("an axis", {"x", "y", "z"});
            const float angle = 360.F / static_cast<float>(count);
            const Point step{axis == "x" ? angle : 0, axis == "y" ? angle : 0, axis == "z" ? angle : 0};
            multiply(line, count,
                     [&](int32_t copy) { return about(joint_, turning(step * static_cast<float>(copy))); });
        } else {
            multiply(line, count, [&](int32_t copy) { return about(joint_, scattering(copy, count)); });
        }
    }

    /// A random size and turn, but spread evenly enough as seen from the front to leave no bald side.
    [[nodiscard]] Placement scattering(int32_t copy, int32_t count) const {
        const Point luck = random_point(seed_ * most_copies + static_cast<uint32_t>(copy));
        const float spin = (static_cast<float>(copy) + luck.x * 0.4F) * 360 / static_cast<float>(count);
        return turning({0, 0, spin}) * turning({luck.y * 25, 0, 0}) * scaling(0.85F + luck.z * 0.15F);
    }

    void multiply(Statement& line, int32_t count, const auto& change) {
        if (placements_.size() * count > most_copies) line.fail(fmt::format("more than {} copies", most_copies));
        std::vector<Placement> all;
        for (int32_t copy = 0; copy < count; ++copy) {
            for (const Placement& each : placements_) all.push_back(change(copy) * each);
        }
        placements_ = std::move(all);
    }

    std::vector<Placement> placements_;
    Point joint_;
    uint32_t seed_;
};

void read_finish(Statement& line, std::string_view option, Form& form) {
    if (option == "rough") {
        form.roughness = line.number("a roughness", 0.1F, 100);
        return;
    }
    if (form.shape != Shape::box && form.shape != Shape::cylinder && form.shape != Shape::hexagon) {
        line.fail(fmt::format("'{}' is only for a box, bar, drum, rod or nut", option));
    }
    if (option == "bevel") {
        form.bevel = line.number("a bevel", 0, 1000);
    } else if (option == "round") {
        form.rounding = line.number("a radius", 0, std::min({form.half.x, form.half.y, form.half.z}));
    } else {
        form.taper_x = line.number("a taper", 0, 20);
        const bool has_second = form.shape == Shape::box && line.number_follows();
        form.taper_z = has_second ? line.number("a taper", 0, 20) : form.taper_x;
    }
}

}  // namespace

std::vector<Form> read_forms(Statement& line, std::string_view shape, const std::vector<Material>& materials,
                             Point joint, uint32_t seed) {
    Form form{.shape = shape_named(shape), .material = line.find("a material", line.word("a material"), materials)};
    if (shape == "bar" || shape == "rod" || shape == "limb") {
        read_between(line, form);
    } else {
        read_centred(line, form);
    }
    // Edges that are a little round catch the light.
    form.rounding = std::min({form.half.x, form.half.y, form.half.z, 4.F}) * 0.35F;
    const float usual_rounding = form.rounding;

    Copies copies{form.placement, joint, seed};
    while (!line.done()) {
        const std::string_view option = line.keyword(
            "an option", {"bevel", "round", "taper", "rough", "turn", "mirror", "repeat", "around", "scatter"});
        if (option == "bevel" || option == "round" || option == "taper" || option == "rough") {
            read_finish(line, option, form);
        } else {
            copies.apply(line, option);
        }
    }
    if (form.bevel > 0 && form.rounding != usual_rounding) line.fail("edges can have either 'bevel' or 'round'");

    std::vector<Form> forms;
    for (const Placement& placement : copies.placements()) {
        form.placement = placement;
        form.lump_offset = random_point(seed + static_cast<uint32_t>(forms.size())) * 50;
        forms.push_back(form);
    }
    return forms;
}

std::vector<Placement> read_uses(Statement& line, Point joint, uint32_t seed) {
    Copies copies{moving(line.point("the position")), joint, seed};
    while (!line.done()) {
        copies.apply(line,
                     line.keyword("an option", {"turn", "scale", "flip", "mirror", "repeat", "around", "scatter"}));
    }
    return copies.placements();
}

}  // namespace fixie::models
