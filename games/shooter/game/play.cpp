#include "games/shooter/game/play.hpp"

#include <algorithm>

#include "games/shooter/rules/enemies.hpp"

namespace fixie::shooter {
namespace {

void remember(auto& poses, const State& state) {
    if constexpr (profile.interpolates) remember_poses(poses, state);
}

const Poses* poses_in(const auto& poses) {
    if constexpr (profile.interpolates) return &poses;
    return nullptr;
}

}  // namespace

void record_opening(Recorder& recorder, Bytes level, int32_t level_number, const State& state, bool is_resumed) {
    const Opening opening{hash_bytes(level), static_cast<uint8_t>(level_number), is_resumed};
    recorder.begin(recording_stamp(game_tag, rules_version), opening, level,
                   is_resumed ? AnyRecord{state} : AnyRecord{state.setup}, state);
}

void PlayScene::use_art_of(Pack pack, Level level, Venue::Key key) {
    if (art_level != &level.header() || art_key != key) resolve_art(art, pack, level);
    art_level = &level.header();
    art_key = key;
}

void Play::start(Level level, const Setup& setup) {
    shooter::start(state_, level, setup);
    remember(before_, state_);
}

bool Play::resume(Level level, ByteReader& reader) {
    start(level, {});  // for the parts that are not stored
    const bool is_good = read_fields(reader, state_) && is_possible(state_, level);
    if (!is_good) start(level, {});
    remember(before_, state_);
    return is_good;
}

void Play::tick(Level level, const Input& input, SoundEvents& sounds) {
    remember(before_, state_);
    shooter::tick(state_, level, input, sounds);
}

std::string_view Play::music(Level level) const {
    const auto is_fighting = [](const Monster& monster) { return is_boss(monster.kind) && monster.is_awake(); };
    if (std::ranges::any_of(state_.monsters, is_fighting)) return "boss";
    return level.text(LevelText::music);
}

void Play::prepare(PlayScene& scene, const FrameRequest& request) const {
    shooter::prepare(scene.scene, state_, scene.art, poses_in(before_), request);
}

}  // namespace fixie::shooter
