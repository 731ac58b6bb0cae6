// Lets the engine store and hash a game's records without knowing their types.
#pragma once

#include <concepts>
#include <cstdint>

#include "engine/data/fields.hpp"

namespace fixie {

/// Refers to a record that lists its fields, which must outlive it.
class AnyRecord {
public:
    template <class Record>
        requires(!std::same_as<Record, AnyRecord>)
    AnyRecord(const Record& record)
        : record_{&record},
          write_{[](ByteSink sink, const void* erased) { write_fields(sink, *static_cast<const Record*>(erased)); }} {}

    void write(ByteSink sink) const { write_(sink, record_); }

    [[nodiscard]] uint32_t hash() const {
        Hasher hasher;
        write(hasher);
        return hasher.hash;
    }

private:
    const void* record_;
    void (*write_)(ByteSink sink, const void* record);
};

}  // namespace fixie
