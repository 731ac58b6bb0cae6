#include "authoring/levels/native/reading.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "authoring/common/words.hpp"
#include "engine/gfx/palette.hpp"
#include "engine/profile.hpp"

namespace fixie::native {
namespace {

/// Numbers names from 1, in the order in which they turn up.
uint8_t number_of(std::vector<std::string>& names, const std::string& name, const TomlValue& place, const char* what) {
    const auto index = static_cast<size_t>(std::ranges::find(names, name) - names.begin());
    if (index == UINT8_MAX) place.fail(fmt::format("a level has at most {} {}", UINT8_MAX, what));
    if (index == names.size()) names.push_back(name);
    return static_cast<uint8_t>(index + 1);
}

}  // namespace

Reading::Reading(const std::string& file, const AssetNames& known)
    : draft{.file = file}, known_{&known}, texture_names_{known.textures} {
    if (texture_names_.empty()) return;
    texture_names_.emplace_back("sky");
    for (const std::string_view ramp : ramp_names) texture_names_.push_back(fmt::format("{}{}", plain_prefix, ramp));
}

TextureId Reading::texture(const TomlValue& name) {
    if (name.text() == "sky") return sky_texture;
    if (name.text().starts_with(plain_prefix)) {
        const std::string colour = name.text().substr(plain_prefix.size());
        const auto* const ramp = std::ranges::find(ramp_names, colour);
        if (ramp == ramp_names.end())
            name.fail("unknown colour " + in_quotes(colour) + did_you_mean(colour, ramp_names));
        return static_cast<TextureId>(first_plain_texture + (ramp - ramp_names.begin()));
    }
    const size_t index = draft.texture(asset_name(name, "texture", texture_names_));
    if (index >= first_plain_texture) name.fail(fmt::format("a level has at most {} textures", first_plain_texture));
    return static_cast<TextureId>(index);
}

Signal Reading::signal(const TomlValue& name) { return number_of(signal_names_, name.text(), name, "signals"); }

Signal Reading::sent(const TomlValue* name) {
    if (!name) return 0;
    const Signal number = signal(*name);
    signal_uses_[number].sender = name;
    return number;
}

Signal Reading::awaited(const TomlValue* name) {
    if (!name) return 0;
    const Signal number = signal(*name);
    signal_uses_[number].listener = name;
    return number;
}

uint8_t Reading::secret(const TomlValue& place, const std::string& name) {
    const uint8_t number = number_of(secret_names_, name, place, "secrets");
    draft.secrets = static_cast<uint8_t>(secret_names_.size());
    return number;
}

uint8_t Reading::teleporter_group(const TomlValue& name) {
    return number_of(group_names_, name.text(), name, "groups of teleporters");
}

void Reading::check_signals() {
    std::vector<std::string> sent_names;
    for (const SignalUse& use : signal_uses_) {
        if (use.sender) sent_names.push_back(use.sender->text());
    }
    for (const auto& [sender, listener] : signal_uses_) {
        if (listener && !sender) {
            listener->fail("nothing in the level sends the signal " + in_quotes(listener->text()) +
                           (sent_names.empty() ? "" : did_you_mean(listener->text(), sent_names)));
        }
        if (sender && !listener) {
            draft.warn(FilePlace::line(sender->line()), "nothing waits for the signal " + in_quotes(sender->text()));
        }
    }
}

const std::string& asset_name(const TomlValue& name, std::string_view kind, const std::vector<std::string>& known) {
    const std::string& text = name.text();
    const bool is_name = !text.empty() && text.size() <= UINT8_MAX && printable(text) == text;
    if (known.empty() ? is_name : std::ranges::find(known, text) != known.end()) return text;
    name.fail(fmt::format("unknown {} {}{}", kind, in_quotes(text), known.empty() ? "" : did_you_mean(text, known)));
}

std::string shown_text(const TomlValue& value) {
    std::string text;
    for (const TomlValue::Line& line : value.lines()) {
        if (printable(line.text) != line.text) {
            throw InputError{value.file(), FilePlace::line(line.number),
                             in_quotes(value.key()) + " holds a tab or another control character"};
        }
        if (!text.empty()) text += '\n';
        text += line.text;
    }
    return text;
}

int32_t to_height(double squares) { return static_cast<int32_t>(std::lround(squares * height_per_square)); }

int16_t to_map_unit(double squares) { return static_cast<int16_t>(std::lround(squares * MapPoint::per_square)); }

MapPoint read_point(const TomlValue& value) {
    const auto pair = value.items(2, 2);
    return {to_map_unit(pair[0].number(-farthest_coordinate, farthest_coordinate)),
            to_map_unit(pair[1].number(-farthest_coordinate, farthest_coordinate))};
}

double read_direction(const TomlValue& value) {
    return is_text(value) ? 45.0 * static_cast<double>(value.choice(compass_names)) : value.number(-3600, 3600);
}

}  // namespace fixie::native
