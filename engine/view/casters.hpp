// The only part of the view that knows the kind of world: finding the boundaries that each column crosses.
#pragma once

#include "engine/view/view.hpp"

namespace fixie {

/// The casters need an eye that is inside its cell. These move one that is on the boundary, or a hair beyond it.
Place eye_in_grid(Place place);
Place eye_in_sector(const World& world, Place place);

void cast_grid(const View& view, const Canvas& canvas);
void cast_sectors(const View& view, const Canvas& canvas);

}  // namespace fixie
