#include "games/shooter/game/saves.hpp"

namespace fixie::shooter {
namespace {

constexpr Stamp stamp = save_stamp(game_tag, rules_version);

struct Trial {
    Venue venue;
    Play play;

    /// The label's level number becomes that of the level in this pack.
    SaveList::Entry load(const Platform& platform, Slot slot) {
        OpenedSave save = open_save(*platform.storage, slot, stamp);
        if (save.verdict != Verdict::good) return {save.verdict};
        ByteReader reader{save.state};
        if (!venue.find(platform.pack, save.label.level_hash, save.label.level_number, reader)) {
            return {Verdict::other_level};
        }
        if (!play.resume(venue.level(platform.pack), reader) || reader.remaining() != 0) return {Verdict::impossible};
        save.label.level_number = static_cast<uint8_t>(venue.number());
        return {Verdict::good, save.label, venue.is_endless()};
    }
};

}  // namespace

Verdict load_save(const Platform& platform, Slot slot, Venue& venue, Play& play) {
    Trial trial;
    const Verdict verdict = trial.load(platform, slot).verdict;
    if (verdict == Verdict::good) {
        venue = trial.venue;
        play = trial.play;
    }
    return verdict;
}

SaveList list_saves(const Platform& platform) {
    Trial trial;
    SaveList list;
    for (size_t slot = 0; slot < list.entries.size(); ++slot) {
        list.entries[slot] = trial.load(platform, static_cast<Slot>(slot));
    }
    return list;
}

Written store_save(const Platform& platform, Slot slot, const Venue& venue, const State& state) {
    const SaveList list = list_saves(platform);
    const SaveLabel label{.sequence = list.next_sequence(),
                          .level_hash = hash_bytes(venue.bytes(platform.pack)),
                          .ticks = state.tally.ticks,
                          .level_number = static_cast<uint8_t>(venue.number())};
    return write_save(*platform.storage, slot, list[slot].verdict, stamp, label, state);
}

}  // namespace fixie::shooter
