#include "engine/ui/layout.hpp"

#include <algorithm>

namespace fixie {
namespace {

/// Sizes in dots.
struct Metrics {
    int32_t padding, row, heading, foot, margin;
};
constexpr Metrics regular_metrics{.padding = 9, .row = 13, .heading = 23, .foot = 7, .margin = 5};
constexpr Metrics compact_metrics{.padding = 4, .row = 8, .heading = 11, .foot = 2, .margin = 2};
constexpr Metrics cramped_metrics{.padding = 2, .row = 6, .heading = 8, .foot = 0, .margin = 0};

constexpr int32_t widest_panel = 250;
constexpr int32_t title_panel = 110;
constexpr int32_t compact_title_panel = 64;
constexpr int32_t launcher_panel = 92;
constexpr int32_t hint_height = 30;  // two lines
constexpr int32_t story_lines = 8;
constexpr int32_t tightest_title_row = 10;

/// The screen is at least this many dots each way, unless it has fewer pixels.
constexpr ScreenSize least_dots{260, 180};
constexpr ScreenSize least_for_regular_font{160, 120};

Look look_for(const Page& page, ScreenSize screen) {
    if (page.look == Look::launcher && (screen.width < 220 || screen.height < 150)) return Look::panel;
    if (page.look == Look::title && screen.height < 64) return Look::panel;
    return page.look;
}

/// A panel's width, the room above and below its rows, and the top of the space that it is centred in.
struct Shape {
    int32_t width, head, foot, space_top;
};

Shape shape_of(const Layout& layout, const Metrics& metrics, ScreenSize screen) {
    const int32_t rim = metrics.padding / 2 * layout.scale;
    if (layout.look == Look::title) {
        const int32_t width = layout.is_compact ? compact_title_panel : title_panel;
        return {width * layout.scale, rim, rim, screen.height * 2 / 5};
    }
    if (layout.look == Look::launcher) return {launcher_panel * layout.scale, 0, 0, 0};
    const int32_t foot = layout.has_hints ? hint_height : metrics.foot;
    return {widest_panel * layout.scale, metrics.heading * layout.scale, foot * layout.scale, 0};
}

}  // namespace

Layout lay_out(const Page& page, Pack pack, ScreenSize screen) {
    Layout layout;
    layout.is_compact = screen.width < least_for_regular_font.width || screen.height < least_for_regular_font.height;
    layout.font = find_font(pack, layout.is_compact ? "tiny" : "regular");
    layout.look = look_for(page, screen);
    const int32_t scale =
        std::max<int32_t>(1, std::min(screen.width / least_dots.width, screen.height / least_dots.height));
    layout.scale = static_cast<int16_t>(scale);

    const bool is_cramped = screen.width < 100 || screen.height < 64;
    const Metrics& small_metrics = is_cramped ? cramped_metrics : compact_metrics;
    const Metrics& metrics = layout.is_compact ? small_metrics : regular_metrics;
    layout.padding = static_cast<int16_t>(metrics.padding * scale);
    const bool is_story = layout.look == Look::story;
    int32_t row = is_story ? std::max<int32_t>(1, layout.style(white).line_height()) : metrics.row * scale;

    layout.has_hints = is_roomy && layout.look == Look::panel && !layout.is_compact && screen.width >= least_dots.width;
    const Shape shape = shape_of(layout, metrics, screen);
    const int32_t margin = metrics.margin * scale;
    const int32_t room = screen.height - shape.space_top - 2 * margin - shape.head - shape.foot;
    const int32_t wanted = is_story ? story_lines : std::min<int32_t>(page.row_count, decltype(page.rows)::capacity);
    if (is_roomy && layout.look == Look::title && !layout.is_compact && wanted > 0) {
        row = std::clamp(room / wanted / scale, tightest_title_row, metrics.row) * scale;  // rather than scroll
    }
    layout.row_height = static_cast<int16_t>(row);
    const int32_t rows = std::max<int32_t>(1, std::min(room / row, wanted));
    layout.visible_rows = static_cast<int16_t>(rows);

    const int32_t width = std::min(shape.width, screen.width - 2 * margin);
    const int32_t height = shape.head + rows * row + shape.foot;
    int32_t left = (screen.width - width) / 2;
    int32_t top = (shape.space_top + screen.height - height) / 2;
    if (layout.look == Look::launcher) {
        left = std::max(margin, screen.width / 2 - 152 * scale);
        top = screen.height / 2 - 12 * scale;
    }
    layout.panel = {left, top, left + width, top + height};
    layout.rows_top = static_cast<int16_t>(top + shape.head);
    layout.rows_bottom = static_cast<int16_t>(layout.rows_top + rows * row);
    return layout;
}

Box picture_box(const Layout& layout, ScreenSize screen) {
    if (layout.look != Look::launcher) return {0, 0, screen.width, screen.height};
    const int32_t middle = screen.height / 2;
    return {layout.panel.right + 12 * layout.scale, middle - 70 * layout.scale,
            screen.width - layout.panel.left - 2 * layout.scale, middle + 42 * layout.scale};
}

std::string_view Layout::take_screenful(std::string_view& story) const {
    std::string_view screenful = story;
    std::string_view rest = story;
    for (int32_t line = 0; line < visible_rows && !rest.empty(); ++line) {
        take_line(style(white), rest, text_right() - text_left());
        if (rest.empty() || rest.front() == '\n') story = rest;  // a paragraph ends here
    }
    if (story.size() == screenful.size()) story = rest;
    screenful.remove_suffix(story.size());
    while (story.starts_with('\n')) story.remove_prefix(1);
    return screenful;
}

}  // namespace fixie
