// Saves: a game's whole state, at any tick. docs/saves.md gives the format.
#pragma once

#include <cstdint>

#include "engine/runtime/any_record.hpp"
#include "engine/runtime/storage.hpp"

namespace fixie {

constexpr Stamp save_stamp(Tag game, uint16_t rules_version) { return {{'F', 'X', 'S', 'V'}, 1, game, rules_version}; }

/// What a list of saves shows, without loading them.
struct SaveLabel {
    uint32_t sequence = 0;  // the latest save of a game has the highest
    uint32_t level_hash = 0;
    uint32_t ticks = 0;        // played in the level
    uint8_t level_number = 0;  // from 1

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("sequence", self.sequence);
        visit("level_hash", self.level_hash);
        visit("ticks", self.ticks);
        visit("level_number", self.level_number);
    }
};

struct OpenedSave {
    Verdict verdict = Verdict::absent;
    SaveLabel label;
    Bytes state;  // intact if the verdict is good, but the game must still check its values
};

/// The state's bytes are valid until the storage is next used.
OpenedSave open_save(Storage& storage, Slot slot, const Stamp& stamp);

/// `old` is the game's verdict on what the slot holds now: only a good save is ever written over.
Written write_save(Storage& storage, Slot slot, Verdict old, const Stamp& stamp, const SaveLabel& label,
                   AnyRecord state);

}  // namespace fixie
