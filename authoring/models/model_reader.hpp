// Model files, as docs/models.md describes them. Every mistake is an `InputError` with the file and line.
#pragma once

#include <filesystem>
#include <string_view>

#include "authoring/models/model.hpp"

namespace fixie::models {

/// `file` is for messages, and for finding the files that the text includes.
Model parse_model(std::string_view text, const std::filesystem::path& file);
Model read_model(const std::filesystem::path& file);

}  // namespace fixie::models
