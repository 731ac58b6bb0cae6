#include "engine/runtime/progress.hpp"

#include <algorithm>
#include <bit>

namespace fixie {
namespace {

constexpr uint8_t progress_version = 1;
constexpr size_t copy_size = progress_record_size / 2;

/// Each option takes as many bits as its range needs.
using PackedSettings = std::array<uint8_t, 12>;

constexpr uint32_t bits_of(const OptionRule& rule) {
    return static_cast<uint32_t>(std::bit_width(static_cast<uint32_t>(rule.highest - rule.lowest)));
}
static_assert([] {
    size_t bits = 0;
    for (const OptionRule& rule : option_rules) bits += bits_of(rule);
    return bits <= 8 * sizeof(PackedSettings);
}());

/// All of a copy but its checksum. It is made of bytes, so it is stored as it lies in memory.
struct Body {
    uint8_t version;
    uint8_t sequence;  // wraps
    PackedSettings settings;
    decltype(Progress::game) game;
};
struct Copy {
    Body body;
    Little<uint32_t> checksum;
};
static_assert(sizeof(Copy) == copy_size);

using Record = std::array<Copy, 2>;

template <class Value>
Bytes memory_of(const Value& value) {
    return {record_at<uint8_t>(&value, 0), sizeof value};
}

PackedSettings pack(const Settings& settings) {
    PackedSettings packed{};
    uint32_t place = 0;
    for (size_t option = 0; option < option_count; ++option) {
        const OptionRule& rule = option_rules[option];
        const auto value = static_cast<uint32_t>(settings[static_cast<Option>(option)] - rule.lowest);
        for (uint32_t bit = 0; bit < bits_of(rule); ++bit, ++place) {
            packed[place / 8] |= static_cast<uint8_t>(((value >> bit) & 1) << (place % 8));
        }
    }
    return packed;
}

/// False if a value is out of its range.
bool unpack(const PackedSettings& packed, Settings& settings) {
    uint32_t place = 0;
    for (size_t option = 0; option < option_count; ++option) {
        const OptionRule& rule = option_rules[option];
        int32_t value = rule.lowest;
        for (uint32_t bit = 0; bit < bits_of(rule); ++bit, ++place) {
            value += ((packed[place / 8] >> (place % 8)) & 1) << bit;
        }
        if (value > rule.highest) return false;
        settings.set(static_cast<Option>(option), value);
    }
    return true;
}

Verdict judge(const Copy& copy) {
    const Bytes bytes = memory_of(copy);
    const bool is_erased = std::ranges::count(bytes, bytes[0]) == copy_size && (bytes[0] == 0 || bytes[0] == 0xFF);
    if (is_erased) return Verdict::absent;
    if (!has_good_checksum(bytes)) return Verdict::damaged;
    if (copy.body.version != progress_version) return Verdict::newer;
    Settings settings;
    return unpack(copy.body.settings, settings) ? Verdict::good : Verdict::impossible;
}

struct Survey {
    Record record{};
    Verdict verdict = Verdict::absent;
    int32_t latest = -1;  // good copy
};

Survey survey(Storage& storage, Tag game) {
    const Storage::Contents file = storage.read(game, Slot::progress);
    if (file.verdict != Verdict::good) return {.verdict = file.verdict};
    if (file.bytes.size() != progress_record_size) return {.verdict = Verdict::damaged};

    Survey found;
    std::ranges::copy(file.bytes, static_cast<uint8_t*>(static_cast<void*>(&found.record)));
    const Verdict first = judge(found.record[0]);
    const Verdict second = judge(found.record[1]);
    const bool is_second_later = static_cast<int8_t>(found.record[1].body.sequence - found.record[0].body.sequence) > 0;
    if (first == Verdict::good) found.latest = 0;
    if (second == Verdict::good && (first != Verdict::good || is_second_later)) found.latest = 1;
    found.verdict = std::max(first, second);
    if (found.verdict == Verdict::absent && found.latest >= 0) found.verdict = Verdict::good;
    return found;
}

}  // namespace

StoredProgress read_progress(Storage& storage, Tag game) {
    const Survey found = survey(storage, game);
    StoredProgress stored{.verdict = found.verdict, .has_progress = found.latest >= 0};
    if (stored.has_progress) {
        const Body& body = found.record[static_cast<size_t>(found.latest)].body;
        unpack(body.settings, stored.progress.settings);
        stored.progress.game = body.game;
    }
    return stored;
}

Written write_progress(Storage& storage, Tag game, const Progress& progress, bool keep_old) {
    Survey found = survey(storage, game);
    const size_t older = found.latest == 0 ? 1 : 0;
    Written result = Written::done;
    if (keep_old || found.verdict > Verdict::absent) {
        // Where nothing can be set aside, a single damaged copy is a write that was cut off, and is made again.
        const bool is_torn = found.verdict == Verdict::damaged && judge(found.record[older]) == Verdict::damaged &&
                             judge(found.record[1 - older]) != Verdict::damaged;
        if (storage.set_aside(game, Slot::progress)) {
            found.record = {};
            result = Written::done_after_setting_aside;
        } else if (!is_torn) {
            return Written::failed;
        }
    }

    Copy& copy = found.record[older];
    const auto sequence = static_cast<uint8_t>(found.record[1 - older].body.sequence + 1);
    copy.body = {progress_version, sequence, pack(progress.settings), progress.game};
    copy.checksum = hash_bytes(memory_of(copy.body));
    const auto produce = [](const void* record, ByteSink sink) {
        sink.write(memory_of(*static_cast<const Record*>(record)));
    };
    return storage.write(game, Slot::progress, {&found.record, produce}) ? result : Written::failed;
}

}  // namespace fixie
