#include "games/arcade/replay.hpp"

#include "engine/data/field_dump.hpp"

namespace fixie::arcade {

bool Replay::open(Pack pack, Bytes file) {
    bool has_begun = false;
    for (size_t game = 0; game < games.size(); ++game) {
        replay_.become(game);
        replay_.visit([&](auto& own) { has_begun = own.open(pack, file); });
        if (verdict() != Verdict::other_game) break;
    }
    return has_begun;
}

bool Replay::tick(Output& output) {
    bool goes_on = false;
    replay_.visit([&](auto& own) { goes_on = own.tick(output); });
    return goes_on;
}

void Replay::prepare(Scene& scene, const FrameRequest& request) const {
    scene.launcher.is_open = false;
    Games::each([&]<class Game>() {
        const auto* own = replay_.get<typename Game::Replay>();
        if (own == nullptr) return;
        auto& own_scene = scene.game.as<typename Game::Scene>();
        own_scene.menu.is_open = false;
        own_scene.menu.notice = {};
        own->prepare(own_scene.play, request);
    });
}

uint32_t Replay::hash() const {
    return replay_.ask<uint32_t>([](const auto& own) { return hash_fields(own.state()); });
}

bool Replay::is_won() const {
    return replay_.ask<bool>([](const auto& own) { return own.is_won(); });
}

void Replay::dump(ByteSink sink) const {
    replay_.visit([&](const auto& own) { dump_fields(sink, own.state()); });
}

const Playhead& Replay::playhead() const {
    return *replay_.ask<const Playhead*>([](const auto& own) { return &own.playhead(); });
}

}  // namespace fixie::arcade
