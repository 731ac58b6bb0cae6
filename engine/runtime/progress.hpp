// The progress record: how far a player has come, and the settings, in 64 bytes.
//
// It holds two copies, and a write changes only the older. Power may therefore fail at any byte of an EEPROM's write,
// and what is read afterwards is the old progress or the new. docs/saves.md gives the format.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/runtime/settings.hpp"
#include "engine/runtime/storage.hpp"

namespace fixie {

inline constexpr size_t progress_record_size = 64;

struct Progress {
    Settings settings;
    std::array<uint8_t, 14> game{};  // the game's own fields

    friend constexpr bool operator==(const Progress&, const Progress&) = default;
};

struct StoredProgress {
    Verdict verdict = Verdict::absent;  // the worse of the two copies'
    bool has_progress = false;          // one good copy is enough
    Progress progress;
};

StoredProgress read_progress(Storage& storage, Tag game);

/// `keep_old` is for a record that is intact, but whose values the game has refused.
Written write_progress(Storage& storage, Tag game, const Progress& progress, bool keep_old = false);

}  // namespace fixie
