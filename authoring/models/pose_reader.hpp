// Reads the lines of a model file that describe poses and sprites.
#pragma once

#include <string_view>

#include "authoring/models/model.hpp"
#include "authoring/models/statement.hpp"

namespace fixie::models {

/// The pose called `rest`, in which the model is as it was built.
Pose rest_pose(const Model& model);

/// Reads the rest of a line that starts with `change`, such as "turn".
void read_change(Statement& line, std::string_view change, const Model& model, Pose& pose);

/// Reads the rest of a `full` or `tiny` line.
Edition read_edition(Statement& line, const Model& model);

}  // namespace fixie::models
