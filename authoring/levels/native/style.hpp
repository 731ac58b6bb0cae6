// Styles: the keys that describe a square or a room, and how they are inherited.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "authoring/common/toml.hpp"

namespace fixie::native {

/// A later key may cancel earlier ones that were inherited.
enum class Key : uint8_t {
    // clang-format off
    solid, top, door, lift, crusher, floor, ceiling, headroom,
    ground, roof, wall, lower, cap, upper, light, damage, secret, sends, thing,
    // clang-format on
};

inline constexpr auto key_names = std::to_array<std::string_view>({
    // clang-format off
    "solid", "top", "door", "lift", "crusher", "floor", "ceiling", "headroom",
    "ground", "roof", "wall", "lower", "cap", "upper", "light", "damage", "secret", "sends", "thing",
    // clang-format on
});

/// The value that each key has, if any. It points into the file's tables.
class Style {
public:
    /// Null if the key is not set, or is set to false.
    const TomlValue* operator[](Key key) const;

    /// Sets a key, and forgets those that it stands in place of.
    void set(Key key, const TomlValue& value);
    /// Lays `other`'s keys over these.
    void overlay(const Style& other);

private:
    std::array<const TomlValue*, key_names.size()> values_{};
};

/// A level's `[defaults]`, `[styles]` and `[legend]`.
class StyleBook {
public:
    explicit StyleBook(const TomlValue& level);

    /// The entry for a character or a style's name, or null.
    [[nodiscard]] const TomlValue* find(std::string_view name) const;
    /// What an entry says and inherits through `like`. `other_keys` are allowed in it too.
    [[nodiscard]] Style own(const TomlValue& entry, std::span<const std::string_view> other_keys = {}) const;
    /// The same, on top of the defaults.
    [[nodiscard]] Style whole(const TomlValue& entry, std::span<const std::string_view> other_keys = {}) const;

    [[nodiscard]] const Style& defaults() const { return defaults_; }
    /// Those of the file.
    [[nodiscard]] std::vector<const TomlValue*> entries() const;

private:
    [[nodiscard]] const TomlValue* parent_of(const TomlValue& entry) const;

    const TomlValue* level_;
    TomlValue built_in_;
    Style defaults_;
};

}  // namespace fixie::native
