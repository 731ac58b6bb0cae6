#include "engine/data/fields.hpp"

#include <bit>

namespace fixie {

void FieldStream::move_number(void* number, size_t size) {
    auto* bytes = static_cast<uint8_t*>(number);
    for (size_t place = 0; place < size; ++place) {
        uint8_t& byte = bytes[std::endian::native == std::endian::little ? place : size - 1 - place];
        if (reader_ != nullptr) {
            byte = reader_->byte();
        } else {
            sink_(byte);
        }
    }
}

void FieldStream::move_bool(bool& flag) {
    if (reader_ == nullptr) {
        sink_(flag ? 1 : 0);
        return;
    }
    const uint8_t byte = reader_->byte();
    if (byte > 1) reader_->fail();
    flag = byte == 1;
}

int32_t FieldStream::move_count(int32_t count, int32_t capacity) {
    auto stored = static_cast<uint16_t>(count);
    move_number(&stored, sizeof stored);
    if (reader_ == nullptr || stored <= capacity) return stored;
    reader_->fail();
    return 0;
}

}  // namespace fixie
