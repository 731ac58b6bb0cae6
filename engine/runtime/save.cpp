#include "engine/runtime/save.hpp"

namespace fixie {
namespace {

struct Parts {
    const Stamp* stamp;
    const SaveLabel* label;
    AnyRecord state;
};

void produce_save(const void* source, ByteSink sink) {
    const Parts& parts = *static_cast<const Parts*>(source);
    ChecksumWriter out{sink};
    write_fields(out, *parts.stamp);
    write_fields(out, *parts.label);
    parts.state.write(out);
    out.finish();
}

}  // namespace

OpenedSave open_save(Storage& storage, Slot slot, const Stamp& stamp) {
    const Storage::Contents file = storage.read(stamp.game, slot);
    if (file.verdict != Verdict::good) return {file.verdict};
    if (!has_good_checksum(file.bytes)) return {Verdict::damaged};

    ByteReader reader{file.bytes.first(file.bytes.size() - sizeof(uint32_t))};
    OpenedSave save{check_stamp(reader, stamp)};
    if (save.verdict != Verdict::good) return save;
    if (!read_fields(reader, save.label)) return {Verdict::impossible};
    save.state = reader.take(reader.remaining());
    return save;
}

Written write_save(Storage& storage, Slot slot, Verdict old, const Stamp& stamp, const SaveLabel& label,
                   AnyRecord state) {
    const bool must_keep_old = old != Verdict::good && old != Verdict::absent;
    if (must_keep_old && !storage.set_aside(stamp.game, slot)) return Written::failed;
    const Parts parts{&stamp, &label, state};
    if (!storage.write(stamp.game, slot, {&parts, produce_save})) return Written::failed;
    return must_keep_old ? Written::done_after_setting_aside : Written::done;
}

}  // namespace fixie
