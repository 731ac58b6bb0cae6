#include "authoring/levels/native/style.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "authoring/common/words.hpp"
#include "authoring/levels/native/reading.hpp"
#include "authoring/levels/native/things.hpp"

namespace fixie::native {
namespace {

constexpr std::string_view built_in_entries = R"(
defaults = { wall = "concrete", ground = "asphalt", roof = "ceiling" }
legend = { "#" = { solid = true }, " " = { like = "#" }, "." = {}, "@" = "start" })";

constexpr size_t longest_inheritance = 32;

void refuse_both(const TomlValue& table, std::string_view one, std::string_view other) {
    const TomlValue* first = table.find(one);
    const TomlValue* second = table.find(other);
    if (first && second && !is_false(*first) && !is_false(*second)) {
        second->fail("give " + in_quotes(one) + " or " + in_quotes(other) + ", not both");
    }
}

bool is_thing_key(const TomlValue& member) { return std::ranges::count(thing_keys, member.key()) != 0; }

/// An entry that is only a thing's name or table stands for that thing. `@` needs no kind.
bool is_only_a_thing(const TomlValue& entry) {
    if (is_text(entry)) return true;
    const bool has_kind = entry.find("kind") != nullptr || (entry.key() == "@" && entry.find("facing") != nullptr);
    return has_kind && std::ranges::all_of(entry.members(), is_thing_key);
}

void refuse_thing_keys(const TomlValue& entry, std::span<const std::string_view> allowed) {
    for (const TomlValue& member : entry.members()) {
        const std::string& key = member.key();
        if (!is_thing_key(member) || std::ranges::count(allowed, key) != 0) continue;
        member.fail(fmt::format("{} describes a thing, not a place: write thing = {{ kind = ...{} }}{}", in_quotes(key),
                                key == "kind" ? "" : ", " + key + " = ...",
                                key == "waits_for" ? ", or put it in the table of a door, lift or crusher" : ""));
    }
}

Style keys_of(const TomlValue& entry, std::span<const std::string_view> other_keys) {
    Style style;
    if (is_only_a_thing(entry)) {
        style.set(Key::thing, entry);
        return style;
    }
    std::vector<std::string_view> allowed{key_names.begin(), key_names.end()};
    allowed.insert(allowed.end(), other_keys.begin(), other_keys.end());
    allowed.emplace_back("like");
    refuse_thing_keys(entry, allowed);
    entry.allow_keys(allowed);
    refuse_both(entry, "ceiling", "headroom");
    refuse_both(entry, "door", "lift");
    refuse_both(entry, "door", "crusher");
    refuse_both(entry, "lift", "crusher");
    for (const char* key : {"door", "lift", "crusher", "floor", "ceiling", "headroom"}) {
        refuse_both(entry, "solid", key);
        refuse_both(entry, "top", key);
    }
    for (size_t key = 0; key < key_names.size(); ++key) {
        if (const TomlValue* value = entry.find(key_names[key])) style.set(static_cast<Key>(key), *value);
    }
    return style;
}

}  // namespace

const TomlValue* Style::operator[](Key key) const {
    const TomlValue* value = values_[static_cast<size_t>(key)];
    return value && !is_false(*value) ? value : nullptr;
}

void Style::set(Key key, const TomlValue& value) {
    const auto forget = [this](std::initializer_list<Key> keys) {
        for (const Key other : keys) values_[static_cast<size_t>(other)] = nullptr;
    };
    if (is_false(value)) {
        if (key == Key::solid) forget({Key::top});
    } else if (key == Key::door || key == Key::lift || key == Key::crusher) {
        forget({Key::solid, Key::top, Key::door, Key::lift, Key::crusher});
        if (key == Key::door) forget({Key::ceiling, Key::headroom});
    } else if (key == Key::ceiling || key == Key::headroom) {
        forget({Key::ceiling, Key::headroom});
    } else if (key == Key::wall) {
        forget({Key::lower, Key::cap, Key::upper});
    }
    values_[static_cast<size_t>(key)] = &value;
}

void Style::overlay(const Style& other) {
    for (size_t key = 0; key < values_.size(); ++key) {
        if (other.values_[key]) set(static_cast<Key>(key), *other.values_[key]);
    }
}

StyleBook::StyleBook(const TomlValue& level) : level_{&level}, built_in_{parse_toml(built_in_entries, level.file())} {
    defaults_ = own(built_in_["defaults"]);
    if (const TomlValue* defaults = level.find("defaults")) defaults_.overlay(own(*defaults));
}

const TomlValue* StyleBook::find(std::string_view name) const {
    for (const TomlValue* table : {level_->find("legend"), level_->find("styles"), built_in_.find("legend")}) {
        if (const TomlValue* entry = table ? table->find(name) : nullptr) return entry;
    }
    return nullptr;
}

std::vector<const TomlValue*> StyleBook::entries() const {
    std::vector<const TomlValue*> all;
    for (const TomlValue* table : {level_->find("legend"), level_->find("styles")}) {
        if (!table) continue;
        for (const TomlValue& entry : table->members()) all.push_back(&entry);
    }
    return all;
}

const TomlValue* StyleBook::parent_of(const TomlValue& entry) const {
    if (is_only_a_thing(entry)) return entry.key() == "." ? nullptr : find(".");
    const TomlValue* like = entry.find("like");
    if (!like) return nullptr;
    if (const TomlValue* parent = find(like->text())) return parent;
    std::vector<std::string> names{"#", "."};
    for (const TomlValue* other : entries()) names.push_back(other->key());
    like->fail("there is no style or legend entry " + in_quotes(like->text()) + did_you_mean(like->text(), names));
}

Style StyleBook::own(const TomlValue& entry, std::span<const std::string_view> other_keys) const {
    std::vector<Style> generations{keys_of(entry, other_keys)};
    for (const TomlValue* parent = parent_of(entry); parent; parent = parent_of(*parent)) {
        if (generations.size() == longest_inheritance) entry.fail("'like' leads round in a circle, or on for too long");
        generations.push_back(keys_of(*parent, {}));
    }
    Style style;
    for (; !generations.empty(); generations.pop_back()) style.overlay(generations.back());
    return style;
}

Style StyleBook::whole(const TomlValue& entry, std::span<const std::string_view> other_keys) const {
    Style style = defaults_;
    style.overlay(own(entry, other_keys));
    return style;
}

}  // namespace fixie::native
