// Storage for tests: slots in memory, and an EEPROM whose power can fail.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "engine/runtime/progress.hpp"

namespace fixie {

class MemoryStorage final : public Storage {
public:
    std::map<Slot, std::vector<uint8_t>> slots;
    std::vector<std::vector<uint8_t>> kept;
    bool is_full = false;

    Contents read(Tag /*game*/, Slot slot) override {
        return slots.contains(slot) ? Contents{Verdict::good, slots[slot]} : Contents{Verdict::absent};
    }
    bool write(Tag /*game*/, Slot slot, Document document) override {
        if (is_full) return false;
        slots[slot].clear();
        auto append = [&](uint8_t byte) { slots[slot].push_back(byte); };
        document.write(append);
        return true;
    }
    bool set_aside(Tag /*game*/, Slot slot) override {
        kept.push_back(slots.extract(slot).mapped());
        return true;
    }
    [[nodiscard]] bool has_save_slots() const override { return true; }
};

class Eeprom final : public Storage {
public:
    std::vector<uint8_t> cells = std::vector<uint8_t>(progress_record_size, 0xFF);
    size_t power_fails_at = SIZE_MAX;  // this cell is garbled if it was to change, and the later ones are not written

    Contents read(Tag /*game*/, Slot /*slot*/) override { return {Verdict::good, cells}; }
    bool write(Tag /*game*/, Slot /*slot*/, Document document) override {
        size_t place = 0;
        auto update = [&](uint8_t byte) {
            if (place < power_fails_at) cells.at(place) = byte;
            if (place == power_fails_at && cells.at(place) != byte) cells.at(place) = byte ^ 0x5A;
            ++place;
        };
        document.write(update);
        return true;
    }
    bool set_aside(Tag /*game*/, Slot /*slot*/) override { return false; }
    [[nodiscard]] bool has_save_slots() const override { return false; }
};

/// Gives bytes that have been tampered with a right checksum again.
inline void reseal(std::span<uint8_t> file) {
    const uint32_t checksum = hash_bytes(file.first(file.size() - 4));
    for (size_t place = 0; place < 4; ++place) file.last(4)[place] = static_cast<uint8_t>(checksum >> (8 * place));
}

}  // namespace fixie
