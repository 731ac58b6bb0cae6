// What saves and recordings have in common: a stamp at the start and a checksum at the end.
#pragma once

#include <array>
#include <cstdint>

#include "engine/data/fields.hpp"

namespace fixie {

using Tag = std::array<uint8_t, 4>;

/// Says whose file this is.
struct Stamp {
    Tag kind{};
    uint16_t format_version = 0;
    Tag game{};
    uint16_t rules_version = 0;

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("format_version", self.format_version);
        visit("game", self.game);
        visit("rules_version", self.rules_version);
    }
};

/// Whether a file can be used, or why not.
enum class Verdict : uint8_t {
    good,
    absent,
    unreadable,  // the storage failed
    foreign,     // not this kind of file
    damaged,
    cut_short,
    newer,
    other_game,
    other_rules,
    other_level,
    impossible,  // intact, but its values make no sense
    diverged,    // a recording whose hashes the game does not reach
};

/// Reads a stamp and compares it with the one that this program would write.
Verdict check_stamp(ByteReader& reader, const Stamp& expected);

/// Whether the last four bytes are the hash of the rest.
bool has_good_checksum(Bytes file);

/// Passes bytes on, and ends them with their checksum.
class ChecksumWriter {
public:
    explicit ChecksumWriter(ByteSink sink) : sink_{sink} {}

    void operator()(uint8_t byte) {
        hasher_(byte);
        sink_(byte);
        ++size_;
    }
    void finish() { write_fields(sink_, hasher_.hash); }
    [[nodiscard]] uint32_t size() const { return size_; }

private:
    ByteSink sink_;
    Hasher hasher_;
    uint32_t size_ = 0;
};

}  // namespace fixie
