#include "engine/ui/options.hpp"

#include "engine/ui/texts.hpp"

namespace fixie {
namespace {

using Kind = Choice::Kind;

constexpr PageId first_group_page = 1;
constexpr PageId keys_page = first_group_page + option_group_names.size();
constexpr PageId pad_page = keys_page + 1;

/// The rows of options and actions have their numbers as ids, and those that open a page have the page's.
constexpr uint8_t reset_row = 0xFE;
constexpr uint16_t longest_wait_ticks = 5 * ticks_per_second;

bool can_rebind(const Platform& platform) { return is_roomy && platform.bindings != nullptr; }
Device device_on(PageId page) { return page == pad_page ? Device::pad : Device::keys_and_mouse; }

bool is_offered(const OptionRule& rule, PageId page, const Platform& platform) {
    if (static_cast<PageId>(rule.group) != page - first_group_page) return false;
    if (rule.needs == Needs::devices) return can_rebind(platform);
    return rule.needs != Needs::window || platform.has_window;
}

Row row_of(Option option, const Platform& platform) {
    const OptionRule& rule = rule_of(option);
    const int32_t value = (*platform.settings)[option];
    Row row{menu_text(platform.pack, rule.name), static_cast<uint8_t>(option), RowKind::choice};
    if (rule.measure == Measure::on_off || (rule.measure == Measure::per_second && value == 0)) {
        row.value.add(menu_text(platform.pack, value != 0 ? "on" : "off"));
        return row;
    }
    row.value.add(value);
    if (rule.measure == Measure::times || rule.measure == Measure::per_second) return row;
    if (rule.measure == Measure::percent) row.value.add("%");
    if (rule.measure == Measure::degrees) row.value.add("°");
    row.kind = RowKind::slider;
    row.gauge = static_cast<uint8_t>((value - rule.lowest) * 255 / (rule.highest - rule.lowest));
    return row;
}

void add_link(Page& page, Pack pack, std::string_view key, int32_t id) {
    page.add({menu_text(pack, key), static_cast<uint8_t>(id)}, hint_text(pack, key));
}

void describe_root(Page& page, const Platform& platform) {
    page.heading = menu_text(platform.pack, "options");
    PageId next = first_group_page;
    for (const std::string_view name : option_group_names) add_link(page, platform.pack, name, next++);
    if (!can_rebind(platform)) return;
    add_link(page, platform.pack, "keys", keys_page);
    add_link(page, platform.pack, "pad", pad_page);
}

void describe_group(Page& page, PageId id, const Platform& platform) {
    page.heading = menu_text(platform.pack, option_group_names[id - first_group_page]);
    for (size_t option = 0; option < option_count; ++option) {
        const OptionRule& rule = option_rules[option];
        if (!is_offered(rule, id, platform)) continue;
        page.add(row_of(static_cast<Option>(option), platform), hint_text(platform.pack, rule.name));
    }
    add_link(page, platform.pack, "reset", reset_row);
}

std::string_view label_of(Control control, const Platform& platform) {
    const std::string_view label = platform.key_label != nullptr ? platform.key_label(control) : "";
    return label.empty() ? name_of(control) : label;
}

std::string_view label_of(Action action, Pack pack) {
    return find_text(pack, "actions", action_names[static_cast<size_t>(action)]);
}

void describe_bindings(Page& page, const Menu& menu, const Platform& platform) {
    const Device device = device_on(menu.page_id());
    page.heading = menu_text(platform.pack, device == Device::pad ? "pad" : "keys");
    if (menu.notice.news == News::taken) {
        page.news.add(label_of(menu.taken, platform)).add(" ").add(menu.notice.text(platform.pack));
        page.news.add(" ").add(label_of(menu.taken_from, platform.pack));
        page.heading = page.news.text();
    }
    for (size_t action = 0; action < action_count; ++action) {
        Row row{label_of(static_cast<Action>(action), platform.pack), static_cast<uint8_t>(action)};
        if (menu.listening_ticks > 0 && page.row_count == page.selected) {
            row.value.add(menu_text(platform.pack, "press"));
            page.add(row, hint_text(platform.pack, "listening"));
            continue;
        }
        for (const Control control : platform.bindings->of(static_cast<Action>(action), device)) {
            if (control == Control::none) continue;
            row.value.add(row.value.text().empty() ? "" : ", ").add(label_of(control, platform));
        }
        page.add(row, hint_text(platform.pack, device == Device::pad ? "rebind_pad" : "rebind_keys"));
    }
    add_link(page, platform.pack, "reset", reset_row);
}

void adjust(Settings& settings, Option option, Choice choice) {
    const OptionRule& rule = rule_of(option);
    const int32_t value = settings[option];
    const bool is_gauge =
        rule.measure == Measure::percent || rule.measure == Measure::degrees || rule.measure == Measure::number;
    if (choice.kind == Kind::slide) {
        const int32_t steps = (rule.highest - rule.lowest) / rule.step;
        settings.set(option, rule.lowest + (choice.amount * steps + 127) / 255 * rule.step);
    } else if (choice.kind == Kind::erase) {
        settings.set(option, rule.standard);
    } else if (rule.measure == Measure::on_off || (choice.kind == Kind::accept && !is_gauge)) {
        settings.set(option, value == rule.highest ? rule.lowest : value + rule.step);
    } else {
        settings.set(option, value + choice.amount * rule.step);
    }
}

void act_on_group(PageId page, Choice choice, const Platform& platform) {
    for (size_t option = 0; option < option_count; ++option) {
        if (!is_offered(option_rules[option], page, platform)) continue;
        if (choice.id == option) adjust(*platform.settings, static_cast<Option>(option), choice);
        if (choice.id == reset_row && choice.kind == Kind::accept) {
            adjust(*platform.settings, static_cast<Option>(option), {Kind::erase});
        }
    }
}

void act_on_bindings(Menu& menu, Choice choice, Bindings& bindings) {
    const Device device = device_on(menu.page_id());
    if (choice.id == reset_row && choice.kind == Kind::accept) bindings.reset(device);
    if (choice.id >= action_count) return;
    if (choice.kind == Kind::accept) menu.listening_ticks = longest_wait_ticks;
    if (choice.kind == Kind::erase) bindings.clear(static_cast<Action>(choice.id), device);
}

void tell_if_taken(Menu& menu, Control control, const Bindings& bindings) {
    for (size_t action = 0; action < action_count; ++action) {
        if (!bindings.has(static_cast<Action>(action), control)) continue;
        menu.taken = control;
        menu.taken_from = static_cast<Action>(action);
        menu.notice.show(News::taken);
    }
}

/// Pressing a control that the action already has takes it away, so any one device can also unbind.
void listen(Menu& menu, Action action, Control pressed, Bindings& bindings, SoundEvents& sounds) {
    const Device device = device_on(menu.page_id());
    if (--menu.listening_ticks == 0 || is_reserved(pressed)) {
        menu.listening_ticks = 0;
        sounds.add({"menu_back"});
    } else if (!name_of(pressed).empty() && device_of(pressed) == device) {
        if (bindings.has(action, pressed)) {
            bindings.unbind(pressed);
        } else {
            tell_if_taken(menu, pressed, bindings);
            bindings.bind(action, pressed);
        }
        menu.listening_ticks = 0;
        sounds.add({"menu_select"});
    }
}

}  // namespace

void describe_options(Page& page, const Menu& menu, const Platform& platform) {
    if (menu.page_id() == options_page) {
        describe_root(page, platform);
    } else if (menu.page_id() < keys_page) {
        describe_group(page, menu.page_id(), platform);
    } else if (can_rebind(platform)) {
        describe_bindings(page, menu, platform);
    }
    page.add_back(platform.pack);
}

bool tick_options(Menu& menu, const Platform& platform, const Controls& controls, SoundEvents& sounds) {
    Page page;
    menu.begin(page);
    if (menu.listening_ticks > 0 && can_rebind(platform)) {
        listen(menu, static_cast<Action>(page.selected), controls.pressed, *platform.bindings, sounds);
        return false;
    }

    describe_options(page, menu, platform);
    const PageId id = menu.page_id();
    const Choice choice = menu.tick(page, platform.pack, controls, sounds);
    if (choice.kind == Kind::none) return false;
    if (choice.kind == Kind::back) {
        menu.back();
        return id == options_page;
    }
    if (id == options_page) {
        if (choice.kind == Kind::accept) menu.open(choice.id);
    } else if (id < keys_page) {
        act_on_group(id, choice, platform);
    } else if (can_rebind(platform)) {
        act_on_bindings(menu, choice, *platform.bindings);
    }
    return false;
}

}  // namespace fixie
