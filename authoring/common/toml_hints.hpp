// Plain words for the slips that people make most often in TOML's syntax.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fixie {

/// The cause to report when the parser has made `complaint` about a line (from 1) of `text`.
std::string explain_toml_error(std::string_view text, int64_t line, std::string_view complaint);

}  // namespace fixie
