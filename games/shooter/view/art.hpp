// The shooter's pictures for one level, looked up once.
#pragma once

#include <array>
#include <string_view>

#include "engine/gfx/font.hpp"
#include "engine/view/level_art.hpp"
#include "games/shooter/things.hpp"

namespace fixie::shooter {

/// Whatever the pack lacks is null, and is not drawn.
struct Art {
    Pack pack;
    Level level;
    LevelArt world;
    std::array<const Sheet*, thing_names.size()> things{};
    const Font* regular_font = nullptr;
    const Font* tiny_font = nullptr;

    /// For the few that a frame needs, which are not worth the memory of a table.
    [[nodiscard]] const Sheet* sheet(std::string_view name) const {
        return record_at<Sheet>(pack.find(AssetKind::sprite, name).data(), 0);
    }
};

void resolve_art(Art& art, Pack pack, Level level);

}  // namespace fixie::shooter
