#include "engine/ui/menu.hpp"

#include <algorithm>

namespace fixie {
namespace {

using Kind = Choice::Kind;

const Row* row_at(const Page& page, int32_t index) {
    const int32_t place = index - page.first_row;
    return place >= 0 && place < page.rows.size() ? &page.rows[place] : nullptr;
}

bool is_adjustable(const Row* row) { return row != nullptr && row->is_adjustable(); }

}  // namespace

void Menu::open(PageId page, int32_t selected) {
    if (depth_ < cursors_.size()) ++depth_;
    cursor() = {page, static_cast<uint8_t>(selected)};
    listening_ticks = 0;
}

void Menu::open_alone(PageId page) {
    close();
    open(page);
}

void Menu::back() {
    if (depth_ > 0) --depth_;
}

void Menu::begin(Page& page) const {
    page.look = Look::panel;
    page.heading = page.body = page.logo = {};
    if (is_roomy) page.news = {};
    page.row_count = 0;
    page.rows.clear();
    if (!is_open()) return;
    page.selected = cursor().selected;
    page.first_row = static_cast<int16_t>(cursor().first);
}

void Menu::settle(const Page& page, const Layout& layout) {
    if (page.row_count == 0) return;
    int32_t selected = std::min<int32_t>(cursor().selected, page.row_count - 1);
    // The cursor visits facts only if they must be scrolled through.
    for (const Row& row : page.rows) {
        if (row.kind == RowKind::fact && page.row_count == layout.visible_rows) selected = page.row_count - 1;
    }
    const int32_t first = std::clamp<int32_t>(cursor().first, selected - layout.visible_rows + 1, selected);
    cursor().selected = static_cast<uint8_t>(selected);
    cursor().first = static_cast<uint16_t>(std::min<int32_t>(first, page.row_count - layout.visible_rows));
}

Choice Menu::tick(const Page& page, Pack pack, const Controls& controls, SoundEvents& sounds) {
    const Layout layout = lay_out(page, pack, controls.screen);
    settle(page, layout);
    const Cursor before = cursor();
    if (controls.command != Command::none && controls.command < Command::quick_save)
        notice = {};  // it may be in the way
    Choice choice;
    if (page.look == Look::story) {
        choice = read_story(page, layout, controls.command);
    } else {
        if (is_roomy) choice = follow_pointer(page, layout, controls);
        if (choice.kind == Kind::none) choice = follow_command(page, controls.command);
    }

    settle(page, layout);
    if (choice.kind == Kind::back) {
        sounds.add({"menu_back"});
    } else if (choice.kind == Kind::accept || choice.kind == Kind::erase) {
        sounds.add({"menu_select"});
    } else if (choice.kind == Kind::step || cursor() != before) {
        sounds.add({"menu_move"});
    }
    return choice;
}

Choice Menu::read_story(const Page& page, const Layout& layout, Command command) {
    if (command == Command::back || command == Command::menu) return {Kind::accept};  // skips the rest
    if (command != Command::accept && command != Command::click) return {};
    std::string_view rest = page.body;
    rest.remove_prefix(std::min<size_t>(cursor().first, rest.size()));
    layout.take_screenful(rest);
    if (rest.empty()) return {Kind::accept};
    cursor().first = static_cast<uint16_t>(page.body.size() - rest.size());
    return {};
}

Choice Menu::follow_pointer(const Page& page, const Layout& layout, const Controls& controls) {
    const Pointer& pointer = controls.pointer;
    const bool is_click = controls.command == Command::click;
    is_sliding_ = is_sliding_ && pointer.held;
    if (!pointer.moved && !is_click) return {};

    if (!is_sliding_) {
        const bool is_on_rows = pointer.x >= layout.panel.left && pointer.x < layout.panel.right &&
                                pointer.y >= layout.rows_top && pointer.y < layout.rows_bottom;
        if (!is_on_rows) return {};
        cursor().selected = static_cast<uint8_t>(page.first_row + (pointer.y - layout.rows_top) / layout.row_height);
        if (!is_click) return {};

        const Row* row = row_at(page, cursor().selected);
        if (!is_adjustable(row)) return choose(page, Kind::accept);
        if (pointer.x >= layout.value_left()) {
            return choose(page, Kind::step, pointer.x < (layout.value_left() + layout.text_right()) / 2 ? -1 : 1);
        }
        if (row->kind == RowKind::choice) return choose(page, Kind::accept);
        is_sliding_ = layout.has_gauges() && pointer.x >= layout.gauge_left() - layout.padding;
        if (!is_sliding_) return {};
    }
    const int32_t place = (pointer.x - layout.gauge_left()) * 255 / (layout.gauge_right() - layout.gauge_left());
    return choose(page, Kind::slide, std::clamp<int32_t>(place, 0, 255));
}

Choice Menu::follow_command(const Page& page, Command command) {
    uint8_t& selected = cursor().selected;
    const int32_t last = page.row_count - 1;
    switch (command) {
        case Command::up: selected = static_cast<uint8_t>(selected > 0 ? selected - 1 : last); break;
        case Command::down: selected = static_cast<uint8_t>(selected < last ? selected + 1 : 0); break;
        case Command::scroll_up: selected = static_cast<uint8_t>(std::max<int32_t>(selected - 1, 0)); break;
        case Command::scroll_down: selected = static_cast<uint8_t>(std::min<int32_t>(selected + 1, last)); break;
        case Command::left:
        case Command::right:
            if (!is_adjustable(row_at(page, selected))) break;
            return choose(page, Kind::step, command == Command::left ? -1 : 1);
        case Command::accept: return choose(page, Kind::accept);
        case Command::erase: return choose(page, Kind::erase);
        case Command::back:
        case Command::menu: return {Kind::back};
        default: break;
    }
    return {};
}

Choice Menu::choose(const Page& page, Choice::Kind kind, int32_t amount) const {
    const Row* row = row_at(page, cursor().selected);
    if (row == nullptr || row->kind == RowKind::disabled) return {};
    if (row->id == back_row && kind == Kind::accept) return {Kind::back};
    return {kind, row->id, static_cast<int16_t>(amount)};
}

}  // namespace fixie
