#include "engine/ui/save_list.hpp"

#include <algorithm>

#include "engine/ui/notice.hpp"
#include "engine/ui/texts.hpp"

namespace fixie {

Slot SaveList::latest() const {
    Slot latest = Slot::progress;
    for (size_t index = 0; index < entries.size(); ++index) {
        if (entries[index].verdict != Verdict::good) continue;
        if (latest == Slot::progress || entries[index].label.sequence > (*this)[latest].label.sequence) {
            latest = static_cast<Slot>(index);
        }
    }
    return latest;
}

uint32_t SaveList::next_sequence() const {
    return latest() == Slot::progress ? 0 : (*this)[latest()].label.sequence + 1;
}

bool SaveList::is_empty() const {
    return std::ranges::all_of(entries, [](const Entry& entry) { return entry.verdict == Verdict::absent; });
}

bool SaveList::has_unusable() const {
    return std::ranges::any_of(entries, [](const Entry& entry) { return entry.verdict > Verdict::absent; });
}

int32_t SaveList::row_of(Slot slot) const {
    if (slot == Slot::progress) return 0;
    return static_cast<int32_t>(slot) - (slot > Slot::endless && !is_listed(Slot::endless) ? 1 : 0);
}

void SaveList::add_row(Page& page, Pack pack, Slot slot, std::string_view place, bool is_for_saving) const {
    const Entry& entry = (*this)[slot];
    const Figure key = Figure{}.add("slot_").add(static_cast<int32_t>(slot));
    Row row{find_text(pack, "saves", key.text()), static_cast<uint8_t>(slot)};
    std::string_view hint;
    if (entry.verdict == Verdict::good) {
        row.value.add(entry.label.level_number).add(". ").add(place, 26).add("  ").add_time(entry.label.ticks);
        if (slot == latest()) hint = hint_text(pack, "latest");
    } else if (entry.verdict == Verdict::absent) {
        row.value.add(find_text(pack, "saves", "no_save"));
        if (!is_for_saving) row.kind = RowKind::disabled;
    } else {
        const Notice trouble{news_of(entry.verdict)};
        row.value.add(find_text(pack, "saves", key_of(trouble.news)));
        hint = is_for_saving ? hint_text(pack, "sets_aside") : trouble.text(pack);
    }
    page.add(row, hint);
}

}  // namespace fixie
