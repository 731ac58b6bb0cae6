// Which picture each thing, monster, shot and effect shows.
#pragma once

#include "engine/view/view.hpp"
#include "games/shooter/view/art.hpp"
#include "games/shooter/view/poses.hpp"

namespace fixie::shooter {

void add_sprites(View& view, const Moment& moment, const Art& art);

}  // namespace fixie::shooter
