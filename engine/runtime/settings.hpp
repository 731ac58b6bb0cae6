// What a player can adjust. One table drives the options screens, the settings file and the progress record.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/gfx/frame_request.hpp"

namespace fixie {

/// A microcontroller has no room for save slots, recording or rebinding, and no time for textured floors.
inline constexpr bool is_roomy = profile.name != tiny_profile.name;

enum class Option : uint8_t {
    // clang-format off
    field_of_view, bobbing, shake, flash,
    mouse_speed, mouse_look, invert_look, turn_speed, dead_zone, aim_help,
    effects_volume, music_volume,
    full_screen, pixel_size, frame_cap, column_step, wall_textures, floor_textures, dithering,
    // clang-format on
};
inline constexpr size_t option_count = static_cast<size_t>(Option::dithering) + 1;

enum class OptionGroup : uint8_t { comfort, controls, sound, picture };
inline constexpr auto option_group_names = std::to_array<std::string_view>({"comfort", "controls", "sound", "picture"});

enum class Measure : uint8_t { on_off, percent, degrees, number, times, per_second };

/// What a host must have for an option to mean anything.
enum class Needs : uint8_t { nothing, devices, window };

struct OptionRule {
    std::string_view name;
    OptionGroup group;
    Measure measure;
    uint8_t lowest, highest, step, standard;
    Needs needs = Needs::nothing;
};

/// By `Option`.
inline constexpr std::array<OptionRule, option_count> option_rules{{
    {"field_of_view", OptionGroup::comfort, Measure::degrees, 60, 120, 5, 90},
    {"bobbing", OptionGroup::comfort, Measure::percent, 0, 100, 10, 100},
    {"shake", OptionGroup::comfort, Measure::percent, 0, 100, 10, 100},
    {"flash", OptionGroup::comfort, Measure::percent, 0, 100, 10, 100},
    {"mouse_speed", OptionGroup::controls, Measure::number, 1, 100, 1, 25, Needs::devices},
    {"mouse_look", OptionGroup::controls, Measure::on_off, 0, 1, 1, 1, Needs::devices},
    {"invert_look", OptionGroup::controls, Measure::on_off, 0, 1, 1, 0},
    {"turn_speed", OptionGroup::controls, Measure::percent, 30, 200, 10, 100},
    {"dead_zone", OptionGroup::controls, Measure::percent, 0, 50, 5, 20, Needs::devices},
    {"aim_help", OptionGroup::controls, Measure::on_off, 0, 1, 1, 1},
    {"effects_volume", OptionGroup::sound, Measure::percent, 0, 100, 10, 100},
    {"music_volume", OptionGroup::sound, Measure::percent, 0, 100, 10, 80},
    {"full_screen", OptionGroup::picture, Measure::on_off, 0, 1, 1, 0, Needs::window},
    {"pixel_size", OptionGroup::picture, Measure::times, 1, 8, 1, 1, Needs::window},
    {"frame_cap", OptionGroup::picture, Measure::per_second, 0, 240, 30, 0, Needs::window},
    {"column_step", OptionGroup::picture, Measure::times, 1, 3, 1, 1},
    {"wall_textures", OptionGroup::picture, Measure::on_off, 0, 1, 1, 1},
    {"floor_textures", OptionGroup::picture, Measure::on_off, 0, 1, 1, is_roomy ? 1 : 0},
    {"dithering", OptionGroup::picture, Measure::on_off, 0, 1, 1, 1},
}};

constexpr const OptionRule& rule_of(Option option) { return option_rules[static_cast<size_t>(option)]; }

class Settings {
public:
    constexpr Settings() {
        for (size_t index = 0; index < option_count; ++index) values_[index] = option_rules[index].standard;
    }

    constexpr uint8_t operator[](Option option) const { return values_[static_cast<size_t>(option)]; }
    [[nodiscard]] constexpr bool is_on(Option option) const { return (*this)[option] != 0; }

    /// A value outside the option's range becomes the nearest one inside.
    constexpr void set(Option option, int32_t value) {
        values_[static_cast<size_t>(option)] =
            static_cast<uint8_t>(std::clamp<int32_t>(value, rule_of(option).lowest, rule_of(option).highest));
    }

    /// Fills in the request's comfort and detail.
    constexpr void apply_to(FrameRequest& request) const {
        const Settings& self = *this;
        request.comfort = {self[Option::field_of_view], self[Option::bobbing], self[Option::shake],
                           self[Option::flash]};
        request.detail.column_step = self[Option::column_step];
        request.detail.wall_textures = is_on(Option::wall_textures);
        request.detail.floor_textures = is_on(Option::floor_textures);
        request.detail.dithering = is_on(Option::dithering);
    }

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
    static constexpr void list_fields(auto& self, auto& visit) { visit("values", self.values_); }

private:
    std::array<uint8_t, option_count> values_{};
};

}  // namespace fixie
