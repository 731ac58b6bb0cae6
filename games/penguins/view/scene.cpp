#include "games/penguins/view/scene.hpp"

#include "games/penguins/rules/rules.hpp"

namespace fixie::penguins {
namespace {

/// By `Thing`.
constexpr auto thing_sprites = std::to_array<std::string_view>(
    {"penguins/sphere", "penguins/penguin", "penguins/hunter", "penguins/bomber", "penguins/abductor",
     "penguins/carrier", "penguins/medikit", "penguins/urchin", "penguins/mine", "penguins/shield", "penguins/spread"});
/// By `ShotKind`, and by `Effect::Kind`.
constexpr auto shot_sprites = std::to_array<std::string_view>({"penguins/pellet", "penguins/bolt", "penguins/bomb"});
constexpr auto effect_sprites =
    std::to_array<std::string_view>({"penguins/spark", "penguins/explosion", "penguins/warp"});

// The penguin's poses are four of walking, two of resting and two of flapping. A ship's are a loop, and then its flash.
constexpr int32_t first_resting_pose = 4, first_flapping_pose = 6;
constexpr int32_t ship_loop_poses = 3;

class Dresser {
public:
    Dresser(Scene& scene, Pack pack, const State& state, Fixed blend)
        : scene_{&scene}, pack_{pack}, state_{&state}, lag_{Fixed::whole(1) - blend} {}

    void add_effects() const {
        for (const Effect& effect : state_->effects) {
            const Sheet* sheet = find_sheet(pack_, effect_sprites[static_cast<size_t>(effect.kind)]);
            if (sheet != nullptr) add(sheet, effect.age * sheet->poses / Effect::lifetime, effect.centre);
        }
    }

    void add_sphere() const {
        const Sphere& sphere = state_->sphere;
        if (state_->outcome == Outcome::sphere_lost) return;
        const Vec2 centre = shown(sphere.body);
        const bool is_fading = sphere.shield_ticks < 2 * ticks_per_second && state_->clock / 10 % 2 == 0;
        if (sphere.shield_ticks > 0 && !is_fading) add_looping("penguins/bubble", centre);
        add(find_sheet(pack_, "penguins/eye"), sphere.mercy_ticks > 0 ? 1 : 0, centre + sphere.aim * milli(170));
        // Its eight poses make half a turn, after which it looks the same.
        add(sheet_of(pack_, Thing::start), sphere.roll.raw / 4096 % 8, centre);
        if (sphere.push == Direction{}) return;
        for (int32_t puff = 0; puff < 4; ++puff) {
            const Fixed distance = milli(400) + milli(190) * puff + milli(50) * (state_->clock % 4);
            add(find_sheet(pack_, "penguins/exhaust"), puff, centre - sphere.push * distance);
        }
    }

    void add_shots() const {
        for (const Shot& shot : state_->shots)
            add_looping(shot_sprites[static_cast<size_t>(shot.kind)], shown(shot.body));
    }

    void add_ships() const {
        const Lens& lens = scene_->stage.lens;
        for (const Ship& ship : state_->ships) {
            const Vec2 centre = shown(ship.body);
            const int32_t pose = ship.flash_ticks > 2 ? ship_loop_poses : state_->clock / 6 % ship_loop_poses;
            const bool faces_left = ship.kind == Thing::hunter
                                        ? state_->sphere.body.centre.x < centre.x
                                        : ship.kind == Thing::bomber && ship.body.velocity.x < -milli(3);
            add(sheet_of(pack_, ship.kind), pose, centre, faces_left);
            if (ship.passenger == Ship::nobody) continue;
            const Pixel top = lens.pixel_of(centre);
            if (is_near_screen(top)) scene_->beams.add({top, lens.pixel_of(state_->penguins[ship.passenger].feet)});
        }
    }

    void add_penguins() const {
        int32_t time = state_->clock;
        for (const Penguin& penguin : state_->penguins) {
            time += 37;  // so that they are out of step
            if (penguin.doing == Penguin::Doing::gone) continue;
            add(sheet_of(pack_, Thing::penguin), pose_of(penguin, time), penguin.feet + Vec2{{}, milli(60)},
                penguin.faces_left);
        }
    }

