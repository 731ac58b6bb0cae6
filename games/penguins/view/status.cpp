// What is laid over the play: health, counts, markers and messages.
#include "engine/ui/texts.hpp"
#include "games/penguins/view/scene.hpp"

namespace fixie::penguins {
namespace {

constexpr int32_t briefing_ticks = 5 * ticks_per_second;

/// By `Outcome`.
constexpr auto outcome_keys = std::to_array<std::string_view>({"", "won", "sphere_lost", "penguins_lost"});

bool is_small(const Stage& stage) { return stage.screen.width < 240 || stage.screen.height < 160; }

/// Abductors that have a penguin blink, and ships that are after penguins stand out from those that are not.
Colour warning_of(const Ship& ship, int32_t clock) {
    if (ship.passenger != Ship::nobody) return clock / 15 % 2 == 0 ? white : colour(Ramp::glow_green, 13);
    if (ship.kind == Thing::abductor) return colour(Ramp::glow_green, 12);
    return ship.kind == Thing::bomber ? colour(Ramp::glow_amber, 13) : colour(Ramp::glow_red, 12);
}

void mark(Scene& scene, const Ship& ship, Pixel pixel) {
    const auto [width, height] = scene.stage.screen;
    const int32_t dot = scene.stage.lens.dot();
    const int32_t top = std::min(scene.status.style.height() + 12 * dot, height / 2);
    const Pixel tip{std::clamp(pixel.x, 2 * dot, width - 2 * dot), std::clamp(pixel.y, top, height - 2 * dot)};
    const Direction direction = direction_along({{(pixel.x - tip.x) * 256}, {(pixel.y - tip.y) * 256}});
    scene.markers.add({tip, direction, warning_of(ship, scene.stage.clock)});
}

/// A marker for a ship that is off the screen. Over one that is on it: the time its penguin has left, or its damage.
void watch(Scene& scene, const Ship& ship) {
    const Stage& stage = scene.stage;
    const ShipRules& rules = rules_of_ship(ship.kind);
    const Pixel pixel = stage.lens.pixel_of(ship.body.centre);
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= stage.screen.width || pixel.y >= stage.screen.height) {
        mark(scene, ship, pixel);
        return;
    }
    const int32_t half = stage.lens.pixels_in(rules.size);
    const Box box{pixel.x - half, pixel.y - half - 3 * stage.lens.dot(), pixel.x + half,
                  pixel.y - half - stage.lens.dot()};
    if (ship.passenger != Ship::nobody) {
        scene.gauges.add({box, static_cast<int16_t>(abduction_ticks - ship.carried_ticks), abduction_ticks,
                          colour(Ramp::glow_green, 13)});
    } else if (ship.kind == Thing::carrier && ship.health < rules.health) {
        scene.gauges.add({box, ship.health, rules.health, colour(Ramp::glow_red, 12)});
    }
}

void add_own_gauges(Scene& scene, const Sphere& sphere) {
    const int32_t dot = scene.status.style.scale;
    const bool is_compact = is_small(scene.stage);
    Box box = is_compact ? Box{2, 2, 2 + scene.stage.screen.width / 5, 6} : Box{20 * dot, 6 * dot, 90 * dot, 13 * dot};
    const Ramp ramp = sphere.health > 30 ? Ramp::glow_green : Ramp::glow_red;
    scene.gauges.add(
        {box, sphere.health, sphere_rules.health, colour(sphere.mercy_ticks > 25 ? Ramp::glow_amber : ramp, 12)});
    const auto add_timer = [&](int16_t ticks, int16_t most, Ramp timer_ramp) {
        if (ticks == 0) return;
        box = {box.left, box.bottom + 2 * dot, box.right, box.bottom + 4 * dot};
        scene.gauges.add({box, ticks, most, colour(timer_ramp, 13)});
    };
    add_timer(sphere.shield_ticks, rules_of_power_up(Thing::shield).shield_ticks, Ramp::glow_cyan);
    add_timer(sphere.spread_ticks, rules_of_power_up(Thing::spread).spread_ticks, Ramp::glow_amber);
}

void draw_gauge(const Canvas& canvas, const Gauge& gauge, int32_t dot) {
    const auto [left, top, right, bottom] = gauge.box;
    const int32_t filled = left + (right - left) * gauge.value / gauge.most;
    fill_box(canvas, {left - dot, top - dot, right + dot, bottom + dot}, black);
    fill_box(canvas, gauge.box, colour(Ramp::steel, 3));
    fill_box(canvas, {left, top, filled, bottom}, static_cast<Colour>(gauge.colour - 2));
    fill_box(canvas, {left, top, filled, (top + bottom) / 2}, gauge.colour);
}

void draw_marker(const Canvas& canvas, const Marker& marker, int32_t size, int32_t dot) {
    const auto corner = [&](int32_t back, int32_t aside) {
        const Vec2 offset = marker.direction.left() * Fixed::whole(aside) - marker.direction * Fixed::whole(back);
        return Pixel{marker.tip.x + offset.x.round(), marker.tip.y + offset.y.round()};
    };
    fill_triangle(canvas, corner(-2 * dot, 0), corner(size + dot, size / 2 + 2 * dot),
                  corner(size + dot, -size / 2 - 2 * dot), black);
    fill_triangle(canvas, marker.tip, corner(size, size / 2), corner(size, -size / 2), marker.colour);
}

void draw_messages(const Scene& scene, const Canvas& canvas) {
    const Status& status = scene.status;
    const auto [width, height] = scene.stage.screen;
    if (status.headline.empty() && status.advice.empty()) return;
    TextStyle small = status.style;
    small.align = Align::centre;
    TextStyle large = small;
    large.colour = colour(Ramp::yellow, 14);
    if (text_width(large, status.headline) * 2 < width && height >= 100) large.scale *= 2;
    const int32_t top = height / 7;
    draw_text(canvas, large, width / 2, top, status.headline);
    draw_paragraph(canvas, small,
                   {width / 12, top + large.line_height() + small.scale * 2, width * 11 / 12, height / 2},
                   status.advice);
}

}  // namespace

