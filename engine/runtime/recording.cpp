#include "engine/runtime/recording.hpp"

namespace fixie {
namespace {

// The first byte of each record.
constexpr uint8_t longest_run = 0x6F;  // 1 up to this: so many ticks pass
constexpr uint8_t level_code = 0x70;
constexpr uint8_t begin_code = 0x71;
constexpr uint8_t check_code = 0x72;
constexpr uint8_t end_code = 0x73;
constexpr uint8_t changes_code = 0x80;  // plus 64 times the player, plus the high six bits of the mask
static_assert(sizeof(InputBytes) == 14 && max_players == 2, "another input needs another format");

constexpr uint8_t ticks_between_checks = ticks_per_second;
static_assert(ticks_between_checks <= longest_run, "a check ends every run in time");
constexpr uint32_t level_alignment = 4;

InputBytes bytes_of(const PlayerInput& input) {
    InputBytes bytes{};
    size_t size = 0;
    auto append = [&](uint8_t byte) { bytes[size++] = byte; };
    write_fields(append, input);
    return bytes;
}

}  // namespace

void Recorder::begin(const Stamp& stamp, Opening opening, Bytes level, AnyRecord start, AnyRecord state) {
    if (!has_begun()) write_fields(out_, stamp);
    write_run();
    if (carries_levels_ && carried_level_hash_ != opening.level_hash) write_level(level);
    carried_level_hash_ = opening.level_hash;
    out_(begin_code);
    write_fields(out_, opening);
    start.write(out_);
    write_hash(state);
}

void Recorder::tick(const Input& input, AnyRecord state) {
    for (size_t player = 0; player < max_players; ++player) write_changes(player, input.players[player]);
    ++run_ticks_;
    if (++unchecked_ticks_ == ticks_between_checks) write_hash(state);
}

void Recorder::check(AnyRecord state) {
    if (unchecked_ticks_ > 0) write_hash(state);
}

void Recorder::finish() {
    write_run();
    out_(end_code);
    out_.finish();
}

void Recorder::write_level(Bytes level) {
    out_(level_code);
    write_fields(out_, static_cast<uint32_t>(level.size()));
    while (out_.size() % level_alignment != 0) out_(0);
    ByteSink{out_}.write(level);
}

void Recorder::write_changes(size_t player, const PlayerInput& input) {
    const InputBytes bytes = bytes_of(input);
    uint32_t mask = 0;
    for (size_t place = 0; place < bytes.size(); ++place) {
        if (bytes[place] != inputs_[player][place]) mask |= 1U << place;
    }
    if (mask == 0) return;
    write_run();
    out_(static_cast<uint8_t>(changes_code | player << 6 | mask >> 8));
    out_(static_cast<uint8_t>(mask));
    for (size_t place = 0; place < bytes.size(); ++place) {
        if (((mask >> place) & 1) != 0) out_(bytes[place]);
    }
    inputs_[player] = bytes;
}

void Recorder::write_run() {
    if (run_ticks_ > 0) out_(run_ticks_);
    run_ticks_ = 0;
}

void Recorder::write_hash(AnyRecord state) {
    write_run();
    out_(check_code);
    write_fields(out_, state.hash());
    unchecked_ticks_ = 0;
}

RecordingReader::RecordingReader(Bytes file, const Stamp& expected) : file_{file}, bytes_{file} {
    if (const Verdict verdict = check_stamp(bytes_, expected); verdict != Verdict::good) refuse(verdict);
}

RecordingReader::Step RecordingReader::next() {
    while (!has_ended_) {
        if (run_ticks_ > 0) {
            --run_ticks_;
            return Step::tick;
        }
        const uint8_t code = bytes_.byte();
        if (code >= 1 && code <= longest_run) {
            run_ticks_ = code;
        } else if (code >= changes_code) {
            read_changes(code);
        } else if (code == level_code) {
            read_level();
        } else if (code == begin_code && read_fields(bytes_, opening_)) {
            return Step::begin;
        } else if (code == check_code && read_fields(bytes_, hash_)) {
            return Step::check;
        } else if (code == end_code && bytes_.remaining() == sizeof(uint32_t)) {
            refuse(has_good_checksum(file_) ? Verdict::good : Verdict::damaged);
        } else {
            refuse(bytes_.ok() && code != end_code ? Verdict::damaged : Verdict::cut_short);
        }
    }
    return Step::end;
}

void RecordingReader::refuse(Verdict verdict) {
    // A flipped byte can look like any other fault, so those are believed only of a file that is not known to be bad.
    constexpr size_t trailer_size = 5;
    const bool is_finished = file_.size() >= trailer_size && file_[file_.size() - trailer_size] == end_code;
    const bool may_be_damage = verdict != Verdict::foreign && verdict != Verdict::newer;
    verdict_ = may_be_damage && is_finished && !has_good_checksum(file_) ? Verdict::damaged : verdict;
    has_ended_ = true;
}

Input RecordingReader::input() const {
    Input input;
    for (size_t player = 0; player < max_players; ++player) {
        ByteReader reader{inputs_[player]};
        read_fields(reader, input.players[player]);
    }
    return input;
}

void RecordingReader::read_level() {
    uint32_t size = 0;
    read_fields(bytes_, size);
    bytes_.take((level_alignment - bytes_.position() % level_alignment) % level_alignment);
    carried_level_ = bytes_.take(size);
}

void RecordingReader::read_changes(uint8_t code) {
    InputBytes& input = inputs_[(code >> 6) & 1];
    const uint32_t mask = (code & 63U) << 8 | bytes_.byte();
    for (size_t place = 0; place < input.size(); ++place) {
        if (((mask >> place) & 1) != 0) input[place] = bytes_.byte();
    }
}

}  // namespace fixie
