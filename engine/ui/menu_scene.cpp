#include "engine/ui/menu_scene.hpp"

#include <algorithm>

namespace fixie {
namespace {

constexpr Colour panel_colour = colour(Ramp::steel, 1);
constexpr Colour rule_colour = colour(Ramp::steel, 4);
constexpr Colour text_colour = colour(Ramp::steel, 14);
constexpr Colour quiet_colour = colour(Ramp::steel, 10);
constexpr Colour disabled_colour = colour(Ramp::steel, 6);
constexpr Colour accent_colour = colour(Ramp::glow_amber, 14);
constexpr Colour on_accent_colour = colour(Ramp::brown, 1);
constexpr Colour trouble_colour = colour(Ramp::red, 7);
constexpr Gloom behind_panel = 3 * 16;

enum class Side : int8_t { left = -1, right = 1 };

/// A small triangle whose tip is the dot at (x, y).
void draw_arrow(const Canvas& canvas, const Layout& layout, int32_t x, int32_t y, Side side, Colour colour) {
    const int32_t dot = layout.scale;
    for (int32_t step = 0; step < (layout.is_compact ? 2 : 3); ++step, x -= static_cast<int32_t>(side) * dot) {
        fill_box(canvas, {x, y - step * dot, x + dot, y + (step + 1) * dot}, colour);
    }
}

/// As much of a line as fits.
std::string_view cut_to(const TextStyle& style, std::string_view line, int32_t width) {
    while (!line.empty() && text_width(style, line) > width) {
        while (line.size() > 1 && (line.back() & 0xC0) == 0x80) line.remove_suffix(1);  // the tail of a letter
        line.remove_suffix(1);
    }
    return line;
}

void draw_gauge(const Canvas& canvas, const Layout& layout, int32_t middle, int32_t gauge, bool is_selected) {
    const int32_t dot = layout.scale;
    const int32_t left = layout.gauge_left();
    const int32_t knob = left + (layout.gauge_right() - left) / dot * gauge / 255 * dot;
    const Colour full = is_selected ? on_accent_colour : accent_colour;
    fill_box(canvas, {knob, middle, layout.gauge_right(), middle + dot}, is_selected ? full : disabled_colour);
    fill_box(canvas, {left, middle - dot, knob, middle + 2 * dot}, full);
    fill_box(canvas, {knob - dot, middle - 3 * dot, knob + dot, middle + 4 * dot}, is_selected ? full : text_colour);
}

void draw_row(const Canvas& canvas, const Layout& layout, const Row& row, int32_t top, bool is_selected) {
    const int32_t dot = layout.scale;
    const bool is_disabled = row.kind == RowKind::disabled;
    TextStyle style = layout.style(is_disabled ? disabled_colour : text_colour);
    if (is_selected) {
        fill_box(canvas, {layout.panel.left, top, layout.panel.right, top + layout.row_height},
                 is_disabled ? rule_colour : accent_colour);
        style.colour = is_disabled ? quiet_colour : on_accent_colour;
    }
    const int32_t y = top + (layout.row_height - style.height()) / 2;
    if (layout.look == Look::title) {
        style.align = Align::centre;
        draw_text(canvas, style, (layout.panel.left + layout.panel.right) / 2, y, row.label);
        return;
    }
    draw_text(canvas, style, layout.text_left(), y, row.label);

    if (!is_selected && !is_disabled) style.colour = accent_colour;
    if (!row.is_adjustable() || !layout.has_arrows()) {
        style.align = Align::right;
        draw_text(canvas, style, layout.text_right(), y, row.value.text());
        return;
    }
    const int32_t middle = y + (style.height() - dot) / 2;
    style.align = Align::centre;
    draw_text(canvas, style, (layout.value_left() + layout.text_right()) / 2, y, row.value.text());
    if (row.kind == RowKind::slider && layout.has_gauges()) draw_gauge(canvas, layout, middle, row.gauge, is_selected);
    if (!is_selected) return;
    draw_arrow(canvas, layout, layout.value_left(), middle, Side::left, style.colour);
    draw_arrow(canvas, layout, layout.text_right() - dot, middle, Side::right, style.colour);
}

void draw_rows(const MenuScene& scene, const Canvas& canvas) {
    const Page& page = scene.page;
    const Layout& layout = scene.layout;
    int32_t index = page.first_row;
    int32_t top = layout.rows_top;
    for (const Row& row : page.rows) {
        draw_row(canvas, layout, row, top, index++ == page.selected);
        top += layout.row_height;
    }
    if (page.row_count <= layout.visible_rows) return;

    const int32_t length = layout.rows_bottom - layout.rows_top;
    const int32_t right = layout.panel.right;
    const int32_t left = right - (layout.is_compact ? 1 : 3) * layout.scale;
    fill_box(canvas, {left, layout.rows_top, right, layout.rows_bottom}, rule_colour);
    fill_box(canvas,
             {left, layout.rows_top + length * page.first_row / page.row_count, right,
              layout.rows_top + length * index / page.row_count},
             text_colour);
}

/// Slanting stripes, as on a barrier.
void draw_hazard_stripes(const Canvas& canvas, Box box, int32_t dot) {
    const int32_t stripe = 4 * dot;
    for (int32_t y = box.top, slant = 0; y < box.bottom; y += dot, slant += dot) {
        for (int32_t x = box.left - slant; x < box.right; x += 2 * stripe) {
            fill_box(canvas, {std::max(x, box.left), y, std::min(x + stripe, box.right), y + dot}, accent_colour);
        }
    }
}

void draw_panel(const MenuScene& scene, const Canvas& canvas) {
    const Layout& layout = scene.layout;
    const Box& panel = layout.panel;
    const int32_t dot = layout.scale;
    fill_box(canvas, panel, panel_colour);
    const TextStyle heading = layout.style(accent_colour);
    const int32_t rule = layout.rows_top - (layout.is_compact ? 2 : 3) * dot;
    int32_t top = panel.top;
    if (is_roomy && !layout.is_compact) {
        draw_hazard_stripes(canvas, {panel.left, top, panel.right, top + 3 * dot}, dot);
        top += 3 * dot;
    }
    draw_text(canvas, heading, layout.text_left(), (top + rule - heading.height()) / 2, scene.page.heading);
    fill_box(canvas, {panel.left, rule, panel.right, rule + dot}, rule_colour);

    if (layout.look == Look::story) {
        const int32_t indent = layout.is_compact ? 0 : 3 * dot;
        draw_paragraph(canvas, layout.style(text_colour),
                       {layout.text_left(), layout.rows_top + indent, layout.text_right(), panel.bottom},
                       scene.page.body);
        const int32_t arrow_y = layout.is_compact ? (top + rule) / 2 : panel.bottom - 7 * dot;
        draw_arrow(canvas, layout, layout.text_right() - dot, arrow_y, Side::right, accent_colour);
    } else if (is_roomy && layout.has_hints) {
        const int32_t foot = layout.rows_bottom + 2 * dot;
        fill_box(canvas, {panel.left, foot, panel.right, foot + dot}, rule_colour);
        draw_paragraph(canvas, layout.style(quiet_colour),
                       {layout.text_left(), foot + 5 * dot, layout.text_right(), panel.bottom}, scene.page.body);
    }
}

/// Everything round the picture, which is already there.
void draw_launcher(const MenuScene& scene, const Canvas& canvas) {
    const Layout& layout = scene.layout;
    const int32_t dot = layout.scale;
    const Box picture = picture_box(layout, scene.screen);
    const auto [width, height] = scene.screen;
    const auto fill_round_picture = [&](Box box, Colour colour) {
        fill_box(canvas, {box.left, box.top, picture.left, box.bottom}, colour);
        fill_box(canvas, {picture.right, box.top, box.right, box.bottom}, colour);
        fill_box(canvas, {picture.left, box.top, picture.right, std::min(box.bottom, picture.top)}, colour);
        fill_box(canvas, {picture.left, std::max(box.top, picture.bottom), picture.right, box.bottom}, colour);
    };
    fill_round_picture({0, 0, width, height}, panel_colour);
    fill_round_picture({picture.left - dot, picture.top - dot, picture.right + dot, picture.bottom + dot},
                       quiet_colour);

    // The palette is the engine's emblem: a ramp for each stripe.
    const int32_t stripe = (layout.panel.right - layout.panel.left) / dot / 7 * dot;
    const int32_t stripes_top = picture.top + 33 * dot;
    for (int32_t ramp = 0; ramp < 7; ++ramp) {
        const int32_t left = layout.panel.left + ramp * stripe;
        for (int32_t band = 0; band < 4; ++band) {
            const int32_t top = stripes_top + band * 2 * dot;
            fill_box(canvas, {left, top, left + stripe, top + 2 * dot},
                     colour(static_cast<Ramp>(static_cast<int32_t>(Ramp::red) + ramp), 13 - 3 * band));
        }
    }
    draw_text(canvas, {layout.font, 4 * dot, white}, layout.panel.left, picture.top - dot, scene.page.heading);
    draw_paragraph(canvas, layout.style(quiet_colour), {picture.left, picture.bottom + 8 * dot, picture.right, height},
                   scene.page.body);
}

int32_t widest_line(const TextStyle& style, std::string_view text) {
    if (!is_roomy) return text_width(style, text);  // its news is all of one line
    int32_t widest = 0;
    while (!text.empty()) widest = std::max(widest, text_width(style, take_line(style, text, INT32_MAX)));
    return widest;
}

void draw_notice(const MenuScene& scene, const Canvas& canvas) {
    const Layout& layout = scene.layout;
    const TextStyle style = layout.style(scene.notice_is_bad ? white : accent_colour, Align::centre);
    const int32_t middle = scene.screen.width / 2;
    const int32_t half = std::min(widest_line(style, scene.notice) / 2 + layout.scale, middle - layout.padding);
    const int32_t rim = layout.padding / 2;
    const int32_t lines = count_lines(style, scene.notice, 2 * half);
    const int32_t height = 2 * rim + (lines - 1) * style.line_height() + style.height() + layout.scale;
    // In play, the top of the screen is for the game's own messages.
    const int32_t top = scene.is_open ? 0 : std::max<int32_t>(scene.screen.height * 7 / 8 - height, 0);
    fill_box(canvas, {middle - half - layout.padding, top, middle + half + layout.padding, top + height},
             scene.notice_is_bad ? trouble_colour : panel_colour);
    draw_paragraph(canvas, style, {middle - half, top + rim, middle + half, top + height}, scene.notice);
}

/// As large as fits, in whole pixels to a texel unless it must shrink.
PlacedFrame place_logo(Bytes sprite, Box room) {
    if (sprite.empty()) return {};
    const Frame frame = record_at<Sheet>(sprite.data(), 0)->frame(0);
    const int32_t width = frame.picture->width;
    const int32_t height = frame.picture->height;
    Fixed texel = std::min(Fixed::whole(room.right - room.left) / width, Fixed::whole(room.bottom - room.top) / height);
    if (texel.floor() > 0) texel = Fixed::whole(texel.floor());
    return place(frame, Fixed::whole((room.left + room.right - (texel * width).floor()) / 2),
                 Fixed::whole((room.top + room.bottom - (texel * height).floor()) / 2), texel);
}

Box logo_room(const Layout& layout, ScreenSize screen) {
    if (layout.look == Look::title) {
        return {screen.width / 16, screen.height / 16, screen.width * 15 / 16, screen.height * 2 / 5};
    }
    const Box picture = picture_box(layout, screen);
    const int32_t rim = (picture.bottom - picture.top) / 16;
    return {picture.left + 3 * rim, picture.bottom - 9 * rim, picture.right - 3 * rim, picture.bottom - rim};
}

/// Where a row's label and value don't both fit, the label wins, and the selected row's value goes in the heading.
void fit_rows(Page& page, const Layout& layout, Figure& spare) {
    page.rows.resize(std::min<int32_t>(page.rows.size(), layout.visible_rows));
    const TextStyle style = layout.style(white);
    const int32_t width = layout.text_right() - layout.text_left();
    int32_t index = page.first_row;
    for (Row& row : page.rows) {
        row.label = cut_to(style, row.label, width);
        const int32_t gap = 3 * layout.scale;
        const bool is_crowded = text_width(style, row.label) + gap + text_width(style, row.value.text()) > width;
        if (is_crowded && index == page.selected && !row.value.text().empty()) {
            spare = row.value;
            page.heading = spare.text();
        }
        if (is_crowded) row.value = {};
        ++index;
    }
    page.heading = cut_to(style, page.heading, width);
}

}  // namespace

void MenuScene::finish(const Menu& menu, Pack pack, ScreenSize size) {
    screen = size;
    is_open = menu.is_open();
    const bool is_in_the_way = menu.notice.news == News::how_to_play && (is_open || layout.is_compact);
    notice = is_in_the_way ? "" : menu.notice.text(pack);
    if (is_roomy && menu.notice.news == News::taken) notice = {};  // the page's heading tells it
    notice_is_bad = menu.notice.is_bad();
    logo = {};
    if (!is_open) return;
    fit_rows(page, layout, displaced_value);
    if (layout.look == Look::story) {
        page.body.remove_prefix(std::min<size_t>(static_cast<uint16_t>(page.first_row), page.body.size()));
        page.body = layout.take_screenful(page.body);
    } else if (layout.look != Look::panel) {
        logo = place_logo(pack.find(AssetKind::sprite, page.logo), logo_room(layout, size));
    }
}

void draw(const MenuScene& scene, const Canvas& canvas) {
    if (scene.is_open) {
        const Layout& layout = scene.layout;
        const Box screen{0, 0, scene.screen.width, scene.screen.height};
        if (layout.look == Look::launcher) {
            if (is_roomy) draw_launcher(scene, canvas);
        } else if (layout.look == Look::title) {
            dim_box(canvas, screen, behind_panel / 2);
            dim_box(canvas, layout.panel, 9 * 16);
        } else {
            dim_box(canvas, screen, behind_panel);
            draw_panel(scene, canvas);
        }
        if (scene.logo.picture != nullptr) draw_frame(canvas, scene.logo);
        draw_rows(scene, canvas);
    }
    if (!scene.notice.empty()) draw_notice(scene, canvas);
}

}  // namespace fixie
