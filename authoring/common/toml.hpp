// TOML files, read so that every mistake is an `InputError` with its file and line.
//
//     const TomlValue door = read_toml("door.toml");
//     door.allow_keys({"speed", "lock"});
//     const int32_t speed = door.integer_or("speed", 4, 1, 16);
//     const size_t lock = door["lock"].choice(lock_names);
#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"

namespace fixie {

/// A value with its place in the file. Asking for the wrong type, or for a range that it is not in, throws.
class TomlValue {
public:
    enum class Type : uint8_t { table, array, text, integer, real, boolean, time };

    [[nodiscard]] Type type() const { return type_; }
    /// Its name in its table. The items of an array have the array's.
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] const std::string& file() const { return *file_; }
    [[nodiscard]] int32_t line() const { return line_; }
    [[noreturn]] void fail(const std::string& cause) const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] int32_t integer(int32_t lowest, int32_t highest) const;
    /// With or without a decimal point.
    [[nodiscard]] double number(double lowest, double highest) const;
    /// Line ends are "\n", whatever the file has.
    [[nodiscard]] const std::string& text() const;
    /// Which of `names` the text is.
    [[nodiscard]] size_t choice(std::span<const std::string_view> names) const;

    struct Line {
        std::string_view text;  // without blanks at its end
        int32_t number;         // in the file
    };
    /// The lines of a text, from the first that is not blank to the last.
    [[nodiscard]] std::vector<Line> lines() const;

    /// The items of an array.
    [[nodiscard]] std::span<const TomlValue> items() const;
    [[nodiscard]] std::span<const TomlValue> items(size_t fewest, size_t most) const;

    /// The values of a table, in the order of the file.
    [[nodiscard]] std::span<const TomlValue> members() const;
    /// Null if the table has no such key.
    [[nodiscard]] const TomlValue* find(std::string_view key) const;
    /// A key that must be there.
    const TomlValue& operator[](std::string_view key) const;
    /// Refuses any other key, suggesting the nearest of these.
    void allow_keys(std::span<const std::string_view> keys) const;
    void allow_keys(std::initializer_list<std::string_view> keys) const;

    // A table's value if the key is there, and otherwise `fallback`, or no items.
    [[nodiscard]] bool boolean_or(std::string_view key, bool fallback) const;
    [[nodiscard]] int32_t integer_or(std::string_view key, int32_t fallback, int32_t lowest, int32_t highest) const;
    [[nodiscard]] double number_or(std::string_view key, double fallback, double lowest, double highest) const;
    [[nodiscard]] std::string text_or(std::string_view key, std::string_view fallback) const;
    [[nodiscard]] size_t choice_or(std::string_view key, size_t fallback,
                                   std::span<const std::string_view> names) const;
    [[nodiscard]] std::span<const TomlValue> items_or_none(std::string_view key) const;

private:
    friend struct TomlBuilder;

    void expect(Type wanted) const;

    Type type_ = Type::table;
    int32_t line_ = 1, column_ = 1;
    int32_t last_line_ = 1;
    double number_ = 0;  // a boolean is 0 or 1
    std::string key_, text_;
    std::vector<TomlValue> children_;
    std::shared_ptr<const std::string> file_;
};

/// The top table. `file` is for messages.
TomlValue parse_toml(std::string_view text, const std::string& file);
TomlValue read_toml(const std::filesystem::path& file, size_t limit_bytes = default_file_limit);

/// The text as a TOML string on one line, quotes included.
std::string toml_string(std::string_view text);

}  // namespace fixie
