// Keeps a game's own fields in its progress record, and tells the player of any trouble.
// A `Record` lists its fields, and a free function `is_possible(record)` says whether they make sense.
// A game calls each of these from one place, where inlining them saves flash.
#pragma once

#include "engine/runtime/platform.hpp"
#include "engine/runtime/progress.hpp"
#include "engine/ui/notice.hpp"

namespace fixie {

template <class Record>
bool unpack(const Progress& progress, Record& record) {
    static_assert(sizeof(Record) <= sizeof(Progress::game));
    ByteReader reader{progress.game};
    return read_fields(reader, record) && is_possible(record);
}

/// Also loads the settings, unless the host keeps them.
template <class Record>
[[gnu::always_inline]] inline Record load_record(const Platform& platform, Tag game, Notice& notice) {
    Record record;
    if (platform.storage == nullptr) return record;
    const StoredProgress stored = read_progress(*platform.storage, game);
    const bool is_impossible = stored.has_progress && !unpack(stored.progress, record);
    if (is_impossible || stored.verdict > Verdict::absent) notice.show(News::progress_unusable);
    if (is_impossible) record = {};
    if (stored.has_progress && !is_impossible && !platform.keeps_settings)
        *platform.settings = stored.progress.settings;
    return record;
}

template <class Record>
[[gnu::always_inline]] inline void store_record(const Record& record, const Platform& platform, Tag game,
                                                Notice& notice) {
    if (platform.storage == nullptr) return;
    StoredProgress stored = read_progress(*platform.storage, game);
    Record old;
    const bool must_keep_old = stored.has_progress && !unpack(stored.progress, old);

    Progress& progress = stored.progress;
    progress.settings = *platform.settings;
    size_t size = 0;
    auto append = [&](uint8_t byte) { progress.game[size++] = byte; };
    write_fields(append, record);
    notice.show_trouble(write_progress(*platform.storage, game, progress, must_keep_old));
}

}  // namespace fixie
