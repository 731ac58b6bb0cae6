// Recordings: how each level began, the input of every tick, and the state's hash once a second.
// docs/recordings.md gives the format.
#pragma once

#include <array>
#include <cstdint>

#include "engine/runtime/any_record.hpp"
#include "engine/runtime/input.hpp"
#include "engine/runtime/stamp.hpp"

namespace fixie {

constexpr Stamp recording_stamp(Tag game, uint16_t rules_version) {
    return {{'F', 'X', 'R', 'C'}, 1, game, rules_version};
}

/// Where a stretch of play begins.
struct Opening {
    uint32_t level_hash = 0;
    uint8_t level_number = 0;  // from 1
    bool is_resumed = false;   // a whole state follows, from a save; otherwise the game's setup does

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("level_hash", self.level_hash);
        visit("level_number", self.level_number);
        visit("is_resumed", self.is_resumed);
    }
};

/// One player's input as it is stored.
using InputBytes = std::array<uint8_t, sizeof(PlayerInput)>;

/// Writes as play goes on, and holds back at most a second.
class Recorder {
public:
    /// A recording that `carries_levels` can be replayed without the files that they came from.
    Recorder(ByteSink sink, bool carries_levels) : out_{sink}, carries_levels_{carries_levels} {}

    /// Comes before any tick, and again whenever the state is replaced. `start` is as `opening` says.
    void begin(const Stamp& stamp, Opening opening, Bytes level, AnyRecord start, AnyRecord state);
    /// `state` is what `input` led to.
    void tick(const Input& input, AnyRecord state);
    /// Covers the ticks since the latest hash. Call it when play stops.
    void check(AnyRecord state);
    void finish();

    [[nodiscard]] bool has_begun() const { return out_.size() > 0; }

private:
    void write_level(Bytes level);
    void write_changes(size_t player, const PlayerInput& input);
    void write_run();
    void write_hash(AnyRecord state);

    ChecksumWriter out_;
    std::array<InputBytes, max_players> inputs_{};
    uint32_t carried_level_hash_ = 0;
    uint8_t run_ticks_ = 0;
    uint8_t unchecked_ticks_ = 0;
    bool carries_levels_;
};

/// Reads a recording in place, a step at a time.
class RecordingReader {
public:
    enum class Step : uint8_t {
        begin,  // see `opening` and `carried_level`, then read the setup or state from `bytes`
        tick,   // see `input`
        check,  // see `hash`
        end,    // see `verdict`
    };

    RecordingReader() = default;
    /// `file` is aligned to 4 and outlives the reader.
    RecordingReader(Bytes file, const Stamp& expected);

    Step next();
    /// Ends the recording early.
    void refuse(Verdict verdict);

    [[nodiscard]] Verdict verdict() const { return verdict_; }
    [[nodiscard]] const Opening& opening() const { return opening_; }
    /// Not validated. Empty if the recording only identifies its level.
    [[nodiscard]] Bytes carried_level() const { return carried_level_; }
    [[nodiscard]] ByteReader& bytes() { return bytes_; }
    [[nodiscard]] size_t position() const { return bytes_.position(); }
    [[nodiscard]] Input input() const;
    [[nodiscard]] uint32_t hash() const { return hash_; }

private:
    void read_level();
    void read_changes(uint8_t code);

    Bytes file_;
    ByteReader bytes_;
    Bytes carried_level_;
    Opening opening_;
    std::array<InputBytes, max_players> inputs_{};
    uint32_t hash_ = 0;
    uint8_t run_ticks_ = 0;
    Verdict verdict_ = Verdict::good;
    bool has_ended_ = false;
};

}  // namespace fixie
