// The check that a pack from outside must pass before anything reads it.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/data/pack.hpp"

namespace fixie {

struct PackFault {
    enum class Cause : uint8_t {
        not_a_pack,
        other_version,
        cut_off,
        bad_entry,  // unknown kind, no name, out of order, misaligned or overlapping
        bad_asset
    };

    Cause cause;
    uint32_t position;         // of the byte or record at fault
    uint16_t entry_index = 0;  // for `bad_entry` and `bad_asset`
};

/// Whether the bytes start as a pack does.
bool looks_like_pack(Bytes bytes);

/// The first fault, or none if every asset is safe to use. `bytes` are aligned to 4. Needs no memory, and time in
/// proportion to the pack's size.
std::optional<PackFault> find_pack_fault(Bytes bytes);

}  // namespace fixie
