// What is in a game's save slots, and the pages that list them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/runtime/save.hpp"
#include "engine/ui/page.hpp"

namespace fixie {

struct SaveList {
    struct Entry {
        Verdict verdict = Verdict::absent;
        SaveLabel label;
        bool is_endless = false;

        static constexpr void list_fields(auto& self, auto& visit) {
            visit("verdict", self.verdict);
            visit("label", self.label);
            visit("is_endless", self.is_endless);
        }
    };

    /// By `Slot`.
    std::array<Entry, is_roomy ? save_slot_count : 1> entries{};

    const Entry& operator[](Slot slot) const { return entries[static_cast<size_t>(slot)]; }

    /// The good save that was made last, or `Slot::progress` if there is none.
    [[nodiscard]] Slot latest() const;
    [[nodiscard]] uint32_t next_sequence() const;
    [[nodiscard]] bool is_empty() const;
    [[nodiscard]] bool has_unusable() const;

    /// The endless slot shows only once it is used.
    [[nodiscard]] bool is_listed(Slot slot) const {
        return slot != Slot::endless || (*this)[slot].verdict != Verdict::absent;
    }
    /// Where a save is in the list for loading; the first row for `Slot::progress`.
    [[nodiscard]] int32_t row_of(Slot slot) const;
    /// The row's id is the slot. `place` names the level of a good save.
    void add_row(Page& page, Pack pack, Slot slot, std::string_view place, bool is_for_saving) const;

    static constexpr void list_fields(auto& self, auto& visit) { visit("entries", self.entries); }
};

}  // namespace fixie
