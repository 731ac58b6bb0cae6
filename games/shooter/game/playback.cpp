#include "games/shooter/game/playback.hpp"

#include "engine/world/validate.hpp"
#include "games/shooter/level_limits.hpp"

namespace fixie::shooter {

/// The stage, as the playhead sees it.
struct Playback::Cue {
    Playback* playback;
    Stage stage;

    Verdict begin(RecordingReader& reader) const { return playback->begin(stage, reader); }
    [[nodiscard]] uint32_t hash() const { return hash_fields(stage.play->state()); }
};

bool Playback::open(Stage stage, Bytes file) {
    *this = {};
    return playhead_.open(file, recording_stamp(game_tag, rules_version), Cue{this, stage});
}

bool Playback::tick(Stage stage, SoundEvents& sounds) {
    if (!playhead_.advance(Cue{this, stage})) return false;
    const Player& player = stage.play->state().players[0];
    const Angle angle = player.angle;
    const Angle pitch = player.pitch;
    stage.play->tick(level(stage.pack, *stage.venue), playhead_.reader().input(), sounds);
    latest_turn_ = static_cast<int16_t>(player.teleported ? 0 : (player.angle - angle).signed_raw());
    latest_look_ = static_cast<int16_t>(player.teleported ? 0 : (player.pitch - pitch).signed_raw());
    return true;
}

void Playback::smooth_look(FrameRequest& request) const {
    const Fixed to_come = Fixed::whole(1) - request.blend;
    request.pending_turn = -(to_come * latest_turn_).floor();
    request.pending_look = -(to_come * latest_look_).floor();
}

Verdict Playback::find_level(Stage stage, RecordingReader& reader) {
    const Opening& opening = reader.opening();
    const Bytes carried = reader.carried_level();
    if (!carried.empty() && hash_bytes(carried) == opening.level_hash) {
        if (find_level_fault(carried).cause != nullptr || !can_play(Level{carried})) return Verdict::impossible;
        carried_level_ = carried;
    } else if (stage.venue->find(stage.pack, opening.level_hash, opening.level_number, reader.bytes())) {
        carried_level_ = {};
    } else {
        return Verdict::other_level;
    }
    return Verdict::good;
}

Verdict Playback::begin(Stage stage, RecordingReader& reader) {
    if (const Verdict verdict = find_level(stage, reader); verdict != Verdict::good) return verdict;
    const Level found = level(stage.pack, *stage.venue);
    bool is_good = false;
    if (reader.opening().is_resumed) {
        is_good = stage.play->resume(found, reader.bytes());
    } else {
        Setup setup;
        is_good = read_fields(reader.bytes(), setup) && setup.difficulty < difficulty_count && is_possible(setup.kit);
        stage.play->start(found, is_good ? setup : Setup{});
    }
    return is_good ? Verdict::good : Verdict::impossible;
}

bool Replay::open(Pack pack, Bytes file) {
    pack_ = pack;
    return playback_.open({pack_, &venue_, &play_}, file);
}

bool Replay::tick(Output& output) {
    if (!playback_.tick({pack_, &venue_, &play_}, output.sounds)) return false;
    output.music = play_.music(playback_.level(pack_, venue_));
    return true;
}

void Replay::prepare(PlayScene& scene, FrameRequest request) const {
    playback_.smooth_look(request);
    scene.use_art_of(pack_, playback_.level(pack_, venue_), venue_.key());
    play_.prepare(scene, request);
}

}  // namespace fixie::shooter
