// A match with what it takes to show it: Puck as engine/runtime/session.hpp wants it. Its levels are its opponents.
#pragma once

#include "engine/runtime/session.hpp"
#include "games/puck/rules/opponent.hpp"
#include "games/puck/view/scene.hpp"

namespace fixie::puck {

class Play {
public:
    using Setup = puck::Setup;
    using Scene = puck::Scene;
    static constexpr GameInfo info{.id = "puck",
                                   .texts = "puck",
                                   .logo = "puck/logo",
                                   .tag = {'p', 'u', 'c', 'k'},
                                   .rules_version = rules_version,
                                   .coded_levels = opponent_count};

    static Setup setup_for(int32_t level_number, uint32_t seed) { return {seed, static_cast<uint8_t>(level_number)}; }
    static bool is_valid_level(Bytes level) { return level.empty(); }

    bool start(Bytes level, const Setup& setup);
    bool resume(Bytes level, ByteReader& reader);
    void tick(Bytes level, const Input& input, SoundEvents& sounds);

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] Setup setup() const { return state_.setup; }
    /// For the player at the left end.
    [[nodiscard]] Standing standing() const;
    static std::string_view music(Bytes /*level*/) { return "puck/match"; }
    void prepare(Scene& scene, Pack pack, Bytes /*level*/, const FrameRequest& request) const {
        puck::prepare(scene, state_, effects_, pack, request);
    }

    static constexpr void list_fields(auto& self, auto& visit) { visit("state", self.state_); }

private:
    State state_;
    Effects effects_;
};

/// A computer player in the first player's place.
struct Bot {
    Mind mind;
    Random random;

    Input operator()(const Play& play, Bytes level = {}, const Skill& skill = flawless);

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("mind", self.mind);
        visit("random", self.random);
    }
};

}  // namespace fixie::puck
