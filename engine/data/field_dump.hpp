// A record as text, one `path = number` a line, so that `diff` shows where two states part.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <ranges>
#include <string_view>
#include <type_traits>

#include "engine/data/stream.hpp"

namespace fixie {

/// One step of the path to a field: a name, or else an index.
class FieldDump {
public:
    explicit FieldDump(ByteSink sink) : sink_{sink} {}

    template <class Field>
    void operator()(const char* name, const Field& field) const {
        FieldDump{*this, name, 0}.dump(field);
    }

    template <class Field>
    void dump(const Field& field) const {
        if constexpr (std::is_integral_v<Field> || std::is_enum_v<Field>) {
            print_path();
            print(" = ");
            print(static_cast<int64_t>(field));
            print("\n");
        } else if constexpr (std::ranges::range<Field>) {
            int32_t index = 0;
            for (const auto& item : field) FieldDump{*this, {}, index++}.dump(item);
        } else {
            Field::list_fields(field, *this);
        }
    }

private:
    FieldDump(const FieldDump& parent, std::string_view name, int32_t index)
        : sink_{parent.sink_}, parent_{&parent}, name_{name}, index_{index} {}

    void print_path() const {  // NOLINT(misc-no-recursion): as deep as records are nested
        if (parent_ == nullptr) return;
        parent_->print_path();
        if (name_.empty()) {
            print("[");
            print(index_);
            print("]");
        } else {
            if (parent_->parent_ != nullptr) print(".");
            print(name_);
        }
    }
    void print(std::string_view text) const {
        for (const char character : text) sink_(static_cast<uint8_t>(character));
    }
    void print(int64_t number) const {
        std::array<char, 20> digits{};
        print({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
    }

    ByteSink sink_;
    const FieldDump* parent_ = nullptr;
    std::string_view name_;
    int32_t index_ = 0;
};

template <class Value>
void dump_fields(ByteSink sink, const Value& value) {
    FieldDump{sink}.dump(value);
}

}  // namespace fixie
