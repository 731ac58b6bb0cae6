// The rows of the title and pause menus.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace fixie::shooter {

enum class Item : uint8_t { carry_on, new_game, endless, levels, resume, save, load, restart, options, to_title, quit };

/// Their keys among the `menu` texts.
inline constexpr auto item_keys = std::to_array<std::string_view>(
    {"continue", "new_game", "endless", "levels", "resume", "save", "load", "restart", "options", "to_title", "quit"});

}  // namespace fixie::shooter
