// Reads Overdoom's JSD sector maps (docs/importing.md) in memory that the caller supplies.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/data/bytes.hpp"
#include "engine/data/fixed_list.hpp"

namespace fixie {

/// An error or a warning. Each `{}` in `cause` stands for the next of the numbers.
struct JsdMessage {
    int32_t line = 0;
    const char* cause = nullptr;
    std::array<int32_t, 3> numbers{};
};

struct JsdResult {
    Bytes level;       // empty after an error
    JsdMessage error;  // its cause is null if there was none
    FixedList<JsdMessage, 16> warnings;
    int32_t more_warnings = 0;            // those that the list had no room for
    std::span<const int32_t> wall_lines;  // where in the text each of the level's walls stands
};

/// Follows the text to its end, so that a false count cannot ask for memory. 0 if `read_jsd` will refuse it at once.
[[nodiscard]] size_t jsd_memory_needed(std::string_view text);

/// `memory` is aligned to 4. The result points into it.
[[nodiscard]] JsdResult read_jsd(std::string_view text, std::span<uint8_t> memory);

}  // namespace fixie
