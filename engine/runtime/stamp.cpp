#include "engine/runtime/stamp.hpp"

namespace fixie {

Verdict check_stamp(ByteReader& reader, const Stamp& expected) {
    Stamp found;
    const bool is_whole = read_fields(reader, found);
    if (found.kind != expected.kind) return Verdict::foreign;
    if (!is_whole) return Verdict::cut_short;
    if (found.format_version > expected.format_version) return Verdict::newer;
    if (found.format_version != expected.format_version) return Verdict::damaged;
    if (found.game != expected.game) return Verdict::other_game;
    if (found.rules_version > expected.rules_version) return Verdict::newer;
    return found.rules_version == expected.rules_version ? Verdict::good : Verdict::other_rules;
}

bool has_good_checksum(Bytes file) {
    uint32_t checksum = 0;
    if (file.size() < sizeof checksum) return false;
    ByteReader reader{file};
    const Bytes body = reader.take(file.size() - sizeof checksum);
    return read_fields(reader, checksum) && checksum == hash_bytes(body);
}

}  // namespace fixie
