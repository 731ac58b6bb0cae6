#include "authoring/models/pose_reader.hpp"

#include <fmt/core.h>

#include "authoring/common/words.hpp"

namespace fixie::models {
namespace {

constexpr size_t most_shots = 32;

/// A mirrored part's plain name stands for both twins.
void change_parts(Statement& line, const std::string& name, const Model& model, Pose& pose, const auto& change) {
    if (std::ranges::count(model.parts, name + ".l", &Part::name) == 0) {
        change(pose.parts[line.find("a part", name, model.parts)]);
        return;
    }
    for (const char* side : {".l", ".r"}) change(pose.parts[line.find("a part", name + side, model.parts)]);
}

void read_part_change(Statement& line, std::string_view change, const Model& model, Pose& pose) {
    const std::string name = line.word("a part");
    if (change == "turn") {
        const Point by = line.point("the turn");
        change_parts(line, name, model, pose, [&](PartPose& part) { part.turn = part.turn + by; });
    } else if (change == "move") {
        const Point by = line.point("the move");
        change_parts(line, name, model, pose, [&](PartPose& part) { part.move = part.move + by; });
    } else if (change == "scale") {
        const float by = line.number("a scale", 0.05F, 20);
        change_parts(line, name, model, pose, [&](PartPose& part) { part.scale *= by; });
    } else if (change == "spare") {
        change_parts(line, name, model, pose, [](PartPose& part) { part.spared = true; });
    } else {
        change_parts(line, name, model, pose, [&](PartPose& part) { part.hidden = change == "hide"; });
    }
}

/// `walk:024` is the pose `walk` from views 0, 2 and 4; `~walk` is its mirror image.
Shot read_shot(Statement& line, const Model& model) {
    std::string word = line.word("a pose");
    Shot shot{.mirrored = word.starts_with('~')};
    if (shot.mirrored) word.erase(0, 1);
    const size_t colon = word.find(':');
    shot.pose = line.find("a pose", word.substr(0, colon), model.poses);
    if (colon == std::string::npos) return shot;

    const std::string views = word.substr(colon + 1);
    if (views.empty() || views.find_first_not_of("01234567") != std::string::npos) {
        line.fail(fmt::format("expected views after the colon in {}: digits from 0 to 7", in_quotes(word)));
    }
    for (const char view : views) shot.views.push_back(view - '0');
    return shot;
}

}  // namespace

Pose rest_pose(const Model& model) {
    Pose pose{.name = "rest"};
    for (const Part& part : model.parts) pose.parts.push_back({.hidden = part.hidden});
    for (size_t index = 0; index < model.materials.size(); ++index)
        pose.materials.push_back(static_cast<int32_t>(index));
    return pose;
}

void read_change(Statement& line, std::string_view change, const Model& model, Pose& pose) {
    if (change == "swap") {
        const int32_t from = line.find("a material", line.word("a material"), model.materials);
        pose.materials[from] = line.find("a material", line.word("a material"), model.materials);
    } else if (change == "burst") {
        pose.burst = line.number("how far the parts fly", 0, 10);
    } else if (change == "fall") {
        pose.fall = line.number("how far the parts drop", 0, 1);
    } else if (change == "flash") {
        pose.flash = line.number("a number of shades", -15, 15);
    } else {
        read_part_change(line, change, model, pose);
        const bool takes_list = change == "hide" || change == "show" || change == "spare";
        while (takes_list && !line.done()) read_part_change(line, change, model, pose);
    }
}

Edition read_edition(Statement& line, const Model& model) {
    Edition edition{.texels_per_square = line.integer("the texels to a square", 4, 400)};
    while (edition.shots.empty() || !line.done()) {
        if (edition.shots.size() == most_shots) line.fail(fmt::format("more than {} poses", most_shots));
        edition.shots.push_back(read_shot(line, model));
    }
    return edition;
}

}  // namespace fixie::models
