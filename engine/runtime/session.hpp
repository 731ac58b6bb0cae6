// Recording, saving and replaying, for any game that offers a `Play`: a plain value that holds one level in play.
//
//     static constexpr GameInfo info;
//     using Setup = ...;                                   // how a level begins; it lists its fields
//     using Scene = ...;                                   // with a free function `draw(scene, canvas)`
//     static Setup setup_for(int32_t level_number, uint32_t seed);
//     static bool is_valid_level(Bytes level);             // for one that a recording carries
//     bool start(Bytes level, const Setup& setup);         // false, and a usable state, if the setup is impossible
//     bool resume(Bytes level, ByteReader& state);         // the same for a whole state
//     void tick(Bytes level, const Input& input, SoundEvents& sounds);
//     const State& state() const;                          // all that is hashed and saved; it lists its fields
//     Setup setup() const;
//     Standing standing() const;
//     std::string_view music(Bytes level) const;
//     void prepare(Scene& scene, Pack pack, Bytes level, const FrameRequest& request) const;
#pragma once

#include <cstdint>

#include "engine/runtime/game_info.hpp"
#include "engine/runtime/platform.hpp"
#include "engine/runtime/playhead.hpp"
#include "engine/runtime/save.hpp"

namespace fixie {

enum class Standing : uint8_t { playing, won, lost };

/// A level of the pack in play. Its ticks go to the platform's recorder, if there is one.
template <class Play>
class Session {
public:
    [[nodiscard]] const Play& play() const { return play_; }
    [[nodiscard]] int32_t level_number() const { return level_number_; }
    [[nodiscard]] Bytes level(Pack pack) const { return Play::info.level(pack, level_number_); }

    void start(const Platform& platform, int32_t level_number, const typename Play::Setup& setup) {
        level_number_ = static_cast<uint8_t>(level_number);
        play_.start(level(platform.pack), setup);
        record_opening(platform, false);
    }

    void tick(const Platform& platform, const Input& input, SoundEvents& sounds) {
        play_.tick(level(platform.pack), input, sounds);
        if (Recorder* recorder = recorder_of(platform)) recorder->tick(input, play_.state());
    }

    /// Call it whenever play stops, so that the recording's last ticks have a hash.
    void rest(const Platform& platform) const {
        if (Recorder* recorder = recorder_of(platform)) recorder->check(play_.state());
    }

    /// Checks the save in full, and changes nothing unless it is good.
    Verdict load(const Platform& platform, Slot slot) {
        Session trial;
        const Verdict verdict = trial.read(platform, slot);
        if (verdict != Verdict::good) return verdict;
        rest(platform);
        *this = trial;
        record_opening(platform, true);
        return verdict;
    }

    [[nodiscard]] Written save(const Platform& platform, Slot slot) const {
        const SaveLabel label{.level_hash = hash_bytes(level(platform.pack)), .level_number = level_number_};
        return write_save(*platform.storage, slot, Session{}.read(platform, slot), stamp, label, play_.state());
    }

    /// Whether the slot holds a level that has not come to its end.
    static bool can_go_on(const Platform& platform, Slot slot) {
        Session trial;
        return trial.read(platform, slot) == Verdict::good && trial.play_.standing() == Standing::playing;
    }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("play", self.play_);
        visit("level_number", self.level_number_);
    }

private:
    static constexpr Stamp stamp = save_stamp(Play::info.tag, Play::info.rules_version);

    static Recorder* recorder_of(const Platform& platform) { return is_roomy ? platform.recorder : nullptr; }

    void record_opening(const Platform& platform, bool is_resumed) const {
        Recorder* recorder = recorder_of(platform);
        if (recorder == nullptr) return;
        const Bytes bytes = level(platform.pack);
        const typename Play::Setup setup = play_.setup();
        recorder->begin(recording_stamp(Play::info.tag, Play::info.rules_version),
                        {hash_bytes(bytes), level_number_, is_resumed}, bytes,
                        is_resumed ? AnyRecord{play_.state()} : AnyRecord{setup}, play_.state());
    }

    Verdict read(const Platform& platform, Slot slot) {
        const OpenedSave opened = open_save(*platform.storage, slot, stamp);
        if (opened.verdict != Verdict::good) return opened.verdict;
        const int32_t number = Play::info.find_level(platform.pack, opened.label.level_hash, opened.label.level_number);
        if (number == 0) return Verdict::other_level;
        level_number_ = static_cast<uint8_t>(number);
        ByteReader reader{opened.state};
        const bool is_good = play_.resume(level(platform.pack), reader) && reader.remaining() == 0;
        return is_good ? Verdict::good : Verdict::impossible;
    }

    Play play_;
    uint8_t level_number_ = 1;
};

/// Plays a recording back, for a host to show or to check.
template <class Play>
class SessionReplay {
public:
    /// `file` is aligned to 4 and outlives the replay. If it fails here, there is no state to show.
    bool open(Pack pack, Bytes file) {
        stage_.pack = pack;
        return playhead_.open(file, recording_stamp(Play::info.tag, Play::info.rules_version), stage_);
    }

    /// False once the recording has ended or failed.
    bool tick(Output& output) {
        if (!playhead_.advance(stage_)) return false;
        stage_.play.tick(stage_.level, playhead_.reader().input(), output.sounds);
        output.music = stage_.play.music(stage_.level);
        return true;
    }

    void prepare(typename Play::Scene& scene, const FrameRequest& request) const {
        stage_.play.prepare(scene, stage_.pack, stage_.level, request);
    }

    [[nodiscard]] const Playhead& playhead() const { return playhead_; }
    [[nodiscard]] const auto& state() const { return stage_.play.state(); }
    [[nodiscard]] bool is_won() const { return stage_.play.standing() == Standing::won; }

private:
    struct Stage {
        Pack pack;
        Bytes level;
        Play play;

        [[nodiscard]] uint32_t hash() const { return hash_fields(play.state()); }

        Verdict begin(RecordingReader& reader) {
            const Opening& opening = reader.opening();
            const Bytes carried = reader.carried_level();
            if (!carried.empty() && hash_bytes(carried) == opening.level_hash) {
                if (!Play::is_valid_level(carried)) return Verdict::impossible;
                level = carried;
            } else if (const int32_t number = Play::info.find_level(pack, opening.level_hash, opening.level_number)) {
                level = Play::info.level(pack, number);
            } else {
                return Verdict::other_level;
            }
            if (opening.is_resumed) return play.resume(level, reader.bytes()) ? Verdict::good : Verdict::impossible;
            typename Play::Setup setup;
            const bool is_whole = read_fields(reader.bytes(), setup);
            return play.start(level, setup) && is_whole ? Verdict::good : Verdict::impossible;
        }
    };

    Playhead playhead_;
    Stage stage_;
};

}  // namespace fixie
