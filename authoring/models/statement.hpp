// One line of a model file, read word by word. Every mistake is an `InputError` with the file and line.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/models/space.hpp"

namespace fixie::models {

class Statement {
public:
    Statement(std::string file, int32_t line, std::string_view text);

    [[nodiscard]] bool done() const { return next_ == words_.size(); }
    [[nodiscard]] bool number_follows() const;
    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] int32_t line() const { return line_; }
    [[noreturn]] void fail(const std::string& cause) const;

    // Each of these takes the next word or words. `what` names them in a message: "a material".
    std::string word(std::string_view what);
    float number(std::string_view what, float lowest = -1000, float highest = 1000);
    int32_t integer(std::string_view what, int32_t lowest, int32_t highest);
    Point point(std::string_view what);
    /// The next word, which must be among `keywords`.
    std::string_view keyword(std::string_view what, std::initializer_list<std::string_view> keywords);
    /// Takes the next word only if it is `wanted`.
    bool take(std::string_view wanted);

    /// The position of `name` among the `name` members of `items`.
    template <class Item>
    [[nodiscard]] int32_t find(std::string_view what, const std::string& name, const std::vector<Item>& items) const {
        std::vector<std::string_view> names;
        names.reserve(items.size());
        for (const Item& item : items) names.push_back(item.name);
        return position(what, name, names);
    }
    [[nodiscard]] int32_t position(std::string_view what, std::string_view name,
                                   std::span<const std::string_view> names) const;

private:
    std::string file_;
    int32_t line_;
    std::vector<std::string> words_;
    size_t next_ = 0;
};

/// The lines that are not blank, without their comments.
std::vector<Statement> statements_of(std::string_view text, const std::string& file);

}  // namespace fixie::models
