// One screen of a menu, as a game describes it: afresh for each tick and each frame, so nothing can go stale.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/data/fixed_list.hpp"
#include "engine/data/pack.hpp"
#include "engine/runtime/settings.hpp"

namespace fixie {

/// A short text that is put together on the spot. What does not fit is left off.
class Figure {
public:
    Figure& add(std::string_view text, size_t most_bytes = UINT8_MAX);
    Figure& add(int32_t number);
    Figure& add_unsigned(uint32_t number);
    /// As minutes and seconds.
    Figure& add_time(uint32_t ticks);

    [[nodiscard]] std::string_view text() const { return {letters_.data(), size_}; }

private:
    std::array<char, is_roomy ? 43 : 11> letters_{};
    uint8_t size_ = 0;
};

enum class RowKind : uint8_t {
    button,
    disabled,
    choice,  // left and right change it
    slider,  // a choice with a gauge
    fact,    // only there to be read; a page of facts ends in one button
};

struct Row {
    std::string_view label;
    uint8_t id = 0;  // comes back in a `Choice`
    RowKind kind = RowKind::button;
    uint8_t gauge = 0;  // how full a slider is, up to 255
    Figure value{};

    [[nodiscard]] bool is_adjustable() const { return kind == RowKind::choice || kind == RowKind::slider; }
};

/// The id of the row that leaves a page.
inline constexpr uint8_t back_row = 0xFF;

enum class Look : uint8_t {
    panel,     // a heading, rows and a hint, over the dimmed game
    title,     // the logo above a few rows
    story,     // a screenful of `body`
    launcher,  // rows beside a framed picture
};

struct Page {
    Look look = Look::panel;
    std::string_view heading;
    std::string_view body;  // a story; on other pages, a hint about the selected row
    std::string_view logo;  // the name of a sprite
    Figure news;            // the words for `News::taken`

    int16_t row_count = 0;
    int16_t selected = 0;
    int16_t first_row = 0;                   // those above it have scrolled away
    FixedList<Row, is_roomy ? 14 : 8> rows;  // from `first_row`, as many as a screen can show

    void add(const Row& row, std::string_view hint = {});
    void add_back(Pack pack);
};

/// A text of the menus that all games share.
std::string_view menu_text(Pack pack, std::string_view key);

/// A line that explains a row. A microcontroller's pack has none.
std::string_view hint_text(Pack pack, std::string_view key);

}  // namespace fixie
