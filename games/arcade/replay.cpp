#include "games/arcade/replay.hpp"

namespace fixie::arcade {

bool Replay::open(Pack pack, Bytes file) {
    pack_ = pack;
    return playback_.open({pack_, &venue_, &play_}, file);
}

bool Replay::tick(Output& output) {
    if (!playback_.tick({pack_, &venue_, &play_}, output.sounds)) return false;
    output.music = playback_.level(pack_, venue_).text(LevelText::music);
    return true;
}

void Replay::prepare(Scene& scene, FrameRequest request) const {
    playback_.smooth_look(request);
    scene.is_launcher = false;
    scene.shooter.menu.is_open = false;
    scene.shooter.menu.notice = {};
    scene.shooter.play.use_art_of(pack_, playback_.level(pack_, venue_), venue_.key());
    play_.prepare(scene.shooter.play, request);
}

}  // namespace fixie::arcade
