// What a check or a bot found, both for people and for scripts.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "engine/runtime/input.hpp"

namespace fixie::cli {

using Json = nlohmann::ordered_json;

struct Findings {
    Json json;
    std::string text;                           // whole lines
    std::vector<std::string> warnings, errors;  // any error fails the command
};

/// As minutes and seconds.
inline std::string clock_text(int64_t ticks) {
    const int64_t seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace fixie::cli
