// Trouble that does not stop a game.
#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <functional>
#include <string>

#include "authoring/common/words.hpp"

namespace fixie {

/// Takes one line, as `FILE:LINE: cause`.
using Report = std::function<void(const std::string&)>;

inline void report_on_terminal(const std::string& line) { fmt::print(stderr, "{}\n", printable(line)); }

}  // namespace fixie
