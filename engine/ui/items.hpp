// The rows that every game's title and pause menus choose from.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/ui/page.hpp"

namespace fixie {

enum class Item : uint8_t { carry_on, new_game, endless, levels, resume, save, load, restart, options, to_title, quit };

/// A game numbers the rows that it adds to those menus from here.
inline constexpr uint8_t first_own_row = 16;

/// Their keys among the `menu` texts.
inline constexpr auto item_keys = std::to_array<std::string_view>(
    {"continue", "new_game", "endless", "levels", "resume", "save", "load", "restart", "options", "to_title", "quit"});

inline void add_item(Page& page, Pack pack, Item item) {
    page.add({menu_text(pack, item_keys[static_cast<size_t>(item)]), static_cast<uint8_t>(item)});
}

inline void add_item(Page& page, Pack pack, Item item, bool has_hint) {
    if (is_roomy && has_hint && page.row_count == page.selected) {
        page.body = hint_text(pack, item_keys[static_cast<size_t>(item)]);
    }
    add_item(page, pack, item);
}

/// The first row declines, so that a second press of the same button does no harm.
inline void describe_question(Page& page, Pack pack, std::string_view key) {
    page.heading = menu_text(pack, key);
    page.body = hint_text(pack, key);
    page.add({menu_text(pack, "no"), back_row});
    page.add({menu_text(pack, "yes")});
}

}  // namespace fixie
