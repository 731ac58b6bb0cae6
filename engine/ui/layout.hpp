// Where the parts of a page go on a screen of any size. Drawing and the mouse both go by this.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/gfx/text.hpp"
#include "engine/ui/page.hpp"

namespace fixie {

/// All in pixels, but `scale`, which is the pixels in one dot of the font.
struct Layout {
    const Font* font = nullptr;
    Look look = Look::panel;  // a small screen shows every page but a story as a panel
    bool is_compact = false;  // the tiny font, and no room for ornament
    bool has_hints = false;   // at the foot of the panel
    int16_t scale = 1;
    int16_t padding = 0;  // inside the panel's sides
    int16_t row_height = 0;
    int16_t visible_rows = 0;
    int16_t rows_top = 0, rows_bottom = 0;  // a story's text takes the place of rows
    Box panel;

    [[nodiscard]] TextStyle style(Colour colour, Align align = Align::left) const {
        return {font, scale, colour, false, align};
    }
    [[nodiscard]] int32_t text_left() const { return panel.left + padding; }
    [[nodiscard]] int32_t text_right() const { return panel.right - padding; }

    /// A choice's value stands between two arrows, from here to `text_right`.
    [[nodiscard]] int32_t value_left() const { return text_right() - (is_compact ? 31 : 50) * scale; }
    [[nodiscard]] bool has_arrows() const { return panel.right - panel.left >= (is_compact ? 100 : 150) * scale; }
    [[nodiscard]] bool has_gauges() const { return panel.right - panel.left >= 220 * scale; }
    [[nodiscard]] int32_t gauge_left() const { return value_left() - 66 * scale; }
    [[nodiscard]] int32_t gauge_right() const { return value_left() - 6 * scale; }

    /// Removes from a story as much as fits, in whole paragraphs if it can, and returns that.
    std::string_view take_screenful(std::string_view& story) const;
};

Layout lay_out(const Page& page, Pack pack, ScreenSize screen);

/// Where the game's picture goes: the whole screen, or the launcher's frame.
Box picture_box(const Layout& layout, ScreenSize screen);

}  // namespace fixie
