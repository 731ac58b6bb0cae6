#include "games/shooter/view/scene.hpp"

#include <algorithm>

#include "engine/world/trace.hpp"
#include "games/shooter/rules/looks.hpp"
#include "games/shooter/view/sprites.hpp"

namespace fixie::shooter {
namespace {

constexpr int32_t deepest_bob = height_ratio(1, 36);
constexpr int32_t eye_clearance = height_ratio(1, 32);  // from floor and ceiling
constexpr Gloom muzzle_glare = 40;
constexpr Gloom blast_glare = 80;
constexpr int32_t blast_light_radius = 14;  // squares

/// Shots and explosions light up the place where the player is.
Gloom glare_of(const State& state, const Player& player) {
    Gloom glare = hand_pose(player) == HandPose::firing && ammo_of(player.kit.weapon) != Ammo::none ? muzzle_glare : 0;
    for (const Effect& effect : state.effects) {
        if (effect.kind != EffectKind::explosion) continue;
        const int32_t nearness =
            blast_light_radius - rough_length(effect.position.point - player.position.point).floor();
        glare = std::max<Gloom>(glare, blast_glare * nearness * (effect.lifetime - effect.age) /
                                           (blast_light_radius * std::max<int32_t>(effect.lifetime, 1)));
    }
    return glare;
}

Camera camera_of(const World& world, const State& state, const Player& player, const FrameRequest& request) {
    const Comfort& comfort = request.comfort;
    Position feet = state.players[0].position;
    if (profile.interpolates) shift(world, feet, player.position.point - feet.point);
    const Place place = feet.place();

    const int32_t bob_size = deepest_bob * player.bob_strength * comfort.bobbing / (255 * 100);
    const int32_t bob = (sin(player.bob_phase + player.bob_phase) * bob_size).round();
    const Gap gap = world.gap(place.cell);
    const int32_t z = std::max(std::min(player.position.z + player.eye + bob, gap.ceiling - eye_clearance),
                               gap.floor + eye_clearance);

    Random tremor{state.tally.ticks};
    const int32_t shake = player.shake * comfort.shake / 10;  // `Angle` units
    const int32_t turn = player.is_alive() ? request.pending_turn : 0;
    const int32_t look = player.is_alive() ? request.pending_look : 0;
    const int32_t pitch =
        std::clamp<int32_t>(player.pitch.signed_raw() + look, -steepest_pitch.raw, steepest_pitch.raw);
    return {.place = place,
            .z = from_height(z),
            .yaw = player.angle + Angle::wrap(turn + tremor.between(-shake, shake)),
            .pitch = Angle::wrap(pitch + tremor.between(-shake, shake)),
            .field_of_view = degrees(comfort.field_of_view),
            .glare = glare_of(state, player) * comfort.flash / 100};
}

}  // namespace

void prepare(Scene& scene, const State& state, const Art& art, const Poses* before, const FrameRequest& request) {
    const Moment moment{state, before, request.blend};
    const Player player = moment.player();
    const World world{art.level, moment.mover_offsets(scene.mover_offsets.data())};
    scene.scenery_only = request.scenery_only;
    prepare_status_bar(scene.status_bar, state.players[0], art, request.size);
    const ScreenSize size{request.size.width, scene.scenery_only ? request.size.height : scene.status_bar.top};
    scene.view.set_up(world, art.world, camera_of(world, state, player, request), size, request.detail);
    add_sprites(scene.view, moment, art);
    prepare_overlay(scene.overlay, scene.view, moment, player, art, request);
    scene.automap = player.map_open && !scene.scenery_only ? open_automap(scene.view, state, art) : Automap{};
}

void draw(const Scene& scene, const Canvas& canvas) {
    if (scene.automap.is_open()) {
        draw(scene.automap, scene.view, canvas);
    } else {
        draw(scene.view, canvas);
    }
    if (scene.scenery_only) return;
    draw(scene.overlay, canvas);
    draw(scene.status_bar, canvas);
}

}  // namespace fixie::shooter
