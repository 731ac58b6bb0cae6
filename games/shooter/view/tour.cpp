#include "games/shooter/view/tour.hpp"

#include "games/shooter/rules/looks.hpp"
#include "games/shooter/rules/rules.hpp"

namespace fixie::shooter {
namespace {

constexpr int32_t views_per_stop = 4;
constexpr Angle first_view{4096};  // 22.5 degrees

}  // namespace

int32_t start_tour(State& state, Level level) {
    start(state, level, {.difficulty = difficulty_count - 1});
    state.players[0].message = Message::none;
    state.players[0].lowered = 0;
    return views_per_stop * (state.monsters.empty() ? world_of(state, level).cell_count() : state.monsters.size());
}

void stand_at(State& state, Level level, Place place, Angle angle) {
    Player& player = state.players[0];
    const auto floor = static_cast<Height>(world_of(state, level).gap(place.cell).floor);
    player.position = {place.point, static_cast<uint16_t>(place.cell), floor};
    player.eye = eye_height;
    player.angle = angle;
}

void prepare_tour_frame(Scene& scene, State& state, const Art& art, int32_t frame, const FrameRequest& request) {
    const int32_t stop = frame / views_per_stop;
    const Angle angle = first_view + degrees(frame % views_per_stop * 90);
    if (state.monsters.empty()) {
        const World world = world_of(state, art.level);
        const Cell cell = world.cell_at_ordinal(stop);
        stand_at(state, art.level, {world.centre(cell), cell}, angle);
    } else {
        // The monster itself is too near the eye to be drawn.
        stand_at(state, art.level, state.monsters[stop].position.place(), angle);
    }
    prepare(scene, state, art, nullptr, request);
}

}  // namespace fixie::shooter
