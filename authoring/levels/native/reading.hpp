// What the parts of the native reader share: the level so far, and the names that its file has used.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/common/toml.hpp"
#include "authoring/levels/draft.hpp"

namespace fixie::native {

/// In the order of `Mover::lock`, from 1.
inline constexpr std::array<std::string_view, 3> lock_names{"red", "yellow", "blue"};

/// Anticlockwise, an eighth of a turn apart.
inline constexpr std::array<std::string_view, 8> compass_names{"east", "north-east", "north", "north-west",
                                                               "west", "south-west", "south", "south-east"};

/// Before the name of a ramp, it makes that of a plain texture.
inline constexpr std::string_view plain_prefix = "plain ";

inline constexpr double farthest_coordinate = 511.99;  // squares

class Reading {
public:
    Reading(const std::string& file, const AssetNames& known);

    LevelDraft draft;
    std::optional<FilePlace> start;  // where the file has it, once it has been read

    [[nodiscard]] const AssetNames& known() const { return *known_; }

    /// A texture's name, a colour's or "sky".
    TextureId texture(const TomlValue& name);
    /// Both give 0 for null.
    Signal sent(const TomlValue* name);
    Signal awaited(const TomlValue* name);
    uint8_t secret(const TomlValue& place, const std::string& name);
    uint8_t teleporter_group(const TomlValue& name);

    /// Refuses a signal that nothing sends, and warns of one that nothing waits for.
    void check_signals();

private:
    struct SignalUse {
        const TomlValue *sender = nullptr, *listener = nullptr;
    };

    Signal signal(const TomlValue& name);

    const AssetNames* known_;
    std::vector<std::string> texture_names_;  // all that may be suggested
    std::vector<std::string> signal_names_, secret_names_, group_names_;
    std::array<SignalUse, 256> signal_uses_{};
};

inline bool is_text(const TomlValue& value) { return value.type() == TomlValue::Type::text; }
inline bool is_table(const TomlValue& value) { return value.type() == TomlValue::Type::table; }
inline bool is_false(const TomlValue& value) { return value.type() == TomlValue::Type::boolean && !value.boolean(); }

/// The name, which must be one of `known` unless that is empty.
const std::string& asset_name(const TomlValue& name, std::string_view kind, const std::vector<std::string>& known);

/// Text for the player to read, without blanks at the ends of its lines.
std::string shown_text(const TomlValue& value);

/// From squares.
int32_t to_height(double squares);
int16_t to_map_unit(double squares);

/// `[x, y]` in squares.
MapPoint read_point(const TomlValue& value);

/// Degrees anticlockwise from east, given as a number or a point of the compass.
double read_direction(const TomlValue& value);

}  // namespace fixie::native
