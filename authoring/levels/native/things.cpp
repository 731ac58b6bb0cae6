#include "authoring/levels/native/things.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "authoring/common/words.hpp"
#include "engine/profile.hpp"
#include "games/shooter/things.hpp"

namespace fixie::native {
namespace {

using shooter::ThingKind;
namespace flags = shooter::thing_flags;

uint8_t read_kind(const TomlValue& name) {
    if (name.text() == "start") return start_kind;
    std::vector<std::string_view> names{shooter::thing_names.begin(), shooter::thing_names.end()};
    names.emplace_back("start");
    const auto found = std::ranges::find(names, name.text());
    if (found == names.end()) name.fail("unknown thing " + in_quotes(name.text()) + did_you_mean(name.text(), names));
    return static_cast<uint8_t>(found - names.begin());
}

bool applies(std::string_view key, uint8_t kind_number) {
    const auto kind = static_cast<ThingKind>(kind_number);
    const bool is_used = kind == ThingKind::terminal || kind == ThingKind::lever;
    if (key == "waits_for" || key == "difficulty") return kind_number != start_kind;
    if (key == "sends") return is_monster(kind) || is_pickup(kind) || is_used || kind == ThingKind::barrel;
    if (key == "text") return is_used;
    if (key == "group") return kind == ThingKind::teleporter;
    if (key == "deaf") return is_monster(kind);
    if (key == "carried") return is_pickup(kind);
    if (key == "with_weapon") return kind >= ThingKind::rivets && kind <= ThingKind::cells;
    return true;
}

uint8_t read_detail(Reading& reading, const TomlValue& entry) {
    if (const TomlValue* group = entry.find("group")) return reading.teleporter_group(*group);
    const TomlValue* text = entry.find("text");
    if (!text) return 0;
    const size_t index = reading.draft.message(shown_text(*text));
    if (index > UINT8_MAX) text->fail("a level has at most 253 different texts");
    return static_cast<uint8_t>(index);
}

}  // namespace

Thing read_thing(Reading& reading, const TomlValue& entry, std::initializer_list<std::string_view> place_keys) {
    if (is_text(entry)) return {.kind = read_kind(entry)};
    std::vector<std::string_view> keys{thing_keys.begin(), thing_keys.end()};
    keys.insert(keys.end(), place_keys);
    entry.allow_keys(keys);

    const bool is_start = entry.key() == "@" && entry.find("kind") == nullptr;
    Thing thing{.kind = is_start ? start_kind : read_kind(entry["kind"])};
    for (const TomlValue& value : entry.members()) {
        if (applies(value.key(), thing.kind)) continue;
        value.fail(
            fmt::format("{} does not apply to {}", in_quotes(value.key()), in_quotes(entry.text_or("kind", "start"))));
    }
    if (const TomlValue* facing = entry.find("facing")) {
        thing.facing = static_cast<uint8_t>(std::lround(read_direction(*facing) * 256 / 360));
    }
    thing.waits_for = reading.awaited(entry.find("waits_for"));
    thing.sends = reading.sent(entry.find("sends"));
    thing.detail = read_detail(reading, entry);
    thing.flags = static_cast<uint8_t>(entry.integer_or("difficulty", 1, 1, 5) - 1);
    if (entry.boolean_or("carried", false)) thing.flags |= flags::carried;
    if (entry.boolean_or("deaf", false)) thing.flags |= flags::deaf;
    if (entry.boolean_or("with_weapon", false)) thing.flags |= flags::with_weapon;
    return thing;
}

void add_thing(Reading& reading, const Thing& thing, FilePlace place) {
    LevelDraft& draft = reading.draft;
    if (thing.kind != start_kind) {
        if (std::ssize(draft.things) == desktop_profile.things) {
            throw InputError{draft.file, place, fmt::format("a level has at most {} things", desktop_profile.things)};
        }
        draft.things.push_back(thing);
        return;
    }
    if (reading.start) {
        throw InputError{draft.file, place,
                         fmt::format("a second start; the other is on line {}", reading.start->position)};
    }
    reading.start = place;
    draft.start = {.point = thing.point, .cell = thing.cell, .facing = thing.facing};
}

void add_kit(Reading& reading, const TomlValue& level) {
    for (const TomlValue& item : level.items_or_none("kit")) {
        Thing thing = read_thing(reading, item);
        if (!is_pickup(static_cast<ThingKind>(thing.kind)))
            item.fail("the kit holds only things that can be picked up");
        thing.point = reading.draft.start.point;
        thing.cell = reading.draft.start.cell;
        thing.flags |= flags::carried;
        add_thing(reading, thing, FilePlace::line(item.line()));
    }
}

}  // namespace fixie::native