    void add_power_ups() const {
        int32_t index = -1;
        for (const Placement placement : scene_->stage.map.placements()) {
            if (state_->used[++index] || !is_power_up(kind_of(placement))) continue;
            const Fixed bob = sin(Angle::wrap(state_->clock * 500 + index * 9000)) / 10;
            add(sheet_of(pack_, kind_of(placement)), state_->clock / 20 % 2, centre_of(placement) + Vec2{{}, bob});
        }
    }

private:
    [[nodiscard]] int32_t pose_of(const Penguin& penguin, int32_t time) const {
        if (state_->outcome == Outcome::won) return first_flapping_pose + time / 8 % 2;
        switch (penguin.doing) {
            case Penguin::Doing::walking: return time / 9 % 4;
            case Penguin::Doing::resting: return first_resting_pose + time / 40 % 2;
            default: return first_flapping_pose + time / 5 % 2;
        }
    }

    [[nodiscard]] Vec2 shown(const Circle& body) const { return body.centre - body.velocity * lag_; }

    [[nodiscard]] bool is_near_screen(Pixel pixel) const {
        const Stage& stage = scene_->stage;
        const int32_t margin = 4 * stage.lens.tile;
        return pixel.x > -margin && pixel.y > -margin && pixel.x < stage.screen.width + margin &&
               pixel.y < stage.screen.height + margin;
    }

    void add(const Sheet* sheet, int32_t pose, Vec2 place, bool mirrored = false) const {
        const Lens& lens = scene_->stage.lens;
        const Pixel pixel = lens.pixel_of(place);
        if (is_near_screen(pixel)) scene_->sprites.add(place_pose(sheet, pose, pixel, lens.tile, mirrored));
    }

    void add_looping(std::string_view name, Vec2 place) const {
        add(find_sheet(pack_, name), state_->clock / 5 % 2, place);
    }

    Scene* scene_;
    Pack pack_;
    const State* state_;
    Fixed lag_;  // ticks by which the frame is behind the state
};

/// A cone of light with bands that climb it.
void draw_beam(const Stage& stage, const Beam& beam, const Canvas& canvas) {
    constexpr int32_t bands = 12;
    const int32_t height = beam.foot.y - beam.top.y;
    for (int32_t band = 0; band < bands; ++band) {
        const int32_t middle = beam.top.x + (beam.foot.x - beam.top.x) * band / bands;
        const int32_t half_width = stage.lens.tile * (bands / 2 + band) / (bands * 5 / 2);
        const Box box{middle - half_width, beam.top.y + height * band / bands, middle + half_width,
                      beam.top.y + height * (band + 1) / bands};
        stipple_box(canvas, box, colour(Ramp::glow_green, 14), (band + stage.clock / 4) % 4 == 0 ? 10 : 4);
    }
}

}  // namespace

const Sheet* sheet_of(Pack pack, Thing thing) { return find_sheet(pack, thing_sprites[static_cast<size_t>(thing)]); }

void prepare(Scene& scene, Pack pack, const TileMap& map, const State& state, const FrameRequest& request) {
    Lens lens = lens_for(map, request.size, mix(state.camera_before, state.camera, request.blend));
    const int32_t jolt = state.outcome == Outcome::playing ? std::max<int32_t>(state.sphere.mercy_ticks - 26, 0) : 0;
    lens.origin.y += (state.clock / 2 % 2 * 2 - 1) * jolt * lens.tile * request.comfort.shake / 12000;
    scene.stage = set_stage(pack, map, lens, request.size, state.clock);
    scene.sprites.clear();
    scene.beams.clear();
    scene.markers.clear();
    scene.gauges.clear();
    scene.status = {};

    const Dresser dresser{scene, pack, state, request.blend};
    dresser.add_effects();
    dresser.add_sphere();
    dresser.add_ships();
    dresser.add_penguins();
    dresser.add_shots();
    dresser.add_power_ups();
    if (!request.scenery_only) prepare_status(scene, pack, state);
}

void draw(const Scene& scene, const Canvas& canvas) {
    draw_stage(scene.stage, canvas);
    for (const Beam& beam : scene.beams) draw_beam(scene.stage, beam, canvas);
    for (int32_t index = scene.sprites.size() - 1; index >= 0; --index) draw_frame(canvas, scene.sprites[index]);
    if (scene.status.style.font != nullptr) draw_status(scene, canvas);
}

}  // namespace fixie::penguins
