// Where saves go. A host with none leaves it out, and the games then unlock all their levels.
#pragma once

#include <cstdint>

#include "engine/data/stream.hpp"
#include "engine/runtime/stamp.hpp"

namespace fixie {

/// Each game has its own. Endless play is saved automatically beside the campaign, and not over it.
enum class Slot : uint8_t { automatic = 0, quick = 1, endless = 2, first_manual = 3, progress = 9 };
inline constexpr int32_t save_slot_count = static_cast<int32_t>(Slot::progress);

/// Bytes that are produced while they are written, so that a save needs no copy in memory.
struct Document {
    const void* source;
    void (*produce)(const void* source, ByteSink sink);

    void write(ByteSink sink) const { produce(source, sink); }
};

class Storage {
public:
    struct Contents {
        Verdict verdict;  // `good`, `absent` or `unreadable`
        Bytes bytes;      // valid until the next call
    };

    virtual Contents read(Tag game, Slot slot) = 0;

    /// A failed write leaves a save as it was. Only the progress record may be torn: it is built to survive that.
    virtual bool write(Tag game, Slot slot, Document document) = 0;

    /// Frees the slot and keeps what it held somewhere else. False if there is nowhere else.
    virtual bool set_aside(Tag game, Slot slot) = 0;

    /// False where there is room for the progress record only, as in an EEPROM.
    [[nodiscard]] virtual bool has_save_slots() const = 0;

protected:
    ~Storage() = default;
};

enum class Written : uint8_t {
    done,
    done_after_setting_aside,  // the slot held something unusable, which has been kept
    failed,
};

}  // namespace fixie
