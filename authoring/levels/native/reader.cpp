#include "authoring/levels/native/reader.hpp"

#include <fmt/core.h>

#include <cmath>
#include <filesystem>
#include <vector>

#include "authoring/common/words.hpp"
#include "authoring/levels/native/cells.hpp"
#include "authoring/levels/native/grid.hpp"
#include "authoring/levels/native/rooms.hpp"
#include "authoring/levels/native/things.hpp"

namespace fixie::native {
namespace {

void check_top_keys(const TomlValue& level) {
    std::vector<std::string_view> keys{"title", "sky",      "music",  "fog",  "fog_limit",
                                       "kit",   "defaults", "styles", "thing"};
    if (level.find("map") && level.find("room")) level["room"].fail("a level has a 'map' or rooms, not both");
    keys.emplace_back("room");
    if (!level.find("room")) {
        keys.insert(keys.end(),
                    {"map", "legend", "things", "marks", "heights", "height_step", "lights", "zones", "border"});
    }
    level.allow_keys(keys);
    for (const char* list : {"room", "thing"}) {
        const TomlValue* value = level.find(list);
        if (value && is_table(*value))
            value->fail(fmt::format("write [[{0}]], with double brackets, above each {0}", list));
    }
    if (!level.find("map") && !level.find("room")) {
        level.fail("a level needs a 'map' (above its first [table]) or at least one [[room]]");
    }
}

void read_atmosphere(Reading& reading, const TomlValue& level) {
    LevelDraft& draft = reading.draft;
    const TomlValue* title = level.find("title");
    draft.text(LevelText::title) =
        title ? shown_text(*title) : printable(std::filesystem::path{level.file()}.stem().string());
    draft.text(LevelText::sky) = "dusk";
    if (const TomlValue* sky = level.find("sky")) {
        draft.text(LevelText::sky) = is_false(*sky) ? "" : asset_name(*sky, "sky", reading.known().skies);
    }
    if (const TomlValue* music = level.find("music")) {
        draft.text(LevelText::music) = asset_name(*music, "music", reading.known().music);
    }
    draft.fog = static_cast<uint8_t>(std::lround(level.number_or("fog", 0.25, 0, 3.99) * 64));
    draft.fog_limit = static_cast<uint8_t>(level.integer_or("fog_limit", 8, 0, 15));
}

/// Finds the mistakes in entries whether or not they are used, without adding their textures or signals to the level.
void try_entries(const TomlValue& level, const StyleBook& styles, const AssetNames& known) {
    for (const TomlValue* entry : styles.entries()) {
        Reading trial{level.file(), known};
        const Style style = styles.whole(*entry);
        plan_cell(trial, style, *entry);
        if (style[Key::thing]) read_thing(trial, *style[Key::thing]);
    }
    Reading trial{level.file(), known};
    plan_cell(trial, styles.defaults(), level.find("defaults") ? level["defaults"] : level);
    if (const TomlValue* marks = level.find("marks")) {
        for (const TomlValue& mark : marks->members()) read_thing(trial, mark);
    }
}

}  // namespace

LoadedLevel read_level(std::string_view text, const std::string& file, const AssetNames& known) {
    const TomlValue level = parse_toml(text, file);
    check_top_keys(level);
    const StyleBook styles{level};
    try_entries(level, styles, known);

    Reading reading{file, known};
    read_atmosphere(reading, level);
    if (level.find("map")) {
        read_grid(reading, level, styles);
        if (!reading.start) level["map"].fail("the level has no start: put '@' on the map");
    } else {
        read_rooms(reading, level, styles);
        if (!reading.start) level["room"].fail("the level has no start: give a room thing = \"start\"");
    }
    add_kit(reading, level);
    reading.check_signals();
    LoadedLevel loaded = reading.draft.bake();
    loaded.is_native = true;
    return loaded;
}

}  // namespace fixie::native
