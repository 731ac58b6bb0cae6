#include "games/shooter/view/status_bar.hpp"

#include <algorithm>
#include <memory>

#include "engine/gfx/draw.hpp"
#include "engine/gfx/text.hpp"
#include "games/shooter/rules/looks.hpp"

namespace fixie::shooter {

/// All in dots. Health and armour stand at the left, weapons in the middle, cards and ammunition at the right.
struct StatusBar::Layout {
    ScreenSize needs;
    int32_t height;
    int32_t margin;  // at the ends of the bar, and between panels
    int32_t gauge_width;
    int32_t icon_width;        // 0 for no icons
    int32_t digit_scale;       // 0 for the tiny font
    int32_t arsenal_width;     // 0 for no list of weapons, and cards that stand in the view's corner
    ImageColumn plate, panel;  // a column of the bar, beside a panel and through one, in `bar_palette`
};

namespace {

constexpr ImagePalette bar_palette{black,
                                   colour(Ramp::steel, 1),
                                   colour(Ramp::steel, 2),
                                   colour(Ramp::steel, 3),
                                   colour(Ramp::steel, 4),
                                   colour(Ramp::steel, 5),
                                   colour(Ramp::steel, 6),
                                   colour(Ramp::steel, 7),
                                   colour(Ramp::steel, 9)};

/// From one digit for each row.
consteval ImageColumn column_of(std::string_view slots) {
    ImageColumn column{};
    for (size_t row = 0; row < slots.size(); ++row)
        column[row / 2] |= static_cast<uint8_t>((slots[row] - '0') << (row % 2 * 4));
    return column;
}

/// The first that fits is used.
constexpr std::array<StatusBar::Layout, 3> layouts{{
    {{300, 150}, 22, 4, 58, 15, 2, 60, column_of("8655555444444444333321"), column_of("8600111111111111111161")},
    {{100, 72}, 11, 1, 31, 11, 1, 0, column_of("63333322222"), column_of("61111111111")},
    {{0, 0}, 6, 1, 16, 0, 0, 0, column_of("411111"), column_of("411111")},
}};

constexpr std::array<std::string_view, ammo_kinds> ammo_icons{"icon/rivets", "icon/shells", "icon/rockets",
                                                              "icon/cells"};
constexpr std::array<std::string_view, 3> card_icons{"icon/red_card", "icon/yellow_card", "icon/blue_card"};
constexpr int32_t card_pitch = 11;  // dots
constexpr int32_t cards_width = 3 * card_pitch + 3;
constexpr int32_t low_health = 25;

enum Panel : uint8_t { health, armour, ammunition, cards, arsenal, panel_count };

/// One panel's place on the screen, and drawing inside it in dots.
class PanelPainter {
public:
    PanelPainter(const StatusBar& bar, const Canvas& canvas, Panel panel)
        : bar_{bar}, layout_{*bar.layout}, canvas_{canvas} {
        const int32_t pitch = (layout_.gauge_width + layout_.margin) * bar.dot;
        const int32_t margin = layout_.margin * bar.dot;
        int32_t dots = layout_.gauge_width;
        left_ = panel == ammunition ? bar.width - pitch : margin + panel * pitch;
        if (panel == cards) {
            dots = layout_.arsenal_width > 0 ? cards_width : 0;
            left_ = bar.width - pitch - margin - dots * bar.dot;
        } else if (panel == arsenal) {
            dots = layout_.arsenal_width;
            left_ = (bar.width - dots * bar.dot) / 2;
            left_ = std::max(left_, margin + 2 * pitch);
        }
        right_ = left_ + dots * bar.dot;
    }

    [[nodiscard]] bool covers(int32_t x) const { return x >= left_ && x < right_; }
    /// The first of its edges after `x`, or `limit` if that comes sooner.
    [[nodiscard]] int32_t next_edge(int32_t x, int32_t limit) const {
        return x < right_ ? std::min(x < left_ ? left_ : right_, limit) : limit;
    }
    [[nodiscard]] bool is_in_strip() const {
        return left_ < std::min(right_, canvas_.strip.right) && right_ > canvas_.strip.left;
    }

