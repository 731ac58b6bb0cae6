// What the programs in the emulator and the tests on the desktop agree on.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/data/stream.hpp"

namespace fixie::emulator {

/// QEMU loads a pack into the flash from here to its end, and `default_pack` gives that one.
inline constexpr uint32_t pack_address = 0x1C000;
inline constexpr uint32_t pack_room = 0x40000 - pack_address;

/// A text asset in that pack: a recording, or buttons to press.
inline constexpr std::string_view script_name = "script";

constexpr void hash_pixel(Hasher& hasher, uint16_t rgb565) {
    hasher(static_cast<uint8_t>(rgb565));
    hasher(static_cast<uint8_t>(rgb565 >> 8));
}

}  // namespace fixie::emulator
