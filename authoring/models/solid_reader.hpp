// Reads the lines of a model file that describe solids.
#pragma once

#include <string_view>
#include <vector>

#include "authoring/models/model.hpp"
#include "authoring/models/statement.hpp"

namespace fixie::models {

inline constexpr size_t most_solids = 2000;  // in a model

/// Reads the rest of a line that starts with `shape`, and gives the form with all its copies.
/// `seed` decides the lumps and the scatter.
std::vector<Form> read_forms(Statement& line, std::string_view shape, const std::vector<Material>& materials,
                             Point joint, uint32_t seed);

/// Reads the rest of a `use` line after the group's name, and gives where each copy goes.
std::vector<Placement> read_uses(Statement& line, Point joint, uint32_t seed);

}  // namespace fixie::models
