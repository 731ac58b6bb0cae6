// Settings and bindings as TOML.
#pragma once

#include <string>
#include <string_view>

#include "engine/runtime/bindings.hpp"
#include "engine/runtime/settings.hpp"

namespace fixie {

struct Preferences {
    Settings settings;
    Bindings bindings;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// What the text leaves out is standard. Throws `InputError`; `file` is for its message.
Preferences parse_preferences(std::string_view text, const std::string& file);

/// A whole file, with each option's range in a comment.
std::string format_preferences(const Preferences& preferences);

/// A good file's text with the values changed in which `after` differs from `before`. Comments, order and the
/// other values stay as a person left them.
std::string update_preferences(std::string text, const Preferences& before, const Preferences& after);

}  // namespace fixie
