// The pack that is built into the program. Link `fixie_default_pack` for it.
#pragma once

#include "engine/data/pack.hpp"

namespace fixie {

Pack default_pack();

}  // namespace fixie
