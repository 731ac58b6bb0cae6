// Storing, loading and hashing any record that lists its fields:
//
//     static constexpr void list_fields(auto& self, auto& visit) { visit("health", self.health); ... }
//
// A field is an integer, bool, enum, std::array, FixedList or another such record. Numbers go little-endian and a
// list goes as a 16-bit count and its live items, so the bytes are the same on every machine and in every profile.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "engine/data/bytes.hpp"
#include "engine/data/fixed_list.hpp"
#include "engine/data/stream.hpp"

namespace fixie {

/// Moves fields to a sink or from a reader. One class does both, so that each record's listing is compiled once.
class FieldStream {
public:
    explicit FieldStream(ByteSink sink) : sink_{sink} {}
    explicit FieldStream(ByteReader& reader) : reader_{&reader} {}

    /// Always inlined, so that the names take no room in the program.
    template <class Field>
    [[gnu::always_inline]] void operator()(const char* /*name*/, Field& field) {
        if constexpr (std::is_same_v<Field, bool>) {
            move_bool(field);
        } else if constexpr (std::is_integral_v<Field> || std::is_enum_v<Field>) {
            move_number(&field, sizeof field);
        } else {
            move_parts(field);
        }
    }

private:
    template <class Record>
    void move_parts(Record& record) {
        Record::list_fields(record, *this);
    }
    template <class Item, size_t Count>
    void move_parts(std::array<Item, Count>& items) {
        for (Item& item : items) (*this)("", item);
    }
    template <class Item, int32_t Capacity>
    void move_parts(FixedList<Item, Capacity>& items) {
        static_assert(Capacity <= 0xFFFF);
        const int32_t count = move_count(items.size(), Capacity);
        if (reader_ != nullptr) items.resize(count);
        for (Item& item : items) (*this)("", item);
    }

    void move_number(void* number, size_t size);
    void move_bool(bool& flag);
    int32_t move_count(int32_t count, int32_t capacity);

    ByteSink sink_;
    ByteReader* reader_ = nullptr;
};

template <class Value>
void write_fields(ByteSink sink, const Value& value) {
    FieldStream stream{sink};               // NOLINT(misc-const-correctness): it cannot see into the call
    stream("", const_cast<Value&>(value));  // NOLINT(*-const-cast): a stream with a sink changes nothing
}

/// Fails, now and for the rest of `reader`, if the bytes run out, a list is too long or a bool is not 0 or 1.
/// Whether the numbers make sense, enums included, is for the caller to check.
template <class Value>
bool read_fields(ByteReader& reader, Value& value) {
    FieldStream stream{reader};  // NOLINT(misc-const-correctness): likewise
    stream("", value);
    return reader.ok();
}

template <class Value>
uint32_t hash_fields(const Value& value) {
    Hasher hasher;
    write_fields(hasher, value);
    return hasher.hash;
}

}  // namespace fixie
