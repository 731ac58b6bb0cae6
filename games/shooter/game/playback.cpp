#include "games/shooter/game/playback.hpp"

#include "engine/world/validate.hpp"
#include "games/shooter/level_limits.hpp"

namespace fixie::shooter {

using Step = RecordingReader::Step;

bool Playback::open(Stage stage, Bytes file) {
    *this = {};
    reader_ = {file, recording_stamp(game_tag, rules_version)};
    has_tick_ = reach_tick(stage);
    if (!has_begun_ && reader_.verdict() == Verdict::good) reader_.refuse(Verdict::impossible);
    return has_begun_;
}

bool Playback::tick(Stage stage, SoundEvents& sounds) {
    if (!has_tick_ && !reach_tick(stage)) return false;
    has_tick_ = false;
    const Player& player = stage.play->state().players[0];
    const Angle angle = player.angle;
    const Angle pitch = player.pitch;
    stage.play->tick(level(stage.pack, *stage.venue), reader_.input(), sounds);
    ++ticks_;
    latest_turn_ = static_cast<int16_t>(player.teleported ? 0 : (player.angle - angle).signed_raw());
    latest_look_ = static_cast<int16_t>(player.teleported ? 0 : (player.pitch - pitch).signed_raw());
    return true;
}

void Playback::smooth_look(FrameRequest& request) const {
    const Fixed to_come = Fixed::whole(1) - request.blend;
    request.pending_turn = -(to_come * latest_turn_).floor();
    request.pending_look = -(to_come * latest_look_).floor();
}

bool Playback::reach_tick(Stage stage) {
    for (Step step = reader_.next(); step != Step::end; step = reader_.next()) {
        if (step == Step::begin) {
            if (const Verdict verdict = begin(stage); verdict != Verdict::good) reader_.refuse(verdict);
        } else if (!has_begun_) {
            reader_.refuse(Verdict::impossible);
        } else if (step == Step::tick) {
            return true;
        } else if (reader_.hash() == hash_fields(stage.play->state())) {
            agreed_ticks_ = ticks_;
        } else {
            reader_.refuse(Verdict::diverged);
        }
    }
    return false;
}

Verdict Playback::find_level(Stage stage) {
    const Opening& opening = reader_.opening();
    const Bytes carried = reader_.carried_level();
    if (!carried.empty() && hash_bytes(carried) == opening.level_hash) {
        if (find_level_fault(carried).cause != nullptr || !can_play(Level{carried})) return Verdict::impossible;
        carried_level_ = carried;
    } else if (stage.venue->find(stage.pack, opening.level_hash, opening.level_number, reader_.bytes())) {
        carried_level_ = {};
    } else {
        return Verdict::other_level;
    }
    return Verdict::good;
}

Verdict Playback::begin(Stage stage) {
    if (const Verdict verdict = find_level(stage); verdict != Verdict::good) return verdict;
    const Level found = level(stage.pack, *stage.venue);
    bool is_good = false;
    if (reader_.opening().is_resumed) {
        is_good = stage.play->resume(found, reader_.bytes());
    } else {
        Setup setup;
        is_good = read_fields(reader_.bytes(), setup) && setup.difficulty < difficulty_count && is_possible(setup.kit);
        stage.play->start(found, is_good ? setup : Setup{});
    }
    has_begun_ = has_begun_ || is_good;
    if (is_good) return Verdict::good;
    return reader_.bytes().remaining() == 0 ? Verdict::cut_short : Verdict::impossible;
}

}  // namespace fixie::shooter
