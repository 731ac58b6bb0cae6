// What the programs in the emulator and the tests on the desktop agree on.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/data/stream.hpp"

namespace fixie::emulator {

/// QEMU loads a pack into the flash from here to its end, and `default_pack` gives that one.
inline constexpr uint32_t pack_address = 0x18000;
inline constexpr uint32_t pack_room = 0x40000 - pack_address;

/// A text asset in that pack: a recording, or buttons to press.
inline constexpr std::string_view script_name = "script";

/// In the program `play`, each frame takes this long, and has one byte of the script as its buttons.
inline constexpr int32_t ticks_per_frame = 3;

/// What it reports as the menu's page when none is open.
inline constexpr uint32_t no_page = 0x100;

constexpr void hash_pixel(Hasher& hasher, uint16_t rgb565) {
    hasher(static_cast<uint8_t>(rgb565));
    hasher(static_cast<uint8_t>(rgb565 >> 8));
}

}  // namespace fixie::emulator
