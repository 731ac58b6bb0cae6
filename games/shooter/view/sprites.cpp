#include "games/shooter/view/sprites.hpp"

#include <algorithm>

#include "games/shooter/rules/looks.hpp"

namespace fixie::shooter {
namespace {

constexpr Fixed widest_thing = Fixed::whole(1);  // from the middle to the side
constexpr Fixed widest_actor = Fixed::whole(2);
constexpr Fixed nearest_shot = Fixed::ratio(3, 4);  // any nearer, one's own shots would blot the view out
constexpr Fixed burst_lead = Fixed::ratio(1, 2);
constexpr uint32_t ticks_per_pose = 16;

/// Sprites stay a little brighter than the room, so that they stand out in the dark.
Gloom gloom_at(const View& view, Cell cell) {
    return view.gloom_in(view.world.type(cell)) - view.world.type(cell).darkness * 5;
}

uint32_t looping_pose(const Sheet& sheet, uint32_t step) { return sheet.poses == 1 ? 0 : step % sheet.poses; }

uint32_t side_seen(const View& view, const Sheet& sheet, Vec2 point, Angle facing) {
    if (sheet.views == 1) return 0;
    const Angle around = angle_of(view.eye.point - point) - facing;
    const uint32_t nearest = (uint32_t{around.raw} * sheet.views + 32768) >> 16;
    return nearest == sheet.views ? 0 : nearest;
}

void add(View& view, Sighting sighting, const Position& position, const Sheet& sheet, Frame frame, Fixed lead = {}) {
    view.add_sprite(sighting, from_height(position.z), frame, sheet.texels_per_square, gloom_at(view, position.cell),
                    lead);
}

void add_things(View& view, const State& state, const Art& art) {
    int32_t index = -1;
    for (const Thing& thing : art.level.things()) {
        if (!state.present[++index]) continue;
        const Sighting sighting = view.sight(thing.point.position());
        const Sheet* const sheet = art.things[thing.kind];
        if (!view.may_show(sighting, widest_thing) || sheet == nullptr) continue;
        const Position position = position_of(view.world, thing);
        const uint32_t pose =
            static_cast<ThingKind>(thing.kind) == ThingKind::lever
                ? static_cast<uint32_t>(state.triggered[index])
                : looping_pose(*sheet, state.tally.ticks / ticks_per_pose + static_cast<uint32_t>(index));
        add(view, sighting, position, *sheet,
            sheet->frame(pose, side_seen(view, *sheet, position.point, thing.angle())));
    }
}

void add_monsters(View& view, const Moment& moment, const Art& art) {
    const State& state = moment.state();
    for (int32_t index = 0; index < state.monsters.size(); ++index) {
        const Monster& monster = state.monsters[index];
        if (!monster.is_present()) continue;
        const Position position = moment.monster(index);
        const Sighting sighting = view.sight(position.point);
        const Sheet* const sheet = art.things[static_cast<size_t>(monster.kind)];
        if (!view.may_show(sighting, widest_actor) || sheet == nullptr) continue;
        const auto pose = static_cast<uint32_t>(pose_of(state, monster));
        add(view, sighting, position, *sheet,
            sheet->frame(pose, side_seen(view, *sheet, position.point, monster.angle())));
    }
}

void add_shots(View& view, const Moment& moment, const Art& art) {
    for (int32_t index = 0; index < moment.state().shots.size(); ++index) {
        const Shot& shot = moment.state().shots[index];
        const ShotSprite sprite = sprite_of(shot);
        if (sprite == ShotSprite::unseen) continue;
        const Position position = moment.shot(index);
        const Sighting sighting = view.sight(position.point);
        if (!view.may_show(sighting, widest_thing) || (shot.owner < 0 && sighting.depth < nearest_shot)) continue;
        const Sheet* const sheet = art.sheet(shot_sprite_names[static_cast<size_t>(sprite)]);
        if (sheet != nullptr) add(view, sighting, position, *sheet, sheet->frame(looping_pose(*sheet, shot.age / 4U)));
    }
}

void add_effects(View& view, const State& state, const Art& art) {
    for (const Effect& effect : state.effects) {
        const Sighting sighting = view.sight(effect.position.point);
        if (effect.age >= effect.lifetime || !view.may_show(sighting, widest_actor)) continue;
        const Sheet* const sheet = art.sheet(effect_sprite_names[static_cast<size_t>(effect.kind)]);
        if (sheet == nullptr) continue;
        add(view, sighting, effect.position, *sheet,
            sheet->frame(uint32_t{effect.age} * sheet->poses / effect.lifetime), burst_lead);
    }
}

}  // namespace

void add_sprites(View& view, const Moment& moment, const Art& art) {
    add_things(view, moment.state(), art);
    add_monsters(view, moment, art);
    add_shots(view, moment, art);
    add_effects(view, moment.state(), art);
}

}  // namespace fixie::shooter
