#include "hosts/common/preferences.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "authoring/common/toml.hpp"
#include "authoring/common/words.hpp"

namespace fixie {
namespace {

/// By `Device`.
constexpr std::array<std::string_view, 2> device_tables{"keys", "pad"};

void read_options(const TomlValue& table, OptionGroup group, Settings& settings) {
    std::vector<std::string_view> names;
    for (const OptionRule& rule : option_rules) {
        if (rule.group == group) names.push_back(rule.name);
    }
    table.allow_keys(names);
    for (const TomlValue& value : table.members()) {
        const auto* rule = std::ranges::find(option_rules, value.key(), &OptionRule::name);
        settings.set(static_cast<Option>(rule - option_rules.data()), rule->measure == Measure::on_off
                                                                          ? static_cast<int32_t>(value.boolean())
                                                                          : value.integer(rule->lowest, rule->highest));
    }
}

struct Nickname {
    std::string_view squeezed, name;
};

/// What other games and other pads call a control.
constexpr auto nicknames = std::to_array<Nickname>({
    // clang-format off
    {"mouse1", "Left Click"}, {"mouse2", "Right Click"}, {"mouse3", "Middle Click"},
    {"lmb", "Left Click"}, {"rmb", "Right Click"}, {"mmb", "Middle Click"},
    {"leftmouse", "Left Click"}, {"rightmouse", "Right Click"}, {"middlemouse", "Middle Click"},
    {"control", "Left Ctrl"}, {"return", "Enter"}, {"spacebar", "Space"},
    {"lb", "L1"}, {"rb", "R1"}, {"lt", "L2"}, {"rt", "R2"}, {"back", "Select"},
    {"cross", "Pad A"}, {"circle", "Pad B"}, {"square", "Pad X"}, {"triangle", "Pad Y"},
    // clang-format on
});

std::string squeezed(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_'; });
    return letters;
}

/// The one of `names` for which the text is short or a nickname, or nothing.
std::string_view name_meant_by(std::string_view text, const std::vector<std::string_view>& names) {
    const std::string typed = squeezed(text);
    for (const std::string_view name : names) {
        const std::string full = squeezed(name);
        if (full == typed || full == "pad" + typed || (!typed.empty() && full == "left" + typed)) return name;
        for (const Nickname& nickname : nicknames) {
            if (nickname.squeezed == typed && nickname.name == name) return name;
        }
    }
    return {};
}

Control read_control(const TomlValue& value, Device device) {
    std::vector<std::string_view> names;
    std::string_view other_table;
    for (int32_t number = 1; number < 256; ++number) {
        const Control control = Control::none + number;
        if (name_of(control).empty()) continue;
        if (device_of(control) == device) names.push_back(name_of(control));
        if (lower_case(name_of(control)) != lower_case(value.text())) continue;
        if (is_reserved(control)) value.fail(in_quotes(value.text()) + " always opens the menu, and cannot be bound");
        if (device_of(control) == device) return control;
        other_table = device_tables[static_cast<size_t>(device_of(control))];
    }
    const std::string_view meant = name_meant_by(value.text(), names);
    if (meant.empty() && !other_table.empty()) {
        value.fail(fmt::format("{} belongs under [{}]", in_quotes(value.text()), other_table));
    }
    value.fail("unknown control " + in_quotes(value.text()) +
               did_you_mean(meant.empty() ? value.text() : meant, names));
}

void read_bindings(const TomlValue& table, Device device, Bindings& bindings) {
    table.allow_keys(action_names);
    std::map<Control, std::string> owners;
    for (const TomlValue& entry : table.members()) {
        const auto action = static_cast<Action>(std::ranges::find(action_names, entry.key()) - action_names.begin());
        bindings.clear(action, device);
        const bool is_single = entry.type() == TomlValue::Type::text;
        for (const TomlValue& item : is_single ? std::span{&entry, 1} : entry.items(0, Bindings::Pair{}.size())) {
            const Control control = read_control(item, device);
            if (const auto [owner, is_new] = owners.emplace(control, entry.key()); !is_new) {
                item.fail(in_quotes(item.text()) + " is already bound to " + in_quotes(owner->second));
            }
            bindings.bind(action, control);
        }
    }
}

/// One `key = value` of the file.
struct Entry {
    std::string table, key, value, comment;
};

std::vector<Entry> entries_of(const Preferences& preferences) {
    std::vector<Entry> entries;
    for (size_t option = 0; option < option_count; ++option) {
        const OptionRule& rule = option_rules[option];
        const int32_t value = preferences.settings[static_cast<Option>(option)];
        const bool is_switch = rule.measure == Measure::on_off;
        entries.push_back({std::string{option_group_names[static_cast<size_t>(rule.group)]}, std::string{rule.name},
                           is_switch ? fmt::format("{}", value != 0) : std::to_string(value),
                           is_switch ? "" : fmt::format("  # {} to {}", rule.lowest, rule.highest)});
    }
    for (size_t device = 0; device < device_tables.size(); ++device) {
        for (size_t action = 0; action < action_count; ++action) {
            std::string list;
            for (const Control control :
                 preferences.bindings.of(static_cast<Action>(action), static_cast<Device>(device))) {
                if (control != Control::none) list += (list.empty() ? "" : ", ") + toml_string(name_of(control));
            }
            entries.push_back(
                {std::string{device_tables[device]}, std::string{action_names[action]}, "[" + list + "]"});
        }
    }
    return entries;
}

size_t start_of_line(const std::string& text, int32_t number) {
    size_t start = 0;
    while (--number > 0 && start < text.size()) start = std::min(text.find('\n', start), text.size() - 1) + 1;
    return start;
}

bool is_toml(const std::string& text) {
    try {
        parse_toml(text, {});
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// Where the value that follows the `=` at `equals` ends: at the first blank or comment before which it is whole.
size_t end_of_value(const std::string& text, size_t equals) {
    size_t end = equals;
    do {
        end = std::min(text.find_first_of(" \t\r\n#", end + 1), text.size());
    } while (end < text.size() && !is_toml("x" + text.substr(equals, end - equals)));
    return end;
}

/// Assumes a value to a line, under [table] headings.
void write_entry(std::string& text, const Entry& entry) {
    const TomlValue file = parse_toml(text, {});
    const TomlValue* table = file.find(entry.table);
    const TomlValue* old = table != nullptr ? table->find(entry.key) : nullptr;
    const std::string line = fmt::format("{} = {}\n", entry.key, entry.value);
    if (!text.ends_with('\n')) text += '\n';
    if (old != nullptr) {
        const size_t equals = text.find('=', start_of_line(text, old->line()));
        text.replace(equals, end_of_value(text, equals) - equals, "= " + entry.value);
    } else if (table != nullptr) {
        text.insert(start_of_line(text, table->line() + 1), line);
    } else {
        text += fmt::format("\n[{}]\n{}", entry.table, line);
    }
}

}  // namespace

Preferences parse_preferences(std::string_view text, const std::string& file) {
    const TomlValue top = parse_toml(text, file);
    std::vector<std::string_view> tables{option_group_names.begin(), option_group_names.end()};
    tables.insert(tables.end(), device_tables.begin(), device_tables.end());
    top.allow_keys(tables);

    Preferences preferences;
    for (const TomlValue& table : top.members()) {
        const auto index = static_cast<size_t>(std::ranges::find(tables, table.key()) - tables.begin());
        if (index < option_group_names.size()) {
            read_options(table, static_cast<OptionGroup>(index), preferences.settings);
        } else {
            read_bindings(table, static_cast<Device>(index - option_group_names.size()), preferences.bindings);
        }
    }
    return preferences;
}

std::string format_preferences(const Preferences& preferences) {
    std::string text =
        "# Fixie's settings. Whatever you leave out has its standard value.\n"
        "# Keys are named by their position on a US keyboard. An action takes up to two.\n";
    std::string table;
    for (const Entry& entry : entries_of(preferences)) {
        if (entry.table != table) text += fmt::format("\n[{}]\n", entry.table);
        table = entry.table;
        text += fmt::format("{} = {}{}\n", entry.key, entry.value, entry.comment);
    }
    return text;
}

std::string update_preferences(std::string text, const Preferences& before, const Preferences& after) {
    const std::vector<Entry> old_entries = entries_of(before);
    const std::vector<Entry> new_entries = entries_of(after);
    try {
        for (size_t index = 0; index < new_entries.size(); ++index) {
            if (new_entries[index].value != old_entries[index].value) write_entry(text, new_entries[index]);
        }
        const std::vector<Entry> written = entries_of(parse_preferences(text, {}));
        for (size_t index = 0; index < written.size(); ++index) {
            const std::string& wanted = new_entries[index].value;
            if (wanted != old_entries[index].value && wanted != written[index].value) return format_preferences(after);
        }
        return text;
    } catch (const InputError&) {
        return format_preferences(after);  // the file has inline tables, or some other shape that lines cannot edit
    }
}

}  // namespace fixie
