#include "games/shooter/game/saves.hpp"

namespace fixie::shooter {
namespace {

constexpr Stamp stamp = save_stamp(game_tag, rules_version);

}  // namespace

SaveList::Entry load_save(const Platform& platform, Slot slot, Play* play) {
    OpenedSave save = open_save(*platform.storage, slot, stamp);
    if (save.verdict != Verdict::good) return {save.verdict};
    const LevelList levels = levels_in(platform.pack);
    const int32_t number = levels.find(save.label.level_hash, save.label.level_number);
    if (number == 0) return {Verdict::other_level};
    save.label.level_number = static_cast<uint8_t>(number);

    Play trial;
    ByteReader reader{save.state};
    if (!trial.resume(Level{levels.bytes(number)}, reader) || reader.remaining() != 0) return {Verdict::impossible};
    if (play != nullptr) *play = trial;
    return {Verdict::good, save.label};
}

SaveList list_saves(const Platform& platform) {
    SaveList list;
    for (size_t slot = 0; slot < list.entries.size(); ++slot) {
        list.entries[slot] = load_save(platform, static_cast<Slot>(slot), nullptr);
    }
    return list;
}

Written store_save(const Platform& platform, Slot slot, const State& state, int32_t level_number) {
    const SaveList list = list_saves(platform);
    const SaveLabel label{.sequence = list.next_sequence(),
                          .level_hash = hash_bytes(levels_in(platform.pack).bytes(level_number)),
                          .ticks = state.tally.ticks,
                          .level_number = static_cast<uint8_t>(level_number)};
    return write_save(*platform.storage, slot, list[slot].verdict, stamp, label, state);
}

}  // namespace fixie::shooter
