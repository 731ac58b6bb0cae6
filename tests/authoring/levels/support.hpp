// What the tests of level formats share.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "authoring/levels/load.hpp"
#include "engine/world/world.hpp"
#include "games/shooter/things.hpp"
#include "tests/support/outside.hpp"

namespace fixie {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr int32_t squares(double count) { return static_cast<int32_t>(count * height_per_square); }

/// What loading says against `content`, or "accepted".
inline std::string complaint(std::string_view content, const std::string& name = "a.toml",
                             const AssetNames& known = {}) {
    try {
        parse_level(content, name, known);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

inline CellType type_at(const LoadedLevel& loaded, int32_t x, int32_t y) {
    return World{loaded.level(), nullptr}.type(square_cell(x, y));
}

inline std::vector<Thing> things_of(const LoadedLevel& loaded, shooter::ThingKind kind) {
    std::vector<Thing> found;
    for (const Thing& thing : loaded.level().things()) {
        if (thing.kind == static_cast<uint8_t>(kind)) found.push_back(thing);
    }
    return found;
}

}  // namespace fixie