    void draw_gauge(const Sheet* icon, int32_t value, Colour colour) const {
        if (layout_.icon_width > 0) draw_icon(icon, x_of(layout_.icon_width / 2), middle());
        TextStyle style{layout_.digit_scale == 0 ? bar_.art->tiny_font : bar_.art->regular_font,
                        bar_.dot * std::max<int32_t>(layout_.digit_scale, 1), colour};
        style.align = Align::right;
        const int32_t right = right_ - layout_.digit_scale * layout_.digit_scale * bar_.dot;
        draw_text(canvas_, style, right, middle() - (style.height() + bar_.dot) / 2, NumberText{value});
    }

    /// A slot for each card, with a dot in it until it is found.
    void draw_cards() const {
        for (int32_t card = 0; card < 3; ++card) {
            const int32_t x = x_of(card * card_pitch + 7);
            if (bar_.player->has_card(card + 1)) {
                draw_icon(bar_.card_icons[card], x, middle());
            } else {
                fill_box(canvas_, {x - bar_.dot, middle() - bar_.dot, x + bar_.dot, middle() + bar_.dot},
                         colour(Ramp::steel, 3));
            }
        }
    }

    /// The number key of each weapon, over how much ammunition there is for it.
    void draw_arsenal() const {
        const Kit& kit = bar_.player->kit;
        for (int32_t slot = 0; slot < weapon_count; ++slot) {
            const auto weapon = static_cast<Weapon>(slot);
            const int32_t left = x_of(3 + slot * 7);
            if (left - bar_.dot >= canvas_.strip.right || left + 6 * bar_.dot <= canvas_.strip.left) continue;
            const bool chosen = weapon == bar_.player->wanted_weapon;
            const Colour lit = chosen ? colour(Ramp::yellow, 13) : colour(Ramp::steel, 11);
            const TextStyle style{bar_.art->regular_font, bar_.dot, kit.has(weapon) ? lit : colour(Ramp::steel, 3),
                                  false, Align::centre};
            draw_text(canvas_, style, left + 5 * bar_.dot / 2, y_of(5), NumberText{slot + 1});
            if (!kit.has(weapon)) continue;
            const Ammo ammo = ammo_of(weapon);
            const int32_t most = ammo == Ammo::none ? 1 : most_ammo[static_cast<size_t>(ammo)];
            const int32_t length = ((ammo == Ammo::none ? 1 : kit.rounds(ammo)) * 5 * bar_.dot + most - 1) / most;
            fill_box(canvas_, {left, y_of(14), left + length, y_of(16)}, lit);
            fill_box(canvas_, {left + length, y_of(14), left + 5 * bar_.dot, y_of(16)}, colour(Ramp::steel, 4));
        }
    }

    /// Centred on (x, y).
    void draw_icon(const Sheet* icon, int32_t x, int32_t y) const {
        const int32_t reach = 8 * bar_.dot;
        if (icon == nullptr || x - reach >= canvas_.strip.right || x + reach <= canvas_.strip.left) return;
        const Frame frame = icon->frame(0);
        const Picture& picture = *frame.picture;
        draw_frame(canvas_, place(frame, Fixed::whole(x + (picture.anchor_x - picture.width / 2) * bar_.dot),
                                  Fixed::whole(y + (picture.anchor_y - (picture.height + 1) / 2) * bar_.dot),
                                  Fixed::whole(bar_.dot)));
    }

private:
    [[nodiscard]] int32_t x_of(int32_t dots) const { return left_ + dots * bar_.dot; }
    [[nodiscard]] int32_t y_of(int32_t dots) const { return bar_.top + dots * bar_.dot; }
    [[nodiscard]] int32_t middle() const { return y_of(layout_.height / 2 + layout_.height % 2); }

