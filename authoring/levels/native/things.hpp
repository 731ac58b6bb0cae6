// Things, the start among them, as a native level describes them.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "authoring/levels/native/reading.hpp"

namespace fixie::native {

/// The kind that `read_thing` gives the start.
inline constexpr uint8_t start_kind = 0xFF;

/// Those of a thing's table, but for its place.
inline constexpr auto thing_keys = std::to_array<std::string_view>(
    {"kind", "facing", "waits_for", "sends", "text", "group", "deaf", "carried", "difficulty", "with_weapon"});

/// All but the place, from a kind's name or from a table, in which `place_keys` are allowed too.
Thing read_thing(Reading& reading, const TomlValue& entry, std::initializer_list<std::string_view> place_keys = {});

/// Adds a thing that has its place, or sets the start. `place` is blamed for a second start or one thing too many.
void add_thing(Reading& reading, const Thing& thing, FilePlace place);

/// Hands over each item of the level's `kit` at the start.
void add_kit(Reading& reading, const TomlValue& level);

}  // namespace fixie::native