std::string_view headline_for(Pack pack, Outcome outcome) {
    return find_text(pack, "penguins", outcome_keys[static_cast<size_t>(outcome)]);
}

void prepare_status(Scene& scene, Pack pack, const State& state) {
    const Stage& stage = scene.stage;
    const bool is_compact = is_small(stage);
    const int32_t dot = stage.lens.dot();
    const int32_t middle = stage.screen.width / 2;
    const Sheet* icons = find_sheet(pack, "penguins/icons");
    const int32_t icon_tile = is_compact ? tile_texels / 2 : tile_texels * dot;
    const int32_t row = is_compact ? 4 : 10 * dot;
    scene.status = {.style = {find_font(pack, is_compact ? "tiny" : "regular"), dot, white, true},
                    .heart = is_compact ? PlacedFrame{} : place_pose(icons, 0, {11 * dot, row}, icon_tile),
                    .penguin = place_pose(icons, 1, {middle - (is_compact ? 14 : 14 * dot), row}, icon_tile),
                    .ship = place_pose(icons, 2, {middle + (is_compact ? 17 : 40 * dot), row}, icon_tile),
                    .penguins = state.penguins_left(),
                    .penguins_at_start = state.penguins.size(),
                    .ships = state.ships_left(),
                    .score = state.score};
    if (state.outcome != Outcome::playing) {
        if (!state.is_over()) scene.status.headline = headline_for(pack, state.outcome);
    } else if (state.ticks < briefing_ticks) {
        scene.status.headline = stage.map.title();
        scene.status.advice = stage.map.hint();
    }
    add_own_gauges(scene, state.sphere);
    for (const Ship& ship : state.ships) watch(scene, ship);
}

void draw_status(const Scene& scene, const Canvas& canvas) {
    const Status& status = scene.status;
    const bool is_compact = is_small(scene.stage);
    const int32_t dot = status.style.scale;
    const int32_t top = is_compact ? 2 : 6 * dot;
    dim_box(canvas, {0, 0, scene.stage.screen.width, 2 * top + status.style.height()}, 4 * 16);
    for (const Gauge& gauge : scene.gauges) draw_gauge(canvas, gauge, dot);
    for (const Marker& marker : scene.markers) draw_marker(canvas, marker, is_compact ? 5 : 10 * dot, dot);
    for (const PlacedFrame* icon : {&status.heart, &status.penguin, &status.ship}) draw_frame(canvas, *icon);

    TextStyle style = status.style;
    const NumberText penguins{status.penguins};
    const int32_t left = status.penguin.right + 3 * dot;
    draw_text(canvas, style, left, top, penguins);
    draw_text(canvas, style, status.ship.right + 3 * dot, top, NumberText{status.ships});
    style.colour = colour(Ramp::steel, 11);
    const int32_t slash = left + text_width(style, penguins) + dot;
    draw_text(canvas, style, slash, top, "/");
    draw_text(canvas, style, slash + text_width(style, "/") + dot, top, NumberText{status.penguins_at_start});
    style.colour = colour(Ramp::yellow, 14);
    style.align = Align::right;
    if (scene.stage.screen.width >= 120)
        draw_text(canvas, style, scene.stage.screen.width - top, top, NumberText{status.score, 5});
    draw_messages(scene, canvas);
}

}  // namespace fixie::penguins
