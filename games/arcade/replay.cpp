#include "games/arcade/replay.hpp"

#include "engine/world/validate.hpp"
#include "games/shooter/level_limits.hpp"

namespace fixie::arcade {

using Step = RecordingReader::Step;

bool Replay::open(Pack pack, Bytes file) {
    pack_ = pack;
    reader_ = {file, recording_stamp(shooter::game_tag, shooter::rules_version)};
    ticks_ = agreed_ticks_ = 0;
    latest_turn_ = latest_look_ = 0;
    has_begun_ = false;
    has_tick_ = reach_tick();
    if (!has_begun_ && verdict() == Verdict::good) reader_.refuse(Verdict::impossible);
    return has_begun_;
}

bool Replay::tick(Output& output) {
    if (!has_tick_ && !reach_tick()) return false;
    has_tick_ = false;
    const shooter::Player& player = play_.state().players[0];
    const Angle angle = player.angle;
    const Angle pitch = player.pitch;
    play_.tick(level_, reader_.input(), output.sounds);
    ++ticks_;
    latest_turn_ = static_cast<int16_t>(player.teleported ? 0 : (player.angle - angle).signed_raw());
    latest_look_ = static_cast<int16_t>(player.teleported ? 0 : (player.pitch - pitch).signed_raw());
    output.music = level_.text(LevelText::music);
    return true;
}

void Replay::prepare(Scene& scene, FrameRequest request) const {
    const Fixed to_come = Fixed::whole(1) - request.blend;
    request.pending_turn = -(to_come * latest_turn_).floor();
    request.pending_look = -(to_come * latest_look_).floor();
    scene.is_launcher = false;
    scene.shooter.menu.is_open = false;
    scene.shooter.menu.notice = {};
    play_.prepare(scene.shooter.play, pack_, level_, request);
}

bool Replay::reach_tick() {
    for (Step step = reader_.next(); step != Step::end; step = reader_.next()) {
        if (step == Step::begin) {
            if (const Verdict verdict = begin(); verdict != Verdict::good) reader_.refuse(verdict);
        } else if (!has_begun_) {
            reader_.refuse(Verdict::impossible);
        } else if (step == Step::tick) {
            return true;
        } else if (reader_.hash() == hash()) {
            agreed_ticks_ = ticks_;
        } else {
            reader_.refuse(Verdict::diverged);
        }
    }
    return false;
}

Verdict Replay::begin() {
    const Opening& opening = reader_.opening();
    const LevelList levels = shooter::levels_in(pack_);
    Bytes bytes = reader_.carried_level();
    if (const int32_t number = levels.find(opening.level_hash, opening.level_number); number != 0) {
        bytes = levels.bytes(number);
    } else if (bytes.empty() || hash_bytes(bytes) != opening.level_hash) {
        return Verdict::other_level;
    } else if (find_level_fault(bytes).cause != nullptr || !shooter::can_play(Level{bytes})) {
        return Verdict::impossible;
    }

    level_ = Level{bytes};
    shooter::Setup setup;
    bool is_good = false;
    if (opening.is_resumed) {
        is_good = play_.resume(level_, reader_.bytes());
    } else {
        is_good = read_fields(reader_.bytes(), setup) && setup.difficulty < shooter::difficulty_count &&
                  is_possible(setup.kit);
        play_.start(level_, is_good ? setup : shooter::Setup{});
    }
    has_begun_ = has_begun_ || is_good;
    if (is_good) return Verdict::good;
    return reader_.bytes().remaining() == 0 ? Verdict::cut_short : Verdict::impossible;
}

}  // namespace fixie::arcade
