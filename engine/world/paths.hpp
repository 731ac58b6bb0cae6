// The way to one goal from every cell around it, searched a little at a time in fixed memory.
#pragma once

#include <array>
#include <cstdint>

#include "engine/world/world.hpp"

namespace fixie {

struct Paths {
    std::array<uint8_t, 512> signposts{};
    std::array<uint16_t, 64> frontier{};

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("signposts", self.signposts);
        visit("frontier", self.frontier);
    }
};

}  // namespace fixie