    const StatusBar& bar_;
    const StatusBar::Layout& layout_;
    const Canvas& canvas_;
    int32_t left_ = 0, right_ = 0;
};

using Panels = std::array<PanelPainter, panel_count>;

/// Copies from row `top` to the end of a column's padding, four rows at a time where it can.
void copy_down_from(ptrdiff_t top, ptrdiff_t end, const Colour* from, Colour* to) {
    while ((end -= 4) >= top) __builtin_memcpy(std::assume_aligned<4>(to + end), std::assume_aligned<4>(from + end), 4);
    for (end += 3; end >= top; --end) to[end] = from[end];
}

void draw_plate(const StatusBar& bar, const Canvas& canvas, const Panels& panels) {
    // Rounded up, and aimed at the middle of the rows, so that each dot gets its full share of them.
    const uint32_t step = bar.dot == 1 ? 1U << 27 : ((1U << 27) - 1) / static_cast<uint32_t>(bar.dot) + 1;
    const auto origin = static_cast<uint16_t>((step / 2 - static_cast<uint32_t>(bar.top) * step) >> 16);
    const Strip& strip = canvas.strip;
    for (int32_t x = strip.left; x < strip.right;) {
        // Columns are alike up to the next edge of a panel.
        int32_t end = strip.right;
        const ImageColumn* look = &bar.layout->plate;
        for (const PanelPainter& panel : panels) {
            if (panel.covers(x)) look = &bar.layout->panel;
            end = panel.next_edge(x, end);
        }
        Colour* const first = strip.column(x);
        canvas.kernels->wall({first, bar.top, strip.height}, {{&bar_palette, look}, origin, step, 0});
        const ptrdiff_t stride = column_stride(strip.height);
        for (Colour* next = first + stride; ++x < end; next += stride) copy_down_from(bar.top, stride, first, next);
    }
}

void draw_cards_in_corner(const StatusBar& bar, const PanelPainter& painter) {
    int32_t x = bar.width - card_pitch / 2 * bar.dot - bar.dot;
    for (int32_t card = 2; card >= 0; --card) {
        if (!bar.player->has_card(card + 1)) continue;
        painter.draw_icon(bar.card_icons[card], x, bar.top - card_pitch / 2 * bar.dot);
        x -= card_pitch * bar.dot;
    }
}

}  // namespace

int32_t dot_size(ScreenSize screen) {
    return std::max<int32_t>(std::min(screen.width / layouts[0].needs.width, (screen.height + 120) / 240), 1);
}

void prepare_status_bar(StatusBar& bar, const Player& player, const Art& art, ScreenSize screen) {
    const int32_t dot = dot_size(screen);
    bar.layout = &*std::ranges::find_if(layouts, [&](const StatusBar::Layout& layout) {
        return screen.width >= layout.needs.width * dot && screen.height >= layout.needs.height * dot;
    });
    bar.player = &player;
    bar.art = &art;
    bar.top = std::max<int32_t>(screen.height - bar.layout->height * dot, 0);
    bar.dot = static_cast<int16_t>(dot);
    bar.width = static_cast<int16_t>(screen.width);
    const Ammo ammo = ammo_of(player.kit.weapon);
    bar.gauge_icons = {art.sheet("icon/health"), art.sheet("icon/armour"),
                       ammo == Ammo::none ? nullptr : art.sheet(ammo_icons[static_cast<size_t>(ammo)])};
    for (int32_t card = 0; card < 3; ++card)
        bar.card_icons[card] = player.has_card(card + 1) ? art.sheet(card_icons[card]) : nullptr;
}

void draw(const StatusBar& bar, const Canvas& canvas) {
    const Panels panels{{{bar, canvas, health},
                         {bar, canvas, armour},
                         {bar, canvas, ammunition},
                         {bar, canvas, cards},
                         {bar, canvas, arsenal}}};
    draw_plate(bar, canvas, panels);
    const Kit& kit = bar.player->kit;
    if (panels[health].is_in_strip()) {
        panels[health].draw_gauge(bar.gauge_icons[health], kit.health,
                                  kit.health <= low_health ? colour(Ramp::glow_red, 13) : colour(Ramp::sand, 15));
    }
    if (panels[armour].is_in_strip()) {
        panels[armour].draw_gauge(bar.gauge_icons[armour], kit.armour,
                                  kit.armour > 0 ? colour(Ramp::teal, 14) : colour(Ramp::steel, 5));
    }
    if (const Ammo ammo = ammo_of(kit.weapon); ammo != Ammo::none && panels[ammunition].is_in_strip()) {
        panels[ammunition].draw_gauge(bar.gauge_icons[ammunition], kit.rounds(ammo), colour(Ramp::yellow, 13));
    }
    if (panels[cards].is_in_strip()) panels[cards].draw_cards();
    if (panels[arsenal].is_in_strip()) panels[arsenal].draw_arsenal();
    if (bar.layout->arsenal_width == 0) draw_cards_in_corner(bar, panels[cards]);
}

}  // namespace fixie::shooter
