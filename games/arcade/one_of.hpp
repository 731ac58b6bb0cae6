// A plain value that is one of several types at a time, so that the games share their memory.
#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <variant>

namespace fixie::arcade {

/// A `std::variant`, without the members that can throw.
template <class... Kinds>
class OneOf {
public:
    [[nodiscard]] size_t index() const { return value_.index(); }

    /// Starts afresh as the kind at this index.
    void become(size_t wanted) {
        size_t place = 0;
        ((place++ == wanted ? static_cast<void>(become<Kinds>()) : void()), ...);
    }

    /// Null if it is of another kind.
    template <class Kind>
    [[nodiscard]] const Kind* get() const {
        return std::get_if<Kind>(&value_);
    }
    /// Starts afresh only if it is of another kind.
    template <class Kind>
    Kind& as() {
        Kind* present = std::get_if<Kind>(&value_);
        return present != nullptr ? *present : become<Kind>();
    }

    void visit(const auto& visitor) { (visit_if(std::get_if<Kinds>(&value_), visitor), ...); }
    void visit(const auto& visitor) const { (visit_if(std::get_if<Kinds>(&value_), visitor), ...); }

    /// The answer to a question that every kind can be asked.
    template <class Answer>
    [[nodiscard]] Answer ask(const auto& question) const {
        Answer answer{};
        visit([&](const auto& kind) { answer = question(kind); });
        return answer;
    }

private:
    template <class Kind>
    Kind& become() {
        return *std::get_if<Kind>(std::construct_at(&value_, std::in_place_type<Kind>));
    }
    static void visit_if(auto* kind, const auto& visitor) {
        if (kind != nullptr) visitor(*kind);
    }

    std::variant<Kinds...> value_;
};

}  // namespace fixie::arcade
