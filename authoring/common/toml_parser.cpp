// The only file that includes toml++, which is slow to compile.
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "authoring/common/toml.hpp"
#include "authoring/common/toml_hints.hpp"

namespace fixie {
namespace {

/// toml++ limits nested brackets, but runs out of stack on a.long.enough.chain.of.keys.
void refuse_endless_keys(std::string_view text, const std::string& file) {
    constexpr int32_t most_dots = 2048;
    int32_t line = 1;
    int32_t dots = 0;
    for (const char letter : text) {
        if (letter == '\n') ++line;
        if (letter == '\n' || letter == ',') dots = 0;
        if (letter == '.' && ++dots > most_dots) {
            throw InputError{file, FilePlace::line(line), "more than " + std::to_string(most_dots) + " dots in a row"};
        }
    }
}

}  // namespace

struct TomlBuilder {
    using Type = TomlValue::Type;

    static constexpr int32_t deepest = 64;

    std::shared_ptr<const std::string> file;

    [[nodiscard]] TomlValue build(const toml::node& node, std::string_view key, int32_t depth) const {
        TomlValue value;
        value.file_ = file;
        value.key_ = key;
        value.line_ = std::max(1, static_cast<int32_t>(node.source().begin.line));
        value.column_ = static_cast<int32_t>(node.source().begin.column);
        value.last_line_ = static_cast<int32_t>(node.source().end.line);
        if (depth > deepest) value.fail("nested more than " + std::to_string(deepest) + " deep");

        if (const toml::table* table = node.as_table()) {
            for (const auto& [name, member] : *table) value.children_.push_back(build(member, name.str(), depth + 1));
            std::ranges::sort(value.children_, {},
                              [](const TomlValue& member) { return std::pair{member.line_, member.column_}; });
        } else if (const toml::array* array = node.as_array()) {
            value.type_ = Type::array;
            for (const toml::node& item : *array) value.children_.push_back(build(item, key, depth + 1));
        } else {
            set_scalar(value, node);
        }
        return value;
    }

    static void set_scalar(TomlValue& value, const toml::node& node) {
        if (const auto* text = node.as_string()) {
            value.type_ = Type::text;
            value.text_ = text->get();
        } else if (const auto* integer = node.as_integer()) {
            value.type_ = Type::integer;
            value.number_ = static_cast<double>(integer->get());
        } else if (const auto* real = node.as_floating_point()) {
            value.type_ = Type::real;
            value.number_ = real->get();
        } else if (const auto* boolean = node.as_boolean()) {
            value.type_ = Type::boolean;
            value.number_ = boolean->get() ? 1 : 0;
        } else {
            value.type_ = Type::time;
        }
    }
};

TomlValue parse_toml(std::string_view text, const std::string& file) {
    refuse_endless_keys(text, file);
    try {
        return TomlBuilder{std::make_shared<const std::string>(file)}.build(toml::parse(text), "", 0);
    } catch (const toml::parse_error& error) {
        const int64_t line = error.source().begin.line;
        throw InputError{file, FilePlace::line(line), explain_toml_error(text, line, error.description())};
    }
}

TomlValue read_toml(const std::filesystem::path& file, size_t limit_bytes) {
    return parse_toml(as_text(read_file(file, limit_bytes)), file.string());
}

std::string toml_string(std::string_view text) {
    const toml::value<std::string> value{std::string{text}};
    std::ostringstream out;
    out << toml::toml_formatter{value, toml::format_flags::allow_unicode_strings};
    return out.str();
}

}  // namespace fixie
