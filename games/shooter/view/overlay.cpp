#include "games/shooter/view/overlay.hpp"

#include <algorithm>

#include "engine/gfx/shapes.hpp"
#include "engine/ui/texts.hpp"
#include "games/shooter/rules/enemies.hpp"
#include "games/shooter/rules/looks.hpp"
#include "games/shooter/view/status_bar.hpp"

namespace fixie::shooter {
namespace {

constexpr std::array<std::string_view, weapon_count> hand_names{"hand/wrench", "hand/riveter", "hand/scattergun",
                                                                "hand/nailer", "hand/lobber",  "hand/launcher",
                                                                "hand/welder", "hand/lance"};
constexpr std::array<uint8_t, 4> kicks{0, 1, 3, 1};  // downwards, in 1/64 of the view, by `HandPose`
constexpr int32_t widest_message = 250;              // dots

PlacedFrame place_hand(const View& view, const Moment& moment, const Player& player, const Art& art,
                       const Comfort& comfort) {
    const Sheet* const sheet = art.sheet(hand_names[static_cast<size_t>(player.kit.weapon)]);
    if (sheet == nullptr || !player.is_alive() || player.map_open) return {};
    const ScreenSize size = view.lens.size;
    // On an upright screen the weapon follows the width, as the world does.
    const Fixed span = Fixed::whole(std::min(size.height, size.width * 3 / 4));
    const Fixed sway = span / 28 * Fixed{player.bob_strength * 256 / 100 * comfort.bobbing};
    const Fixed x = Fixed::whole(size.width) / 2 + sway * sin(player.bob_phase);
    const HandPose pose = hand_pose(player);
    const Fixed kick = span / 64 * kicks[static_cast<size_t>(pose)];
    const Fixed y =
        Fixed::whole(size.height) + kick + sway * abs(cos(player.bob_phase)) + span * moment.weapon_lowered() / 2;
    const Gloom gloom = std::max<Gloom>(view.world.type(view.eye.cell).darkness * 8 - view.glare, 0);
    return place(sheet->frame(static_cast<uint32_t>(pose)), x, y, span / sheet->texels_per_square, gloom);
}

/// Pain reddens the edges, most on the side that it came from, and a pointer shows the way.
void prepare_flash(Overlay& overlay, const View& view, const Player& player, const Comfort& comfort) {
    const int32_t hurt = player.is_alive() ? player.hurt_flash : flash_ticks;
    overlay.hit_bearing = player.hurt_from - view.lens.facing;
    overlay.shows_hit = player.hurt_flash > 0 && player.is_alive() && !player.map_open;
    overlay.flash_colour = hurt > 0 ? colour(Ramp::glow_red, 10) : colour(Ramp::glow_amber, 14);
    const int32_t strength =
        std::min<int32_t>((hurt > 0 ? hurt * 10 : player.pickup_flash * 4) * comfort.flash / (flash_ticks * 100), 10);
    const int32_t bias = overlay.shows_hit ? (sin(overlay.hit_bearing) * strength / 2).round() : 0;
    overlay.left_flash = static_cast<uint8_t>(strength + bias);
    overlay.right_flash = static_cast<uint8_t>(strength - bias);
}

void measure_bosses(Overlay& overlay, const State& state) {
    int32_t shares = 0;
    int32_t bosses = 0;
    for (const Monster& monster : state.monsters) {
        if (!monster.is_awake() || !is_boss(monster.kind)) continue;
        shares += std::clamp<int32_t>(monster.health * 256 / rules_of(monster).health, 1, 256);
        ++bosses;
    }
    overlay.boss_health = static_cast<int16_t>(bosses == 0 ? 0 : shares / bosses);
}

void prepare_message(Overlay& overlay, const Player& player, const Art& art) {
    overlay.lines.clear();
    if (player.message == Message::none && !player.map_open) return;
    const bool is_story = player.message == Message::level_text;
    std::string_view text = art.level.text(LevelText::title);
    if (player.message != Message::none)
        text = is_story ? art.level.text(player.message_detail) : find_text(art.pack, "shooter", message_key(player));

    const bool roomy = overlay.size.width >= 200 && overlay.size.height >= 100;
    const TextStyle style{roomy ? art.regular_font : art.tiny_font, overlay.dot,
                          is_story ? colour(Ramp::glow_green, 15) : colour(Ramp::sand, 15)};
    if (style.font == nullptr) return;
    const int32_t padding = roomy ? 4 * overlay.dot : 1;
    const int32_t room = std::min(overlay.size.width - 2 * padding, widest_message * overlay.dot);
    const int32_t page_lines =
        std::clamp<int32_t>(overlay.size.height * 2 / 3 / style.line_height(), 1, decltype(Overlay::lines)::capacity);
    // A text too long for the screen shares its time evenly between pages.
    const int32_t pages = (count_lines(style, text, room) + page_lines - 1) / page_lines;
    const int32_t pages_to_come = player.message_ticks * pages / (reading_ticks(is_story ? text.size() : 0) + 1);
    const int32_t skipped = std::max<int32_t>(pages - 1 - pages_to_come, 0) * page_lines;
    int32_t width = 0;
    for (int32_t number = 0; number < skipped + page_lines && !text.empty(); ++number) {
        const std::string_view line = take_line(style, text, room);
        if (number < skipped) continue;
        overlay.lines.add(line);
        width = std::max(width, text_width(style, line));
    }
    const int32_t left = (overlay.size.width - width) / 2 - padding;
    const int32_t top = roomy ? padding : 0;
    const int32_t height = (overlay.lines.size() - 1) * style.line_height() + style.height() + 2 * padding;
    overlay.has_more_text = !text.empty();
    overlay.text_style = style;
    overlay.text_panel = {left, top, left + width + 2 * padding, top + height};
}

void draw_flash(const Overlay& overlay, const Canvas& canvas) {
    const int32_t band = std::max<int32_t>(overlay.size.width / 64, 1);
    for (int32_t index = 0; index < std::max(overlay.left_flash, overlay.right_flash); ++index) {
        const int32_t inset = index * band;
        const int32_t right = overlay.size.width - inset;
        stipple_box(canvas, {inset, 0, inset + band, overlay.size.height}, overlay.flash_colour,
                    overlay.left_flash - index);
        stipple_box(canvas, {right - band, 0, right, overlay.size.height}, overlay.flash_colour,
                    overlay.right_flash - index);
    }
}

void draw_hit_pointer(const Overlay& overlay, const Canvas& canvas) {
    const int32_t radius = std::min(overlay.size.width, overlay.size.height) / 3;
    const auto corner = [&](Angle aside, int32_t distance) {
        const Angle bearing = overlay.hit_bearing + aside;
        return Pixel{overlay.size.width / 2 - (sin(bearing) * distance).round(),
                     overlay.size.height / 2 - (cos(bearing) * distance).round()};
    };
    fill_triangle(canvas, corner({}, radius + radius / 3), corner(degrees(6), radius), corner(degrees(-6), radius),
                  colour(Ramp::glow_red, 13));
}

void draw_sights(const Overlay& overlay, const Canvas& canvas) {
    const int32_t size = (overlay.dot + 1) / 2;
    const int32_t x = (overlay.size.width - size) / 2;
    const int32_t y = (overlay.size.height - size) / 2;
    if (x + 5 * size <= canvas.strip.left || x - 4 * size >= canvas.strip.right) return;
    const auto mark = [&](int32_t left, int32_t top, int32_t right, int32_t bottom) {
        fill_box(canvas, {x + left * size, y + top * size, x + right * size, y + bottom * size},
                 colour(Ramp::sand, 15));
    };
    if (overlay.size.height < 128) {
        mark(0, 0, 1, 1);
        return;
    }
    mark(-4, 0, -1, 1);
    mark(2, 0, 5, 1);
    mark(0, -4, 1, -1);
    mark(0, 2, 1, 5);
}

void draw_boss_health(const Overlay& overlay, const Canvas& canvas) {
    const int32_t dot = overlay.dot;
    const int32_t top = overlay.size.height / 32 + (overlay.lines.empty() ? dot : overlay.text_panel.bottom);
    const Box bar{overlay.size.width / 4, top, overlay.size.width * 3 / 4,
                  top + std::max<int32_t>(overlay.size.height / 64, 1)};
    fill_box(canvas, {bar.left - dot, bar.top - dot, bar.right + dot, bar.bottom + dot}, black);
    fill_box(canvas, bar, colour(Ramp::red, 3));
    fill_box(canvas,
             {bar.left, bar.top, bar.left + (((bar.right - bar.left) * overlay.boss_health + 255) >> 8), bar.bottom},
             colour(Ramp::glow_red, 13));
}

void draw_message(const Overlay& overlay, const Canvas& canvas) {
    const Box& panel = overlay.text_panel;
    if (panel.left >= canvas.strip.right || panel.right <= canvas.strip.left) return;
    const TextStyle& style = overlay.text_style;
    const int32_t padding =
        (panel.bottom - panel.top - (overlay.lines.size() - 1) * style.line_height() - style.height()) / 2;
    fill_box(canvas, panel, colour(Ramp::steel, 1));
    if (overlay.has_more_text) {
        const int32_t size = 3 * overlay.dot;
        fill_triangle(canvas, {panel.right - 2 * size, panel.bottom}, {panel.right, panel.bottom},
                      {panel.right - size, panel.bottom + size}, style.colour);
    }
    int32_t y = panel.top + padding;
    for (const std::string_view line : overlay.lines) {
        draw_text(canvas, style, panel.left + padding, y, line);
        y += style.line_height();
    }
}

}  // namespace

void prepare_overlay(Overlay& overlay, const View& view, const Moment& moment, const Player& player, const Art& art,
                     const FrameRequest& request) {
    overlay.size = view.lens.size;
    overlay.dot = dot_size(request.size);
    overlay.hand = place_hand(view, moment, player, art, request.comfort);
    overlay.has_sights = player.is_alive() && !player.map_open;
    prepare_flash(overlay, view, player, request.comfort);
    measure_bosses(overlay, moment.state());
    prepare_message(overlay, player, art);
}

void draw(const Overlay& overlay, const Canvas& canvas) {
    draw_frame(canvas, overlay.hand);
    if (overlay.has_sights) draw_sights(overlay, canvas);
    if (overlay.left_flash + overlay.right_flash > 0) draw_flash(overlay, canvas);
    if (overlay.shows_hit) draw_hit_pointer(overlay, canvas);
    if (overlay.boss_health > 0) draw_boss_health(overlay, canvas);
    if (!overlay.lines.empty()) draw_message(overlay, canvas);
}

}  // namespace fixie::shooter
