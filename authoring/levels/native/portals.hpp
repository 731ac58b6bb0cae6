// Finds which walls of convex pieces are portals, and to where.
#pragma once

#include <cstdint>
#include <span>

#include "authoring/levels/draft.hpp"
#include "authoring/levels/native/outlines.hpp"

namespace fixie::native {

/// A sector to be.
struct Piece {
    Outline outline;
    size_t part = 0;              // pieces of one part are joined along their cuts
    int32_t bottom = 0, top = 0;  // as far as its floor and ceiling ever part
    bool is_door = false;
};

/// How much height two pieces share; 0 or less if none.
int32_t shared_height(const Piece& a, const Piece& b);

/// Gives each of the draft's cells, which are the pieces in order, its walls.
void add_walls(LevelDraft& draft, std::span<const Piece> pieces);

}  // namespace fixie::native
