// Penguins as the arcade knows it: a level in play, and the pages round it.
#pragma once

#include <cstdint>

#include "engine/ui/shell.hpp"
#include "games/penguins/rules/rules.hpp"
#include "games/penguins/view/scene.hpp"

namespace fixie::penguins {

/// One level in play; see engine/runtime/session.hpp.
class Play {
public:
    static constexpr GameInfo info{.id = "penguins",
                                   .texts = "penguins",
                                   .logo = "penguins/logo",
                                   .tag = {'p', 'e', 'n', 'g'},
                                   .level_prefix = "penguins/",
                                   .level_kind = AssetKind::tile_map};
    using Setup = Random;
    using Scene = penguins::Scene;

    static Setup setup_for(int32_t /*level_number*/, uint32_t seed) { return {seed}; }
    static bool is_valid_level(Bytes level) { return is_valid_tile_map(level); }
    static std::string_view music(Bytes level);

    bool start(Bytes level, const Setup& setup);
    bool resume(Bytes level, ByteReader& reader);
    void tick(Bytes level, const Input& input, SoundEvents& sounds) {
        penguins::tick(state_, TileMap{level}, input, sounds);
    }
    void prepare(Scene& scene, Pack pack, Bytes level, const FrameRequest& request) const {
        penguins::prepare(scene, pack, TileMap{level}, state_, request);
    }

    /// The left button thrusts towards the pointer and the right one fires at it. A key or a pad fires with help.
    [[nodiscard]] Input steer(Bytes level, const Controls& controls) const;

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] Setup setup() const { return {state_.seed}; }
    [[nodiscard]] Standing standing() const;

    static constexpr void list_fields(auto& self, auto& visit) { visit("state", self.state_); }

private:
    State state_;
};

struct Record {
    uint8_t levels_won = 0;

    static constexpr void list_fields(auto& self, auto& visit) { visit("levels_won", self.levels_won); }
};
constexpr bool is_possible(Record /*record*/) { return true; }

class Game : public Shell<Game, Play, Record> {
    friend Shell;

    static void describe_title(Page& page, const Platform& platform);
    void describe(Page& page, const Platform& platform) const;
    void describe_levels(Page& page, const Platform& platform) const;
    void describe_tally(Page& page, Pack pack) const;
    void act(const Platform& platform, Choice choice);
    void finish(const Platform& platform);
    [[nodiscard]] Input idle_input(const Platform& platform) const;

    [[nodiscard]] Input steer(const Platform& platform, const Controls& controls) const {
        return play().steer(session_.level(platform.pack), controls);
    }
    static Scheme play_scheme() { return Scheme::pointer; }
    static std::string_view title_music(const Platform& /*platform*/) { return "penguins/title"; }
};

}  // namespace fixie::penguins
